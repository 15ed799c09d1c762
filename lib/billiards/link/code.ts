import { encodeCode, type Game, payloadFor } from "../../replay/mod.ts";
import { readRecord, writeRecord } from "./codec.ts";
import type { FrameRecord } from "./record.ts";

/** Billard's entry in the arcade, apart from `open`, which would bring in all the drawing. */
export const IDENTITY = { id: 3, name: "billiards", title: "Billard", rules: 1 } as const;

export function encodeFrame(record: FrameRecord): string {
  return encodeCode({ game: IDENTITY.id, rules: IDENTITY.rules, payload: writeRecord(record) });
}

/** Throws a `ReplayError` for any code that is not a frame of Billard. */
export function decodeFrame(code: string): FrameRecord {
  return readRecord(payloadFor(IDENTITY as Game, code).payload);
}
