import type { Cell } from "../board.ts";
import { NONE } from "./streets.ts";

export const UNREACHED = 1_000_000;

/**
 * Dijkstra's search for a map with just two prices: a step, and a step with a fixed toll. Offers
 * at either price arrive in order, so two plain queues do the work of a heap.
 */
export class Flood {
  readonly distance: Int32Array;
  readonly #near: Int32Array;
  /** Pairs of a cell and its distance. */
  readonly #far: Int32Array;
  #nearRead = 0;
  #nearWrite = 0;
  #farRead = 0;
  #farWrite = 0;

  constructor(cellCount: number) {
    this.distance = new Int32Array(cellCount);
    this.#near = new Int32Array(cellCount);
    this.#far = new Int32Array(4 * cellCount);
  }

  start(cell: Cell): void {
    this.distance.fill(UNREACHED);
    this.#nearRead =
      this.#nearWrite =
      this.#farRead =
      this.#farWrite =
        0;
    this.reach(cell, 0);
  }

  /** An unreached cell lies one step beyond the latest from `next`. */
  reach(cell: Cell, distance: number): void {
    this.distance[cell] = distance;
    this.#near[this.#nearWrite++] = cell;
  }

  /** The same, past a toll. A cheaper way may yet turn up. */
  offer(cell: Cell, distance: number): void {
    this.#far[this.#farWrite++] = cell;
    this.#far[this.#farWrite++] = distance;
  }

  /** The nearest cell not yet handed out, or `NONE`. */
  next(): Cell {
    const { distance } = this;
    const hasNear = this.#nearRead < this.#nearWrite;
    while (this.#farRead < this.#farWrite) {
      const cell = this.#far[this.#farRead];
      const offered = this.#far[this.#farRead + 1];
      if (hasNear && distance[this.#near[this.#nearRead]] < offered) break;
      this.#farRead += 2;
      if (distance[cell] !== UNREACHED) continue;
      distance[cell] = offered;
      return cell;
    }
    return hasNear ? this.#near[this.#nearRead++] : NONE;
  }
}
