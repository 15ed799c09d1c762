import { Colour, type Screen } from "../../c64/mod.ts";
import { Random } from "../../replay/mod.ts";
import type { Board } from "../board.ts";
import { type Box, CELL, cornerOf, WALL } from "./scene.ts";

const BRICK = { width: 12, height: 4 };

/** Dark soil. A grain at each cell's corner lets the eye follow rows and columns. */
export function drawGarden(screen: Screen, field: Box, board: Board): void {
  const random = new Random(board.cellCount);
  for (let cell = 0; cell < board.cellCount; cell++) {
    const { x, y } = cornerOf(field, board, cell);
    const column = cell % board.width;
    const row = (cell - column) / board.width;
    if ((column + row) % 2 === 0) {
      for (let dy = 0; dy < CELL; dy += 2) {
        for (let dx = dy / 2 % 2; dx < CELL; dx += 2) screen.plot(x + dx, y + dy, Colour.brown);
      }
    } else if (random.below(9) === 0) {
      drawSprout(screen, x + 3 + random.below(6), y + 5 + random.below(5));
    }
  }
}

function drawSprout(screen: Screen, x: number, y: number): void {
  for (const [dx, dy] of [[0, 0], [0, -1], [-1, -2], [1, -2], [2, -3]]) {
    screen.plot(x + dx, y + dy, Colour.brown);
  }
}

/** Bricks where the edges kill, and an open fence where they wrap. Either hides what pokes out. */
export function drawWalls(screen: Screen, field: Box, board: Board): void {
  const { x, y, width, height } = field;
  const paint = board.wraps ? fenceColour : brickColour;
  const span = (row: number, from: number, to: number): void => {
    for (let column = from; column < to; column++) {
      screen.plot(x + column, y + row, paint(column + CELL, row + CELL, field));
    }
  };
  for (let row = -CELL; row < height + CELL; row++) {
    if (row < 0 || row >= height) span(row, -CELL, width + CELL);
    else {
      span(row, -CELL, 0);
      span(row, width, width + CELL);
    }
  }
}

// These two count pixels from one cell above and to the left of the field, to stay positive.

function brickColour(x: number, y: number, field: Box): number {
  if (depthOf(x, y, field) > WALL) return Colour.black;
  const course = Math.floor(y / BRICK.height);
  const along = (x + course % 2 * BRICK.width / 2 + 2) % BRICK.width;
  if (along === 0 || y % BRICK.height === 3) return Colour.black;
  return y % BRICK.height === 0 ? Colour.lightRed : Colour.red;
}

function fenceColour(x: number, y: number, field: Box): number {
  const depth = depthOf(x, y, field);
  const isPost = (x + 1) % CELL < 2 || (y + 1) % CELL < 2;
  if (depth > WALL - 2 || depth < 2) return Colour.black;
  return isPost ? Colour.lightBlue : (x + y) % 2 === 0 ? Colour.blue : Colour.black;
}

/** How many pixels outside the field a pixel lies. */
function depthOf(x: number, y: number, { width, height }: Box): number {
  return Math.max(CELL - x, CELL - y, x - CELL - width + 1, y - CELL - height + 1);
}
