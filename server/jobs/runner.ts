import { Pool, PoolFullError, type PoolOptions } from "../../lib/pool/mod.ts";
import { HttpError } from "../http_error.ts";
import { busy } from "../limits/queue.ts";
import type { Answer, Job, JobInput, JobName, JobOutput } from "./replay_jobs.ts";

/** How long a request may wait for a worker and then for its result. */
const JOB_TIMEOUT_MS = 30_000;

/** The requests' side of the replay workers. */
export class JobRunner {
  readonly #pool: Pool<Job, Answer>;

  constructor(options: PoolOptions) {
    this.#pool = new Pool(options);
  }

  /** A bad code is a 400 that says what is wrong with it, and a full queue is a 503. */
  async run<Name extends JobName>(name: Name, input: JobInput<Name>): Promise<JobOutput<Name>> {
    const signal = AbortSignal.timeout(JOB_TIMEOUT_MS);
    const answer = await this.#pool.run({ name, input }, { signal }).catch((error) => {
      const overloaded = error instanceof PoolFullError || signal.aborted;
      throw overloaded ? busy("The server is busy.", 5) : error;
    });
    if ("refusal" in answer) throw new HttpError(400, answer.refusal);
    return answer.output as JobOutput<Name>;
  }
}
