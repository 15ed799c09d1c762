import type { Cell } from "../board.ts";
import { NONE } from "./streets.ts";
import type { Trail } from "./trail.ts";

export const UNREACHABLE = 0x3fffffff;

/**
 * How far each cell is from the food, for a worm that will eat on a given step. A later meal opens
 * more ways, since more of the tail has gone. It is a guide: it doesn't see a route meet itself.
 */
export class Approach {
  readonly distance: Int32Array;
  readonly #trail: Trail;
  readonly #queue: Int32Array;

  constructor(trail: Trail) {
    this.#trail = trail;
    this.distance = new Int32Array(trail.streets.cellCount);
    this.#queue = new Int32Array(trail.streets.cellCount);
  }

  /** The first step on which the food might be eaten. */
  soonestMeal(food: Cell): number {
    const { head, length, streets } = this.#trail;
    // With the whole body gone, this is the plain distance by street.
    this.measure(food, length + streets.cellCount, head);
    let early = this.distance[head];
    let late = early;
    for (let stride = 8; !this.#reaches(food, late); stride *= 2) {
      early = late + 4;
      late += stride;
    }
    // Any two routes between the same cells differ by a multiple of 4 steps, lay-bys aside.
    while (early < late) {
      const middle = early + ((late - early) >> 3 << 2);
      if (this.#reaches(food, middle)) late = middle;
      else early = middle + 4;
    }
    return late;
  }

  /** Fills `distance`, searching backwards from the food. It may stop once it finds `goal`. */
  measure(food: Cell, mealStep: number, goal: Cell = NONE): void {
    const { distance } = this;
    const trail = this.#trail;
    const { segmentAt, streets: { entrances } } = trail;
    const queue = this.#queue;
    const tailAtMeal = mealStep - 1;
    distance.fill(UNREACHABLE);
    distance[queue[0] = food] = 0;
    for (let read = 0, write = 1; read < write; read++) {
      const cell = queue[read];
      if (cell === goal) return;
      const step = mealStep - distance[cell];
      if (step <= 0 || segmentAt[cell] >= step) continue;
      for (let i = 2 * cell; i < 2 * cell + 2; i++) {
        const move = entrances[i];
        if (move === NONE || distance[move >> 1] !== UNREACHABLE) continue;
        if (trail.loopClosedBy(move) >= tailAtMeal) continue;
        distance[queue[write++] = move >> 1] = distance[cell] + 1;
      }
    }
  }

  #reaches(food: Cell, mealStep: number): boolean {
    this.measure(food, mealStep, this.#trail.head);
    return this.distance[this.#trail.head] <= mealStep;
  }
}
