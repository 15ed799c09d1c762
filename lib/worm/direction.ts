/** Clockwise from the top. Links store a direction as its place in this list. */
export const DIRECTIONS = ["up", "right", "down", "left"] as const;

export type Direction = typeof DIRECTIONS[number];

/** A place or an offset, with y growing downwards. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export const OFFSET: Readonly<Record<Direction, Point>> = {
  up: { x: 0, y: -1 },
  right: { x: 1, y: 0 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
};

export const OPPOSITE: Readonly<Record<Direction, Direction>> = {
  up: "down",
  right: "left",
  down: "up",
  left: "right",
};
