import { billiardsGame, dailyBilliards } from "../billiards/mod.ts";
import type { Work } from "../pool/mod.ts";
import { dailyWorm, wormGame } from "../worm/mod.ts";

/** A game that is the same for everyone on one UTC date, and has a leaderboard. */
export interface DailyGame {
  /** The game's name in the API, and the path of its page. */
  readonly name: string;
  readonly title: string;
  /** What the day's game asks of the player. */
  readonly task: string;
  /** What a score counts. */
  readonly unit: string;
  readonly best: "highest" | "lowest";
  /**
   * Replays a code as that date's game, or throws a `ReplayError` that says why it is not one.
   * `movesKey` is equal for replays with the same effective moves.
   */
  check(code: string, date: string): Work<{ score: number; movesKey: string }>;
}

export const DAILY_GAMES: readonly DailyGame[] = [
  {
    name: wormGame.name,
    title: wormGame.title,
    task: "Score as much as you can in 1,000 steps. Every step adds the worm's length.",
    unit: "Points",
    best: "highest",
    check: dailyWorm.check,
  },
  {
    name: billiardsGame.name,
    title: billiardsGame.title,
    task: "Sink six scattered balls in as few shots as you can, with no hint and no retry.",
    unit: "Shots",
    best: "lowest",
    check: dailyBilliards.check,
  },
];
