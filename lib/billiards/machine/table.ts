import { DEFAULT_PARAMETERS, type Parameters } from "./parameters.ts";
import { clamp } from "./range.ts";

/** In sprite coordinates: x to the right, y downwards. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** The parameters in force, and whether the game has pockets. */
export interface Table extends Parameters {
  readonly pockets: boolean;
}

export const MAX_BALLS = 7;
export const BALL_DIAMETER = 12;

/** Left to right: 2, 3 and 4 along the top, and 5, 6 and 7 along the bottom. */
export const POCKETS: readonly number[] = [2, 3, 4, 5, 6, 7];

/** The numbers whose bits are set in a register: 12 gives 2 and 3. */
export function numbersIn(mask: number): number[] {
  return [1, 2, 3, 4, 5, 6, 7].filter((number) => mask & (1 << number));
}

export function centreOf({ left, right, top, bottom }: Parameters): Point {
  return { x: (left + right) >> 1, y: (top + bottom) >> 1 };
}

/** The pocket that takes a ball which runs into a cushion at (x, y), or 0 if it bounces. */
export function pocketAt(table: Table, x: number, y: number, cushion: "x" | "y"): number {
  if (!table.pockets) return 0;
  const { left, right, top, bottom, corner, middle } = table;
  const row = y <= top + corner ? 2 : y >= bottom - corner ? 5 : 0;
  if (row === 0) return 0;
  if (x <= left + corner) return row;
  if (x >= right - corner) return row + 2;
  return cushion === "y" && Math.abs(x - ((left + right) >> 1)) <= middle ? row + 1 : 0;
}

/** The middle of a pocket's mouth, or a spot `inset` pixels in front of it. */
export function pocketSpot(table: Parameters, pocket: number, inset: number = 0): Point {
  return {
    x: [table.left + inset, centreOf(table).x, table.right - inset][(pocket - 2) % 3],
    y: pocket < 5 ? table.top + inset : table.bottom - inset,
  };
}

/** The nearest point that is no more than `beyond` pixels outside the edges. */
export function clampToTable(table: Parameters, { x, y }: Point, beyond: number = 0): Point {
  return {
    x: clamp(x, table.left - beyond, table.right + beyond),
    y: clamp(y, table.top - beyond, table.bottom + beyond),
  };
}

/** Where a spot of the article's table lies on one with other edges. */
export function scaledSpot(table: Parameters, x: number, y: number): Point {
  const { left, right, top, bottom } = DEFAULT_PARAMETERS;
  return {
    x: table.left + Math.round((x - left) * (table.right - table.left) / (right - left)),
    y: table.top + Math.round((y - top) * (table.bottom - table.top) / (bottom - top)),
  };
}

export function touching(one: Point, other: Point): boolean {
  const dx = one.x - other.x;
  const dy = one.y - other.y;
  return dx * dx + dy * dy <= BALL_DIAMETER * BALL_DIAMETER;
}

/** The first spot that touches no ball, on the way to the centre and then leftwards, row by row. */
export function freeSpot(
  table: Parameters,
  { x, y }: Point,
  balls: readonly (Point | null)[],
): Point {
  const taken = (): boolean => balls.some((ball) => ball && touching(ball, { x, y }));
  const centre = centreOf(table);
  while (taken() && (x !== centre.x || y !== centre.y)) {
    x += Math.sign(centre.x - x);
    y += Math.sign(centre.y - y);
  }
  while (taken()) {
    x = x === table.left ? table.right : x - 1;
    if (x === centre.x) y = y === table.top ? table.bottom : y - 1;
  }
  return { x, y };
}
