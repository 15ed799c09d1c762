// Started on first use, because Fresh does not run main.ts, and most pages need none of them.
import { Pool } from "../lib/pool/mod.ts";
import { config } from "./config.ts";
import type { Answer, Job } from "./jobs/replay_jobs.ts";
import { Database } from "./store/database.ts";
import { storeLocation } from "./store/location.ts";
import { Store } from "./store/store.ts";

const started: { store?: Store; replayPool?: Pool<Job, Answer> } = {};

function spawn(name: string): Worker {
  return new Worker(new URL(`./workers/${name}.ts`, import.meta.url), { type: "module" });
}

export function store(): Store {
  return started.store ??= new Store(
    new Database(storeLocation(), (cause) => console.error(`Storage is unavailable: ${cause}`)),
    config().capacities,
  );
}

export function replayPool(): Pool<Job, Answer> {
  return started.replayPool ??= new Pool({
    spawn: () => spawn("replay"),
    size: config().replayWorkers,
    queueLimit: config().replayQueue,
  });
}

export async function closeServices(): Promise<void> {
  started.replayPool?.close();
  await started.store?.close();
}
