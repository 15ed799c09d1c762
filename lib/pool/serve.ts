import type { Order, Port, Report } from "./protocol.ts";
import { type Work, workUntil } from "./work.ts";

/** Long enough to make the pause's round trip cheap, short enough for cancelling to feel instant. */
const BURST_MS = 50;

/**
 * The worker's half of a `Pool`. A worker's whole entry file is
 * `serveJobs(self, perform, () => performance.now())`.
 */
export function serveJobs<Job, Result, Progress>(
  port: Port,
  perform: (job: Job) => Work<Result, Progress>,
  now: () => number,
  burstMs: number = BURST_MS,
): void {
  const unfinished = new Map<number, Work<Result, Progress>>();

  function burst(order: Order<Job>): Report<Result, Progress> {
    const { id } = order;
    if (order.kind === "start") unfinished.set(id, perform(order.job));
    const work = unfinished.get(id);
    if (order.kind === "abandon" || !work) return { id, kind: "failed", message: "Abandoned" };
    const deadline = now() + burstMs;
    const slice = workUntil(work, () => now() >= deadline);
    if (slice.done) return { id, kind: "done", result: slice.value };
    return { id, kind: "paused", progress: slice.value };
  }

  port.addEventListener("message", ({ data }) => {
    const order = data as Order<Job>;
    let report: Report<Result, Progress>;
    try {
      report = burst(order);
    } catch (error) {
      const message = error instanceof Error ? error.message : String(error);
      report = { id: order.id, kind: "failed", message };
    }
    if (report.kind !== "paused") unfinished.delete(order.id);
    port.postMessage(report);
  });
}
