import process from "node:process";

/** The most megabytes that this process has had resident. */
export function peakMegabytes(): number {
  if (Deno.build.os !== "linux") return process.resourceUsage().maxRSS / 1024;
  // There `maxRSS` starts at the parent's size, and so hides any child that is smaller.
  const kilobytes = Deno.readTextFileSync("/proc/self/status").match(/^VmHWM:\s*(\d+) kB$/m);
  if (!kilobytes) throw new Error("/proc/self/status gives no peak memory");
  return Number(kilobytes[1]) / 1024;
}
