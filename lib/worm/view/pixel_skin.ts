import { Colour, type Screen } from "../../c64/mod.ts";
import type { Point } from "../direction.ts";
import { APPLE, drawArt } from "./art.ts";
import { drawSoil, drawWalls } from "./garden.ts";
import { drawGhost, drawWorm } from "./pixel_worm.ts";
import { fieldOf, middleOf, type Skin } from "./scene.ts";

const CRUMBS = [[3, 1], [1, 3], [-2, 3], [-3, -1], [-1, -3], [2, -3]];

/** A walled garden, in which the worm glides from cell to cell. */
export const pixelSkin: Skin = {
  ink: { plain: Colour.lightGrey, bright: Colour.yellow, frame: Colour.orange },

  drawBoard(screen, { round, ghost, gaze, progress = 1 }) {
    const { board, worm, food } = round;
    const field = fieldOf(screen, board);
    drawSoil(screen, field, board);
    // A ghost whose recording has run out lies still.
    if (ghost) drawGhost(screen, field, ghost, ghost.steps === round.steps ? progress : 1);
    if (food !== undefined) drawArt(screen, APPLE, middleOf(field, board, food));

    // By the rules this apple is eaten already, but the head has yet to cover it.
    const isBiting = round.vacated === undefined && worm.length > 1 && progress < 1;
    const bite = middleOf(field, board, worm.head);
    if (isBiting && progress < 0.7) drawArt(screen, APPLE, bite);
    drawWorm(screen, field, round, { progress, gaze, isBiting });
    if (isBiting) drawCrumbs(screen, bite, progress);
    drawWalls(screen, field, board);
  },
};

function drawCrumbs(screen: Screen, { x, y }: Point, progress: number): void {
  const reach = 1.5 + 2.2 * progress;
  CRUMBS.forEach(([dx, dy], i) => {
    const colour = i % 2 === 0 ? Colour.white : Colour.lightRed;
    screen.fill(Math.round(x + dx * reach) - 1, Math.round(y + dy * reach) - 1, 2, 2, colour);
  });
}
