import type { Settings } from "./settings.ts";

export const FIRST_STEP_MS = 250;
export const FASTEST_STEP_MS = 80;

const GAIN_MS_PER_MEAL = 2;
const GAIN_MS_PER_SECOND = 0.5;

/** How many milliseconds the next step takes, for a worm this long that has crawled this long. */
type SpeedRule = (length: number, elapsedMs: number) => number;

/** The kata's second variation. */
export const SPEED_RULES: Readonly<Record<Settings["speed"], SpeedRule>> = {
  constant: () => FIRST_STEP_MS,

  rising(length, elapsedMs) {
    const gain = GAIN_MS_PER_MEAL * (length - 1) + GAIN_MS_PER_SECOND * elapsedMs / 1000;
    return Math.max(FIRST_STEP_MS - Math.floor(gain), FASTEST_STEP_MS);
  },
};
