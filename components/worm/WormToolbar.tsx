import type { JSX } from "preact";
import type { WormMachine } from "../../client/worm/machine.ts";
import { Icon } from "../Icon.tsx";
import { MuteButton } from "../MuteButton.tsx";
import { ShareButton } from "../ShareButton.tsx";
import { ToolButton } from "../ToolButton.tsx";

export type Panel = "settings" | "best scores";

export interface WormToolbarProps {
  readonly machine: WormMachine;
  onOpen(panel: Panel): void;
}

export function WormToolbar({ machine, onOpen }: WormToolbarProps): JSX.Element {
  const phase = machine.phase.value;
  const isFree = machine.challenge.value.kind === "free";
  const otherGame = isFree ? "Daily game" : "Free play";
  return (
    <div class="toolbar">
      <ToolButton
        icon={phase === "paused" ? "play" : "pause"}
        label={phase === "paused" ? "Go on" : "Pause"}
        hotkey="P"
        disabled={phase === "ready" || phase === "over"}
        onClick={() => machine.togglePause()}
      />
      <ToolButton icon="restart" label="Restart" hotkey="R" onClick={() => machine.restart()} />
      <ToolButton
        icon="bulb"
        label="Autopilot"
        hotkey="O"
        pressed={machine.onAutopilot.value}
        disabled={!machine.autopilotCanPlay}
        onClick={() => machine.toggleAutopilot()}
      />
      <ShareButton
        primary={phase === "over"}
        disabled={!machine.shareable.value}
        code={() => {
          machine.pause();
          return machine.shareable.value!.code();
        }}
      />
      <a
        class="button tool"
        href={isFree ? "/worm?daily" : "/worm"}
        title={otherGame}
        aria-label={otherGame}
      >
        <Icon name={isFree ? "clock" : "previous"} />
        <span class="label">{otherGame}</span>
      </a>
      <ToolButton icon="trophy" label="Best scores" compact onClick={() => onOpen("best scores")} />
      <ToolButton icon="settings" label="Settings" compact onClick={() => onOpen("settings")} />
      <MuteButton />
    </div>
  );
}
