/** The power bar gives the odd speeds from 1 to this. */
export const MAX_POWER = 81;
export const POWER_STEPS = 40;

// The original's BASIC loop, in PAL cycles.
const FIRST_STEP = 34_000;
const STEP = 52_300;
const WIPE = 100_000;
const ROUND = 2_880_000;

/** The power that is `steps` steps up the bar. */
export function powerOfSteps(steps: number): number {
  return 1 + 2 * Math.max(0, Math.min(Math.floor(steps), POWER_STEPS));
}

/** The power after fire has been held for `cycles`: it rises, stays full, is wiped and starts over. */
export function chargedPower(cycles: number): number {
  const time = cycles % ROUND;
  const wiping = time > ROUND - WIPE;
  return powerOfSteps(
    wiping ? POWER_STEPS * (ROUND - time) / WIPE : 1 + (time - FIRST_STEP) / STEP,
  );
}

export function checkPower(speed: number): void {
  if (speed % 2 !== 1 || speed > MAX_POWER) {
    throw new RangeError(`Expected an odd speed from 1 to ${MAX_POWER}, got ${speed}`);
  }
}
