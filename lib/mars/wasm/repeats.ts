import type { RoundOutcome, RoundPlayer } from "../match/engine.ts";

/** In larger cores repeats are rare, and remembering every placement would take real memory. */
export const LARGEST_CORE_WITH_REPEATS = 8192;

/**
 * Plays each placement of two warriors once. Only for warriors that leave P-space alone, so that
 * the placement alone decides a round. The nano hill has just 142 placements.
 */
export function withoutRepeats(play: RoundPlayer): RoundPlayer {
  const outcomes = new Map<number, RoundOutcome>();
  return function* (placement) {
    const { positions: [x, y], first } = placement;
    const key = 2 * (x * LARGEST_CORE_WITH_REPEATS + y) + first;
    const outcome = outcomes.get(key) ?? (yield* play(placement));
    outcomes.set(key, outcome);
    return outcome;
  };
}
