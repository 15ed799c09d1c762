import type { Size } from "../../c64/mod.ts";
import type { Cell } from "../board.ts";
import { Approach } from "./approach.ts";
import { Streets } from "./streets.ts";
import { Trail } from "./trail.ts";

/** Finds routes that leave the worm within the rule of `Trail`. */
export class Planner {
  readonly #trail: Trail;
  readonly #approach: Approach;

  constructor(size: Size) {
    this.#trail = new Trail(new Streets(size));
    this.#approach = new Approach(this.#trail);
  }

  /** The cells from here to the food, or a single step while there is none. */
  plan(worm: readonly Cell[], food: Cell | undefined): Cell[] {
    const trail = this.#trail;
    trail.lay(worm);
    if (food === undefined) return trail.safeCells().slice(0, 1);
    const { distance } = this.#approach;
    this.#approach.measure(food, this.#approach.soonestMeal(food));
    const route: Cell[] = [];
    while (trail.head !== food) {
      trail.extend(trail.safeCells().sort((a, b) => distance[a] - distance[b])[0]);
      route.push(trail.head);
    }
    return route;
  }
}
