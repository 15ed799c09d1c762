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
): void {
  let work: Work<Result, Progress> | undefined;

  function burst(order: Order<Job>): Report<Result, Progress> {
    if (order.kind === "start") work = perform(order.job);
    if (order.kind === "abandon" || !work) return { kind: "failed", message: "Abandoned" };
    const deadline = now() + BURST_MS;
    const slice = workUntil(work, () => now() >= deadline);
    if (slice.done) return { kind: "done", result: slice.value };
    return { kind: "paused", progress: slice.value };
  }

  port.addEventListener("message", ({ data }) => {
    let report: Report<Result, Progress>;
    try {
      report = burst(data as Order<Job>);
    } catch (error) {
      report = { kind: "failed", message: error instanceof Error ? error.message : String(error) };
    }
    if (report.kind !== "paused") work = undefined;
    port.postMessage(report);
  });
}
