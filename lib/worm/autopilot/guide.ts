import type { Cell } from "../board.ts";
import { Flood, UNREACHED } from "./flood.ts";
import { NONE } from "./streets.ts";
import type { Trail } from "./trail.ts";

/**
 * How far each cell is from the food, for a worm that means to eat on a given step. A later meal
 * opens more ways, since more of the tail has gone. It only advises: safety does not rest on it.
 */
export class Guide {
  food: Cell = NONE;
  mealStep = 0;
  readonly distance: Int32Array;
  /** By cell: the most snug moves on any shortest way from there. */
  readonly snugness: Int32Array;
  readonly #body: Trail;
  readonly #flood: Flood;

  constructor(body: Trail) {
    this.#body = body;
    this.#flood = new Flood(body.streets.cellCount);
    this.distance = this.#flood.distance;
    this.snugness = new Int32Array(body.streets.cellCount);
  }

  /** `loopToll` is the price of a move that the worm can make only after filling a pocket. */
  survey(food: Cell, mealStep: number, loopToll: number): void {
    this.food = food;
    this.mealStep = mealStep;
    const { distance, snugness } = this;
    const [body, flood] = [this.#body, this.#flood];
    const { entrances } = body.streets;
    const tailAtMeal = mealStep - 1;

    snugness.fill(0);
    flood.start(food);
    for (let cell = flood.next(); cell !== NONE; cell = flood.next()) {
      const further = distance[cell] + 1;
      const stillCovered = body.segmentAt[cell] >= Math.max(mealStep - distance[cell], 0);
      if (stillCovered) continue;
      for (let i = 2 * cell; i < 2 * cell + 2; i++) {
        const move = entrances[i];
        const from = move >> 1;
        if (move === NONE || distance[from] < further) continue;
        if (body.loopClosedBy(move) >= tailAtMeal) {
          flood.offer(from, further + loopToll);
          continue;
        }
        if (distance[from] === UNREACHED) flood.reach(from, further);
        const snug = snugness[cell] + (body.isSnug(move, tailAtMeal) ? 1 : 0);
        if (snug > snugness[from]) snugness[from] = snug;
      }
    }
  }
}
