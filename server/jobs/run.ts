import { PoolFullError } from "../../lib/pool/mod.ts";
import { HttpError } from "../http_error.ts";
import { busy } from "../limits/queue.ts";
import { replayPool } from "../services.ts";
import type { JobInput, JobName, JobOutput } from "./replay_jobs.ts";

/** How long a request may wait for a worker and then for its result. */
const JOB_TIMEOUT_MS = 30_000;

/** Runs a job on a replay worker. A bad code is a 400 that says what is wrong with it. */
export async function runJob<Name extends JobName>(
  name: Name,
  input: JobInput<Name>,
): Promise<JobOutput<Name>> {
  const signal = AbortSignal.timeout(JOB_TIMEOUT_MS);
  const answer = await replayPool().run({ name, input }, { signal }).catch((error) => {
    throw error instanceof PoolFullError || signal.aborted ? busy("The server is busy.", 5) : error;
  });
  if ("refusal" in answer) throw new HttpError(400, answer.refusal);
  return answer.output as JobOutput<Name>;
}
