import { BYTE, checkWhole, type Range } from "./range.ts";

/** The bytes that the article invites its readers to change. Edges limit a ball's position. */
export interface Parameters {
  /** Pixels rolled per unit of speed lost, so a larger value damps less. */
  readonly damping: number;
  /** A ball stops once neither component of its velocity is above this. */
  readonly stop: number;
  /** Slows the pace, and never changes a path. */
  readonly delay: number;
  readonly left: number;
  /** The whole coordinate. Memory holds only its low byte. */
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
  /** How far the cross-hair may go beyond the edges. */
  readonly margin: number;
  /** How far a corner pocket reaches along each cushion. */
  readonly corner: number;
  /** How far a middle pocket reaches to each side. */
  readonly middle: number;
}

export type ParameterName = keyof Parameters;

export const DEFAULT_PARAMETERS: Parameters = {
  damping: 10,
  stop: 2,
  delay: 10,
  left: 20,
  right: 312,
  top: 73,
  bottom: 221,
  margin: 3,
  corner: 6,
  middle: 10,
};

export const PARAMETER_ADDRESSES: Readonly<Record<ParameterName, number>> = {
  damping: 3687,
  stop: 4200,
  delay: 4248,
  left: 3204,
  right: 3205,
  top: 3206,
  bottom: 3207,
  margin: 3208,
  corner: 3209,
  middle: 3210,
};

/** In the order in which links store them. */
export const PARAMETER_NAMES = Object.keys(PARAMETER_ADDRESSES) as readonly ParameterName[];

/** Seven balls always find room on a table of this size. */
const LEAST_WIDTH = 72;
const LEAST_HEIGHT = 40;

export function rangeOf(name: ParameterName): Range {
  if (name === "right") return [256, 511];
  return name === "damping" ? [1, 255] : BYTE;
}

/** What a byte in memory means: the right edge always lies past sprite coordinate 255. */
export function parameterFromByte(name: ParameterName, byte: number): number {
  return name === "right" ? byte + 256 : byte;
}

export function sameParameters(one: Parameters, other: Parameters): boolean {
  return PARAMETER_NAMES.every((name) => one[name] === other[name]);
}

/** Throws a `RangeError` unless the machine can run with these parameters. */
export function checkParameters(parameters: Parameters): void {
  for (const name of Object.keys(parameters)) {
    if (!Object.hasOwn(PARAMETER_ADDRESSES, name)) {
      throw new RangeError(`Expected one of ${PARAMETER_NAMES.join(", ")}, got ${name}`);
    }
  }
  for (const name of PARAMETER_NAMES) checkWhole(name, parameters[name], rangeOf(name));
  const { left, right, top, bottom, margin, corner, middle } = parameters;
  checkWhole("the table's width (right − left)", right - left, [LEAST_WIDTH, 511]);
  checkWhole("the table's height (bottom − top)", bottom - top, [LEAST_HEIGHT, 255]);
  checkWhole("the margin", margin, [0, Math.min(left, top, 511 - right, 255 - bottom)]);
  // Pockets may not run into each other.
  const halfWidth = (right - left) >> 1;
  const halfHeight = (bottom - top) >> 1;
  checkWhole("the corner pockets' size", corner, [0, Math.min(halfWidth, halfHeight) - 1]);
  checkWhole("the middle pockets' size", middle, [0, halfWidth - corner - 1]);
}

/** How long a tick lasts, in PAL cycles, however many balls roll. */
export function tickCycles({ delay }: Parameters): number {
  return 1000 + 50 * delay;
}
