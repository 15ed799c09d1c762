import type { Work } from "../../lib/pool/mod.ts";

/** The most slices, of about a millisecond at most, that one job may cost. */
export const MAX_SLICES = 1000;

/** Null if the work needs more than its budget. */
export function* withinBudget<Result>(work: Work<Result, unknown>): Work<Result | null> {
  for (let slices = 0; slices < MAX_SLICES; slices++) {
    const slice = work.next();
    if (slice.done) return slice.value;
    yield;
  }
  return null;
}
