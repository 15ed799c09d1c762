import process from "node:process";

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
