import type { Work } from "../../pool/mod.ts";
import type { Shot } from "../engine.ts";
import { decodeFrame } from "../link/code.ts";
import { playRecord } from "../link/record.ts";
import type { Level } from "./levels.ts";
import { chooseShot } from "./search.ts";

/** What a page asks of the opponent's worker. A hint is the same job at the hard level. */
export interface OpponentJob {
  /** The frame so far, as in a link. */
  readonly code: string;
  readonly level: Level;
  readonly seed: number;
}

export function* performOpponentJob({ code, level, seed }: OpponentJob): Work<Shot> {
  return yield* chooseShot(yield* playRecord(decodeFrame(code)), level, seed);
}
