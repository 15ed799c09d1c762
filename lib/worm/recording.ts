import type { Direction } from "./direction.ts";
import type { Settings } from "./settings.ts";

/** Steps in one direction. */
export interface Leg {
  readonly direction: Direction;
  readonly steps: number;
}

/** All that it takes to play a round again. It holds where the worm went, not what was pressed. */
export interface Recording {
  readonly settings: Settings;
  readonly seed: number;
  /** Whether the autopilot took any of the steps. */
  readonly assisted: boolean;
  readonly legs: readonly Leg[];
}

/** Notes one more step at the end of `legs`. */
export function extendLegs(legs: Leg[], direction: Direction): void {
  const steps = legs.at(-1)?.direction === direction ? legs.pop()!.steps + 1 : 1;
  legs.push({ direction, steps });
}
