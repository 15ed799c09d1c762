import type { Warrior } from "../instruction.ts";
import type { Settings } from "../settings.ts";

/** Everything that decides a series of rounds. It is plain data, and can go to a worker. */
export interface Match {
  readonly warriors: readonly Warrior[];
  readonly settings: Settings;
  readonly rounds: number;
  /**
   * Decides every placement. A number is pMARS's `-F`, from `minDistance` to `MAX_SEED`: the second
   * of two warriors starts there if it fits. `"checksum"` is `-f`, which derives it from the code.
   */
  readonly seed: number | "checksum";
  /** `-P`, for two warriors: repeat no position and first mover until all have been played. */
  readonly permute?: boolean;
}

export const MAX_SEED = 0x4000_0000;

/** Makes a valid seed of any whole number, such as 32 random bits. */
export function seedFrom(random: number, { minDistance }: Settings): number {
  return minDistance + random % (MAX_SEED - minDistance + 1);
}

/** The number of places where the second of two warriors can start. */
export function positionCount({ coreSize, minDistance }: Settings): number {
  return coreSize - 2 * minDistance + 1;
}

/** The rounds that a permuted match needs to play every position with each warrior first. */
export function permutationCount(settings: Settings): number {
  return 2 * positionCount(settings);
}
