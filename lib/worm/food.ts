import { Random } from "../replay/mod.ts";
import type { Board, Cell } from "./board.ts";
import type { Settings } from "./settings.ts";
import type { Worm } from "./worm.ts";

/** Finds a free cell for the next food, or none for now. It is asked again after each step. */
type FoodRule = (board: Board, worm: Worm, random: Random) => Cell | undefined;

/** The kata's first variation. Under either rule the first food lies in the centre. */
export const FOOD_RULES: Readonly<Record<Settings["food"], FoodRule>> = {
  centre: (board, worm) => worm.covers(board.centre) ? undefined : board.centre,

  random(board, worm, random) {
    // Each meal rolls its own dice. Two worms on one seed then find their tenth meal in the same
    // cell, however many rolls either needed for the ninth, which keeps a race fair.
    const dice = new Random(random.next());
    for (;;) {
      const cell = dice.below(board.cellCount);
      if (!worm.covers(cell)) return cell;
    }
  },
};
