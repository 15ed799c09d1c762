// How the benchmarks read time and memory, and sum up their readings.
import process from "node:process";
import type { Work } from "../lib/pool/mod.ts";

const SLICE_RUNS = 5;

/** The processor time that this process has used so far. */
export function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** The processor time of one call, in whole milliseconds. */
export function cpuMsOf(call: () => unknown): number {
  const before = cpuMs();
  call();
  return Math.round(cpuMs() - before);
}

/** The most megabytes that this process has had resident. */
export function peakMegabytes(): number {
  if (Deno.build.os !== "linux") return process.resourceUsage().maxRSS / 1024;
  // There `maxRSS` starts at the parent's size, and so hides any child that is smaller.
  const kilobytes = Deno.readTextFileSync("/proc/self/status").match(/^VmHWM:\s*(\d+) kB$/m);
  if (!kilobytes) throw new Error("/proc/self/status gives no peak memory");
  return Number(kilobytes[1]) / 1024;
}

/** The least of the numbers that `share` of them do not exceed. */
export function percentile(numbers: readonly number[], share: number): number {
  return numbers.toSorted((x, y) => x - y)[Math.ceil(share * numbers.length) - 1];
}

export function median(numbers: readonly number[]): number {
  return percentile(numbers, 0.5);
}

/** The milliseconds of each slice of some work, or of its first `most`. */
export function sliceTimes(work: Work<unknown, unknown>, most: number = Infinity): number[] {
  const times: number[] = [];
  for (let done = false; !done && times.length < most;) {
    const start = performance.now();
    done = work.next().done ?? false;
    times.push(performance.now() - start);
  }
  return times;
}

/**
 * The longest of the times that a deterministic `run` gives. Each counts at its best of several
 * runs, which leaves out compiling, garbage collection and the machine's other work.
 */
export function longest(run: () => number[], repeats: number): number {
  const runs = Array.from({ length: repeats }, run);
  const best = runs[0].map((_, index) => Math.min(...runs.map((times) => times[index])));
  return best.reduce((x, y) => Math.max(x, y));
}

/** The longest slice of some deterministic work, to a tenth of a millisecond. */
export function longestSliceMs(begin: () => Work<unknown, unknown>): number {
  return Math.round(10 * longest(() => sliceTimes(begin()), SLICE_RUNS)) / 10;
}
