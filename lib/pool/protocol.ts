/** Pool to worker. After each burst of work, the job `id` waits for `resume` or `abandon`. */
export type Order<Job> =
  | { id: number; kind: "start"; job: Job }
  | { id: number; kind: "resume" | "abandon" };

/** Worker to pool. */
export type Report<Result, Progress> =
  | { id: number; kind: "paused"; progress: Progress | undefined }
  | { id: number; kind: "done"; result: Result }
  | { id: number; kind: "failed"; message: string };

/** The part of a `Worker`, or of a worker's own global scope, that carries messages. */
export interface Port {
  postMessage(message: unknown): void;
  addEventListener(type: "message", listener: (event: { data: unknown }) => void): void;
}

/** The part of a `Worker` that the pool needs. */
export interface PoolWorker {
  postMessage(message: unknown): void;
  addEventListener(type: "message", listener: (event: { data: unknown }) => void): void;
  addEventListener(
    type: "error",
    listener: (event: { message?: string; preventDefault(): void }) => void,
  ): void;
  terminate(): void;
}
