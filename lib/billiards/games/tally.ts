import { opponentOf, type Player, type Rules, type Standing } from "./rules.ts";

/** What carries over from frame to frame, until the menu is next visited. */
export interface Tally {
  /** The number of the frame being played, from 1. */
  readonly frame: number;
  /** The fewest shots of a finished solo frame. */
  readonly best: number | null;
  /** Frames won, by player. */
  readonly wins: readonly [number, number];
  /** Who opens the next frame. */
  readonly opener: Player;
}

export const FIRST_TALLY: Tally = { frame: 1, best: null, wins: [0, 0], opener: 0 };

/** Counts a finished frame. */
export function tallyAfter(tally: Tally, rules: Rules, { shots, player }: Standing): Tally {
  if (rules.players === 1) return { ...tally, best: Math.min(tally.best ?? shots, shots) };
  const [first, second] = tally.wins;
  const wins = player === 0 ? [first + 1, second] as const : [first, second + 1] as const;
  return { ...tally, wins, opener: opponentOf(player) };
}
