import { Switch } from "../../lib/c64/mod.ts";

/** Four ways suit a game that a stray diagonal would turn twice. */
export type Ways = 4 | 8;

/** The switches that an analogue stick closes, with x and y from -1 to 1. */
export function switchesToward(x: number, y: number, ways: Ways, deadZone: number): number {
  if (Math.hypot(x, y) < deadZone) return 0;
  const horizontal = x < 0 ? Switch.left : Switch.right;
  const vertical = y < 0 ? Switch.up : Switch.down;
  const slope = Math.abs(y / x);
  if (ways === 8 && slope > 0.5 && slope < 2) return horizontal | vertical;
  return slope > 1 ? vertical : horizontal;
}
