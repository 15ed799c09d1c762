// How long the assembler takes to refuse hostile source, and the memory that the process needs.
// Run: deno run -A bench/redcode_limits.ts
import process from "node:process";
import { assembleInSlices, PRESETS, type Source } from "../lib/mars/mod.ts";
import { BOMBS } from "../tests/support/redcode_bombs.ts";

function measure(source: Source): { ms: number; slices: number; longestSliceMs: number } {
  const work = assembleInSlices(source, { settings: PRESETS["94"] });
  const times: number[] = [];
  for (let done = false; !done;) {
    const start = performance.now();
    done = work.next().done ?? false;
    times.push(performance.now() - start);
  }
  return {
    ms: Math.round(times.reduce((sum, time) => sum + time)),
    slices: times.length,
    longestSliceMs: Math.round(Math.max(...times)),
  };
}

const rows = BOMBS.map(([name, source]) => ({ name, ...measure(source) }));
console.table(rows);
console.log(`Slowest refusal: ${Math.max(...rows.map(({ ms }) => ms))} ms`);
console.log(`Peak memory of this process: ${Math.round(process.resourceUsage().maxRSS / 1024)} MB`);
