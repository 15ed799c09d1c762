import type { MatchPool } from "../../lib/mars/play/mod.ts";
import { PRESETS } from "../../lib/mars/settings.ts";
import { type PairResult, playTournament } from "../../lib/mars/tournament/mod.ts";
import { Pool } from "../../lib/pool/mod.ts";
import { warriorOf } from "../warrior.ts";

/** The Wilkies' tournament on a new worker. Deno and the browser both run this very code. */
export async function playOnOneWorker(
  sources: readonly string[],
  workerUrl: string,
): Promise<readonly PairResult[]> {
  const plan = { settings: PRESETS["94"], rounds: 100, seed: 4000 };
  const warriors = sources.map((source) => warriorOf(source, plan));
  const pool: MatchPool = new Pool({
    size: 1,
    overlap: true,
    spawn: () => new Worker(workerUrl, { type: "module" }),
  });
  try {
    return (await playTournament({ ...plan, warriors }, { pool })).matches;
  } finally {
    pool.close();
  }
}
