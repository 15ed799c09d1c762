import { Colour, type Screen, spriteFromArt } from "../../c64/mod.ts";
import type { Point } from "../direction.ts";
import { drawGarden, drawWalls } from "./garden.ts";
import { drawGhost, drawWorm } from "./pixel_worm.ts";
import { cornerOf, fieldOf, type Skin } from "./scene.ts";

const APPLE = [
  "......kkkk..",
  ".....kggGGk.",
  "..kkkokggk..",
  ".kRRRoRRkkk.",
  "kRwwRRRRRRrk",
  "kRwRRRRRRRrk",
  "kRRRRRRRRRrk",
  "kRRRRRRRRRrk",
  "kRRRRRRRRrrk",
  ".kRRRRRRrrk.",
  "..krrrrrrk..",
  "...kkkkkk...",
];
const APPLE_LAYERS = Object.entries({
  R: Colour.lightRed,
  r: Colour.red,
  w: Colour.white,
  o: Colour.orange,
  g: Colour.green,
  G: Colour.lightGreen,
  k: Colour.black,
}).map(([letter, colour]) => ({
  colour,
  sprite: spriteFromArt(APPLE.map((row) => row.replaceAll(letter, "#"))),
}));

/** A walled garden, in which the worm glides from cell to cell. */
export const pixelSkin: Skin = {
  ink: { plain: Colour.lightGrey, bright: Colour.yellow, frame: Colour.orange },

  drawBoard(screen, { round, ghost, gaze, progress = 1 }) {
    const { board, worm, food } = round;
    const field = fieldOf(screen, board);
    drawGarden(screen, field, board);
    // A ghost whose recording has run out lies still.
    if (ghost) drawGhost(screen, field, ghost, ghost.steps === round.steps ? progress : 1);
    if (food !== undefined) drawApple(screen, cornerOf(field, board, food));
    // By the rules this apple is eaten already, but the head has yet to cover it.
    const isBiting = round.vacated === undefined && worm.length > 1 && progress < 0.75;
    if (isBiting) drawApple(screen, cornerOf(field, board, worm.head));
    drawWorm(screen, field, round, progress, gaze);
    drawWalls(screen, field, board);
  },
};

function drawApple(screen: Screen, { x, y }: Point): void {
  for (const { sprite, colour } of APPLE_LAYERS) screen.sprite(sprite, x, y, colour);
}
