/**
 * A long computation, written as a generator that yields every few milliseconds, with a progress
 * report if it has one. Whoever runs it can pause, time out or cancel between those slices, which
 * matters because a busy Deno worker cannot be terminated.
 */
export type Work<Result, Progress = undefined> = Generator<Progress | undefined, Result, void>;

/** Runs work to its end, here and now. */
export function complete<Result>(work: Work<Result, unknown>): Result {
  for (;;) {
    const slice = work.next();
    if (slice.done) return slice.value;
  }
}

/** Runs at least one slice, and more until the work is done or `timeIsUp`. Keeps the last report. */
export function workUntil<Result, Progress>(
  work: Work<Result, Progress>,
  timeIsUp: () => boolean,
): IteratorResult<Progress | undefined, Result> {
  let progress: Progress | undefined;
  do {
    const slice = work.next();
    if (slice.done) return slice;
    progress = slice.value ?? progress;
  } while (!timeIsUp());
  return { done: false, value: progress };
}
