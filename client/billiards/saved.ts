import { FIRST_TALLY, type Tally } from "../../lib/billiards/mod.ts";
import type { Slot } from "../storage.ts";

/** A frame in progress, as a reload finds it. */
export interface SavedFrame {
  readonly code: string;
  /** As it stood before this frame. */
  readonly tally: Tally;
  /** The date, if this is a daily frame. */
  readonly daily: string | null;
  readonly atMenu: boolean;
}

function isTally(stored: Tally | undefined): stored is Tally {
  if (!stored || !Array.isArray(stored.wins)) return false;
  const { frame, best, wins, opener } = stored;
  return [frame, best ?? 0, wins[0], wins[1]].every(Number.isInteger) && [0, 1].includes(opener);
}

function parse(stored: unknown): SavedFrame | null {
  const { code, tally, daily, atMenu } = (stored ?? {}) as Partial<SavedFrame>;
  if (typeof code !== "string") return null;
  return {
    code,
    tally: isTally(tally) ? tally : FIRST_TALLY,
    daily: typeof daily === "string" ? daily : null,
    atMenu: atMenu === true,
  };
}

/** The daily frame has a place of its own, so that playing it does not cost the other. */
export function savedFrame(daily: boolean): Slot<SavedFrame | null> {
  return { name: daily ? "billiards.daily" : "billiards.frame", version: 1, parse };
}
