import { type Work, workUntil } from "../lib/pool/mod.ts";

const BURST_MS = 12;

/** Runs work on the page's own thread, in bursts short enough to keep it responsive. */
export async function runInBackground<Result>(
  work: Work<Result, unknown>,
  signal?: AbortSignal,
): Promise<Result> {
  for (;;) {
    signal?.throwIfAborted();
    const deadline = performance.now() + BURST_MS;
    const slice = workUntil(work, () => performance.now() > deadline);
    if (slice.done) return slice.value;
    await new Promise((resolve) => setTimeout(resolve));
  }
}
