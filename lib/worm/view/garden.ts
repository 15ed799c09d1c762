import { Colour, type Screen } from "../../c64/mod.ts";
import { Random } from "../../replay/mod.ts";
import type { Board } from "../board.ts";
import { type Box, CELL, cornerOf, WALL } from "./scene.ts";

const BRICK = { width: 12, height: 4 };

/** Earth with the odd pebble. A speck in each cell lets the eye follow rows and columns. */
export function drawSoil(screen: Screen, field: Box, board: Board): void {
  screen.fill(field.x, field.y, field.width, field.height, Colour.brown);
  const random = new Random(board.cellCount);
  for (let cell = 0; cell < board.cellCount; cell++) {
    const { x, y } = cornerOf(field, board, cell);
    screen.fill(x + 5, y + 5, 2, 1, Colour.black);
    screen.fill(x + 5, y + 6, 2, 1, Colour.orange);
    if (random.below(4) > 0) continue;
    screen.plot(x + random.below(CELL), y + random.below(3), Colour.orange);
  }
  // The shadow of the top and left walls.
  if (board.wraps) return;
  screen.fill(field.x, field.y, field.width, 1, Colour.black);
  screen.fill(field.x, field.y, 1, field.height, Colour.black);
}

/** Bricks where the edges kill, and fading earth where they wrap. Either hides what pokes out. */
export function drawWalls(screen: Screen, field: Box, board: Board): void {
  const { x, y, width, height } = field;
  const paint = board.wraps ? fadeColour : brickColour;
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

function fadeColour(x: number, y: number, field: Box): number {
  const depth = depthOf(x, y, field);
  const isEarth = depth <= 3 ? (x + y) % 2 === 0 : depth < WALL && x % 2 + y % 2 === 0;
  return isEarth ? Colour.brown : Colour.black;
}

/** How many pixels outside the field a pixel lies. */
function depthOf(x: number, y: number, { width, height }: Box): number {
  return Math.max(CELL - x, CELL - y, x - CELL - width + 1, y - CELL - height + 1);
}
