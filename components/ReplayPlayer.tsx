import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { toggleMuted } from "../client/audio.ts";
import { useClock } from "../client/clock.ts";
import { Display } from "../client/display.ts";
import { useControls } from "../client/input/controls.ts";
import { prefersStillness } from "../client/motion.ts";
import { ReplaySession, SPEEDS } from "../client/replay_session.ts";
import { saveReplay } from "../client/share.ts";
import { MuteButton } from "./MuteButton.tsx";
import { ShareButton } from "./ShareButton.tsx";
import { StepButtons } from "./StepButtons.tsx";
import { ToolButton } from "./ToolButton.tsx";
import { openReplay } from "../lib/arcade/mod.ts";
import type { Outcome } from "../lib/replay/mod.ts";

export interface ReplayPlayerProps {
  readonly code: string;
  /** Null if the server left the result to the browser. */
  readonly outcome: Outcome | null;
}

export function ReplayPlayer({ code, outcome }: ReplayPlayerProps): JSX.Element {
  const { game, replay } = useMemo(() => openReplay(code), [code]);
  const session = useMemo(() => new ReplaySession(replay, outcome), [replay]);
  const display = useMemo(() => new Display(), []);

  useEffect(() => {
    const moment = new URLSearchParams(location.search).get("at");
    session.open(Math.floor(Number(moment)) || 0, moment === null && !prefersStillness());
  }, [session]);
  useClock({
    stepMs: () => session.stepMs(),
    step: (offsetMs) => session.step(offsetMs),
    draw: (fraction) =>
      display.paint(replay.screenSize, (screen) => session.draw(screen, fraction)),
  });
  useControls({
    stick: "none",
    shortcuts: {
      " ": () => session.toggle(),
      "ArrowLeft": () => session.stepBy(-1),
      "ArrowRight": () => session.stepBy(1),
      "Shift+ArrowLeft": () => session.skip(-1),
      "Shift+ArrowRight": () => session.skip(1),
      "ArrowUp": () => session.changeSpeed(1),
      "ArrowDown": () => session.changeSpeed(-1),
      "m": toggleMuted,
    },
  });

  const position = session.position.value;
  return (
    <div class="replay">
      <h1>
        <span>{game.title}</span>{" "}
        <span data-testid="result">
          {session.failure.value || (session.outcome.value?.headline ?? "Working out the result…")}
        </span>
      </h1>
      <div class="stage">
        <canvas ref={display.attach} role="img" aria-label={`The ${game.title} screen`} />
      </div>
      <p class="status">{session.caption}</p>
      <input
        type="range"
        aria-label="Position"
        min={0}
        max={session.outcome.value?.length ?? position}
        value={position}
        onInput={(event) => session.seek(event.currentTarget.valueAsNumber)}
      />
      <Transport session={session} />
      <div class="toolbar links">
        <ShareButton label="Share" code={() => code} />
        <ShareButton
          icon="clock"
          label="Share this moment"
          code={() => code}
          position={() => session.position.value}
        />
        <ToolButton icon="file" label="Save as a file" compact onClick={() => saveReplay(code)} />
        {replay.invitations(code, position).map(({ label, href }) => (
          <a key={label} class="button" href={href}>{label}</a>
        ))}
      </div>
    </div>
  );
}

function Transport({ session }: { session: ReplaySession }): JSX.Element {
  return (
    <div class="toolbar">
      <ToolButton
        icon="first"
        label="Skip back"
        hotkey="Shift ←"
        compact
        onClick={() => session.skip(-1)}
      />
      <StepButtons player={session} />
      <ToolButton
        icon="last"
        label="Skip forward"
        hotkey="Shift →"
        compact
        onClick={() => session.skip(1)}
      />
      <select
        aria-label="Speed"
        title="Speed (↑ ↓)"
        value={session.speed.value}
        onChange={(event) => session.speed.value = Number(event.currentTarget.value)}
      >
        {SPEEDS.map((speed) => <option key={speed} value={speed}>{speed}×</option>)}
      </select>
      <MuteButton />
    </div>
  );
}
