import type { JSX } from "preact";
import { ToolButton } from "./ToolButton.tsx";

export interface StepButtonsProps {
  readonly player: {
    readonly playing: { readonly value: boolean };
    toggle(): void;
    stepBy(steps: number): void;
  };
  readonly cannotPlay?: boolean;
}

/** Step back, play or pause, and step forward. */
export function StepButtons({ player, cannotPlay }: StepButtonsProps): JSX.Element {
  const playing = player.playing.value;
  return (
    <>
      <ToolButton
        icon="previous"
        label="Step back"
        hotkey="←"
        compact
        onClick={() => player.stepBy(-1)}
      />
      <ToolButton
        icon={playing ? "pause" : "play"}
        label={playing ? "Pause" : "Play"}
        hotkey="Space"
        compact
        primary
        disabled={cannotPlay}
        onClick={() => player.toggle()}
      />
      <ToolButton
        icon="next"
        label="Step forward"
        hotkey="→"
        compact
        onClick={() => player.stepBy(1)}
      />
    </>
  );
}
