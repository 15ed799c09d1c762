import type { Order, PoolWorker, Report } from "./protocol.ts";

export interface PoolOptions {
  /** Starts a worker that runs `serveJobs`. Called only when a job needs one. */
  readonly spawn: () => PoolWorker;
  /** The most workers at once. */
  readonly size: number;
  /** The most jobs that may wait for a worker. Unlimited by default. */
  readonly queueLimit?: number;
}

export interface RunOptions<Progress> {
  /** Aborting rejects the job at once, and frees its worker at the next pause. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
}

/** The queue is at its limit. */
export class PoolFullError extends Error {
  override readonly name = "PoolFullError";
}

interface Task<Job, Result, Progress> extends RunOptions<Progress> {
  readonly job: Job;
  resolve(result: Result): void;
  reject(reason: unknown): void;
}

/** Runs jobs in the order given, on workers that its caller supplies. */
export class Pool<Job, Result, Progress = undefined> {
  readonly #options: PoolOptions;
  readonly #waiting = new Set<Task<Job, Result, Progress>>();
  readonly #running = new Map<PoolWorker, Task<Job, Result, Progress>>();
  readonly #idle = new Set<PoolWorker>();

  constructor(options: PoolOptions) {
    this.#options = options;
  }

  run(job: Job, options: RunOptions<Progress> = {}): Promise<Result> {
    const { signal } = options;
    const { size, queueLimit = Infinity } = this.#options;
    if (signal?.aborted) return Promise.reject(signal.reason);
    if (this.#running.size >= size && this.#waiting.size >= queueLimit) {
      return Promise.reject(new PoolFullError(`${queueLimit} jobs are already waiting`));
    }
    const { promise, resolve, reject } = Promise.withResolvers<Result>();
    const task = { ...options, job, resolve, reject };
    const cancel = (): void => {
      this.#waiting.delete(task);
      reject(signal?.reason);
    };
    signal?.addEventListener("abort", cancel);
    this.#waiting.add(task);
    this.#dispatch();
    return promise.finally(() => signal?.removeEventListener("abort", cancel));
  }

  /** Rejects every unfinished job and ends the workers. A later job starts new ones. */
  close(): void {
    for (const task of [...this.#waiting, ...this.#running.values()]) {
      task.reject(new Error("The pool was closed"));
    }
    for (const worker of [...this.#idle, ...this.#running.keys()]) worker.terminate();
    this.#waiting.clear();
    this.#running.clear();
    this.#idle.clear();
  }

  #dispatch(): void {
    for (const task of this.#waiting) {
      if (this.#running.size >= this.#options.size) return;
      this.#waiting.delete(task);
      try {
        if (this.#idle.size === 0) this.#idle.add(this.#spawn());
        const [worker] = this.#idle;
        worker.postMessage({ kind: "start", job: task.job } satisfies Order<Job>);
        this.#idle.delete(worker);
        this.#running.set(worker, task);
      } catch (error) {
        task.reject(error);
      }
    }
  }

  #spawn(): PoolWorker {
    const worker = this.#options.spawn();
    worker.addEventListener("message", ({ data }) => {
      this.#hear(worker, data as Report<Result, Progress>);
    });
    worker.addEventListener("error", (event) => {
      event.preventDefault();
      worker.terminate();
      this.#running.get(worker)?.reject(new Error(event.message ?? "A worker could not start"));
      this.#running.delete(worker);
      this.#idle.delete(worker);
      this.#dispatch();
    });
    return worker;
  }

  #hear(worker: PoolWorker, report: Report<Result, Progress>): void {
    const task = this.#running.get(worker);
    if (!task) return;
    if (report.kind === "paused") {
      const cancelled = task.signal?.aborted;
      worker.postMessage({ kind: cancelled ? "abandon" : "resume" } satisfies Order<Job>);
      if (!cancelled && report.progress !== undefined) task.onProgress?.(report.progress);
      return;
    }
    if (report.kind === "done") task.resolve(report.result);
    else task.reject(new Error(report.message));
    this.#running.delete(worker);
    this.#idle.add(worker);
    this.#dispatch();
  }
}
