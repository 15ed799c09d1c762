import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { enableAudio } from "../client/audio.ts";
import { PREFERENCES } from "../client/billiards/preferences.ts";
import { Session } from "../client/billiards/session.ts";
import { type PanelName, shortcutsOf } from "../client/billiards/shortcuts.ts";
import { useClock } from "../client/clock.ts";
import { Display } from "../client/display.ts";
import { useControls } from "../client/input/controls.ts";
import { useRemembered } from "../client/storage.ts";
import { AimBar } from "../components/billiards/AimBar.tsx";
import { Menu } from "../components/billiards/Menu.tsx";
import { Panel } from "../components/billiards/Panels.tsx";
import { Stage } from "../components/billiards/Stage.tsx";
import { Tools } from "../components/billiards/Tools.tsx";
import { TouchControls } from "../components/TouchControls.tsx";
import { drawView } from "../lib/billiards/mod.ts";

export default function Billiards(): JSX.Element {
  const preferences = useRemembered(PREFERENCES);
  const session = useMemo(() => new Session(preferences), []);
  const display = useMemo(() => new Display(), []);
  const panel = useSignal<PanelName | null>(null);

  function open(name: PanelName): void {
    session.hands.cancel();
    panel.value = name;
  }

  // The key that picks a game is the first, and comes before the mute button is on the page.
  useEffect(enableAudio, []);
  useEffect(() => session.follow(), []);
  useClock({
    stepMs: () => session.stepMs(),
    step: (offsetMs) => session.step(offsetMs),
    draw(): void {
      const view = session.view();
      if (view) display.paint(view.projection.size, (screen) => drawView(screen, view));
    },
  });
  const joystick = useControls({
    stick: "arrows",
    shortcuts: shortcutsOf(session, open),
    onJoystick: (register, pressed) =>
      session.hands.onJoystick(register, panel.value ? 0 : pressed),
  });

  const status = session.status.value;
  if (session.atMenu.value || !status) {
    return (
      <div class="billiards-menu">
        <Menu session={session} joystick={joystick} />
      </div>
    );
  }
  return (
    <div class="cabinet billiards" data-phase={status.phase}>
      <Stage session={session} display={display} />
      <AimBar session={session} status={status} />
      <Tools session={session} status={status} open={open} />
      <TouchControls joystick={joystick} ways={8} fireLabel="Fire" />
      {panel.value && (
        <Panel
          name={panel.value}
          session={session}
          status={status}
          onClose={() => panel.value = null}
        />
      )}
    </div>
  );
}
