/** How far a shot strays from what was meant, as standard deviations. */
export interface Hand {
  /** In radians. */
  readonly angle: number;
  /** As a share of the speed. */
  readonly speed: number;
}

export interface Skill {
  /** The most shots to simulate. A count gives the same move on every device, as time would not. */
  readonly budget: number;
  /** The share of its ideas that go in any direction, and so find shots off the cushions. */
  readonly daring: number;
  readonly usesSpin: boolean;
  /** Null for a player who never errs. */
  readonly hand: Hand | null;
}

export const LEVELS = ["easy", "medium", "hard"] as const;

export type Level = typeof LEVELS[number];

export const SKILLS: Readonly<Record<Level, Skill>> = {
  easy: { budget: 150, daring: 0, usesSpin: false, hand: { angle: 0.045, speed: 0.2 } },
  medium: { budget: 2500, daring: 0.15, usesSpin: true, hand: { angle: 0.014, speed: 0.08 } },
  hard: { budget: 10_000, daring: 0.3, usesSpin: true, hand: null },
};
