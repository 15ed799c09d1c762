/** How one warrior's rounds ended. */
export interface Tally {
  /** Rounds that it alone survived. */
  readonly wins: number;
  /** Rounds that it survived with others. */
  readonly ties: number;
  readonly losses: number;
  /** At index i, the rounds that it survived as one of i + 1 survivors. */
  readonly survivals: readonly number[];
}

export function tallyOf(survivals: readonly number[], rounds: number): Tally {
  const survived = survivals.reduce((sum, count) => sum + count, 0);
  const [wins] = survivals;
  return { wins, ties: survived - wins, losses: rounds - survived, survivals };
}

/** pMARS's `(W*W-1)/S`. At index i, what each of i + 1 survivors earns: 3 and 1 in a duel. */
export function standardPoints(warriorCount: number): number[] {
  return Array.from(
    { length: warriorCount },
    (_, index) => Math.floor((warriorCount * warriorCount - 1) / (index + 1)),
  );
}

export function scoreOf(
  { survivals }: Tally,
  points: readonly number[] = standardPoints(survivals.length),
): number {
  return survivals.reduce((sum, count, index) => sum + count * points[index], 0);
}
