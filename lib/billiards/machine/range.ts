/** The least and the greatest value allowed. */
export type Range = readonly [least: number, most: number];

export const BYTE: Range = [0, 255];

export function checkNumber(name: string, value: number, [least, most]: Range): void {
  if (typeof value !== "number" || !(value >= least && value <= most)) {
    throw new RangeError(`Expected ${name} to be from ${least} to ${most}, got ${value}`);
  }
}

export function checkWhole(name: string, value: number, [least, most]: Range): void {
  if (!Number.isInteger(value) || value < least || value > most) {
    throw new RangeError(
      `Expected ${name} to be a whole number from ${least} to ${most}, got ${value}`,
    );
  }
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}
