import assert from "node:assert/strict";
import { Pool, PoolFullError, serveJobs } from "./mod.ts";

function* countTo(limit) {
  if (limit < 0) throw new Error("Cannot count down");
  for (let count = 1; count < limit; count++) yield count;
  return limit;
}

/** A pool whose workers are event targets, with a clock on which every slice is a whole burst. */
function counters(options) {
  const workers = [];
  const connect = (from, to) => {
    from.postMessage = (data) =>
      queueMicrotask(() => to.dispatchEvent(new MessageEvent("message", { data })));
  };
  function spawn() {
    const [outside, inside] = [new EventTarget(), new EventTarget()];
    connect(outside, inside);
    connect(inside, outside);
    outside.terminate = () => inside.postMessage = () => {};
    let time = 0;
    serveJobs(inside, countTo, () => time += 1000);
    workers.push(outside);
    return outside;
  }
  return { pool: new Pool({ spawn, ...options }), workers };
}

Deno.test("jobs share a fixed number of workers and report progress", async () => {
  const { pool, workers } = counters({ size: 2 });
  const reports = [];
  const first = pool.run(4, { onProgress: (count) => reports.push(count) });
  assert.deepEqual(await Promise.all([first, pool.run(9), pool.run(1)]), [4, 9, 1]);
  assert.deepEqual(reports, [1, 2, 3]);
  assert.equal(workers.length, 2);
});

Deno.test("a failed or cancelled job frees its worker", async () => {
  const { pool, workers } = counters({ size: 1 });
  await assert.rejects(pool.run(-1), /Cannot count down/);
  const controller = new AbortController();
  const endless = pool.run(Infinity, {
    signal: controller.signal,
    onProgress: () => controller.abort(),
  });
  await assert.rejects(endless, { name: "AbortError" });
  assert.equal(await pool.run(3), 3);
  assert.equal(workers.length, 1);
});

Deno.test("a full queue refuses a job and keeps the rest", async () => {
  const { pool } = counters({ size: 1, queueLimit: 1 });
  const accepted = [pool.run(5), pool.run(6)];
  await assert.rejects(pool.run(7), PoolFullError);
  assert.deepEqual(await Promise.all(accepted), [5, 6]);
});

Deno.test("a crashed worker fails its job and is replaced", async () => {
  const { pool, workers } = counters({ size: 1 });
  const [doomed, next] = [pool.run(Infinity), pool.run(2)];
  workers[0].dispatchEvent(new ErrorEvent("error", { message: "Out of memory" }));
  await assert.rejects(doomed, /Out of memory/);
  assert.equal(await next, 2);
});
