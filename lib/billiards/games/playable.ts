import { checkParameters, type ParameterName, type Parameters } from "../machine/parameters.ts";
import { checkWhole, type Range } from "../machine/range.ts";
import { MAX_POWER } from "./power.ts";

/** A frame asks more of its parameters than the machine does: all must stay in view. */
export const PLAYABLE_RANGES: Readonly<Record<ParameterName, Range>> = {
  damping: [1, 255],
  stop: [0, 40],
  delay: [0, 255],
  left: [12, 240],
  right: [256, 320],
  top: [69, 189],
  bottom: [109, 229],
  margin: [0, 12],
  corner: [0, 40],
  middle: [0, 60],
};

const LEAST_ROLL = 100;

/** Throws a `RangeError` that says why, unless a frame can be played with these parameters. */
export function checkPlayable(parameters: Parameters): void {
  for (const [name, range] of Object.entries(PLAYABLE_RANGES)) {
    checkWhole(name, parameters[name as ParameterName], range);
  }
  checkParameters(parameters);
  const roll = (MAX_POWER - parameters.stop) * parameters.damping;
  if (roll < LEAST_ROLL) {
    throw new RangeError(
      `Expected the hardest shot to roll ${LEAST_ROLL} pixels or more, got about ${roll}`,
    );
  }
}
