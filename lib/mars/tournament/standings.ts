import { standardPoints } from "../match/score.ts";
import type { PairResult, Tournament } from "./pairs.ts";

export interface Standing {
  /** From 1. Equal points share a rank. */
  readonly rank: number;
  /** Its index in the tournament's `warriors`. */
  readonly warrior: number;
  readonly name: string;
  readonly author: string;
  readonly wins: number;
  readonly losses: number;
  readonly ties: number;
  readonly points: number;
  /** Points for each 100 rounds, as the hills give them. */
  readonly score: number;
}

/** Ranks `warriors`, best first and otherwise in their order. Other sides of a match are ignored. */
export function standingsOf(
  { warriors, points: [forWin, forTie] = standardPoints(2) }: Tournament,
  matches: readonly PairResult[],
): Standing[] {
  const totals = warriors.map(() => ({ wins: 0, losses: 0, ties: 0 }));
  function credit(warrior: number, wins: number, losses: number, ties: number): void {
    const total = totals[warrior];
    if (!total) return;
    total.wins += wins;
    total.losses += losses;
    total.ties += ties;
  }
  for (const { a, b, wins, losses, ties } of matches) {
    credit(a, wins, losses, ties);
    credit(b, losses, wins, ties);
  }

  const sorted = totals.map(({ wins, losses, ties }, warrior) => {
    const { name, author } = warriors[warrior];
    const points = forWin * wins + forTie * ties;
    const score = points && 100 * points / (wins + losses + ties);
    return { warrior, name, author, wins, losses, ties, points, score };
  }).sort((x, y) => y.points - x.points);

  let rank = 0;
  return sorted.map((standing, index) => {
    if (standing.points !== sorted[index - 1]?.points) rank = index + 1;
    return { rank, ...standing };
  });
}
