import type { Work } from "../../pool/mod.ts";
import type { RoundTimeline } from "./survey.ts";

/** Goes on until `side` is next to move, having played at least one turn. */
export function stepToSide(timeline: RoundTimeline, side: number): void {
  const watched = timeline.current;
  const queue = watched.round.queues[side];
  if (queue.length === 0) return;
  do timeline.step(); while (!watched.finished && watched.round.mover !== side && queue.length > 0);
}

/** Goes back to the turn of `side` in the last cycle, if it had one. */
export function* stepBackToSide(timeline: RoundTimeline, side: number): Work<void> {
  const { position: now, deeds } = timeline.current;
  let found = now;
  yield* timeline.seek(Math.max(now - deeds.length, 0));
  for (; timeline.current.position < now; timeline.step()) {
    if (timeline.current.round.mover === side) found = timeline.current.position;
  }
  yield* timeline.seek(found);
}
