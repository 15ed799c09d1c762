import { type LiveRound, MAX_STEPS, type Settings } from "../../lib/worm/mod.ts";
import { load, save, type Slot } from "../storage.ts";

export interface BestScore {
  readonly score: number;
  /** The replay, to watch or to race. */
  readonly code: string;
}

const BEST_SCORES: Slot<Record<string, BestScore>> = {
  name: "worm.best",
  version: 1,
  parse: (stored) =>
    Object.fromEntries(
      Object.entries<Partial<BestScore> | null>(Object(stored)).filter(
        (entry): entry is [string, BestScore] =>
          Number.isInteger(entry[1]?.score) && typeof entry[1]?.code === "string",
      ),
    ),
};

/** Scores compete only under the same rules. A board standing on end is the same board. */
function keyOf({ width, height, edges, food, speed, stepLimit }: Settings): string {
  const size = `${Math.max(width, height)}x${Math.min(width, height)}`;
  return [size, edges, food, speed, stepLimit ?? "endless"].join(" ");
}

export function bestScore(settings: Settings): BestScore | undefined {
  return load(BEST_SCORES)[keyOf(settings)];
}

/** Keeps an unassisted round if it is the best so far, and says whether it is. */
export function offerScore(live: LiveRound): boolean {
  const { score, steps, assisted, settings } = live.result;
  if (assisted || steps > MAX_STEPS) return false;
  // Read afresh, since another tab may have set a record meanwhile.
  const scores = load(BEST_SCORES);
  if (score <= (scores[keyOf(settings)]?.score ?? 0)) return false;
  save(BEST_SCORES, { ...scores, [keyOf(settings)]: { score, code: live.code() } });
  return true;
}
