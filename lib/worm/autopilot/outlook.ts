import { Flood, UNREACHED } from "./flood.ts";
import type { Route } from "./scout.ts";
import { NONE } from "./streets.ts";
import { Trail } from "./trail.ts";

// In steps. A regression of later meals' lengths on a dozen features of the board kept these three.
const REMOTENESS_WEIGHT = 1.6;
const LANDMARK_WEIGHT = 3;
const EDGE_WEIGHT = 0.8;

const LOOP_TOLL = 32;
/** A loop that opens this soon after it is closed is taken to be no obstacle. */
const LOOP_GRACE = 4;

/** Judges a route by the steps that it takes now, and those that it will cost at later meals. */
export class Outlook {
  readonly #body: Trail;
  readonly #trail: Trail;
  readonly #flood: Flood;

  constructor(body: Trail) {
    this.#body = body;
    this.#trail = new Trail(body.streets);
    this.#flood = new Flood(body.streets.cellCount);
  }

  /** Infinity as soon as it is plain that the cost is above `limit`. */
  costOf(route: Route, limit: number): number {
    this.#trail.copy(this.#body);
    for (const cell of route) this.#trail.extend(cell);
    const tail = route.length - 1;
    const cost = route.length + this.#clutter(tail);
    if (cost > limit) return Infinity;
    return cost + REMOTENESS_WEIGHT * this.#remoteness(tail, (limit - cost) / REMOTENESS_WEIGHT);
  }

  /** The root mean square of the distance to the next food, wherever it may fall. */
  #remoteness(tail: number, limit: number): number {
    const trail = this.#trail;
    const flood = this.#flood;
    const { segmentAt, streets: { target, cellCount } } = trail;
    const { distance } = flood;
    const freeCells = cellCount - (trail.length - tail);
    const squaresLimit = limit * limit * freeCells;
    let unseen = freeCells;
    let squares = 0;

    flood.start(trail.head);
    for (let cell = flood.next(); cell !== NONE && unseen > 0; cell = flood.next()) {
      const step = distance[cell] + 1;
      if (step > freeCells) break;
      if (segmentAt[cell] < tail) {
        const square = distance[cell] * distance[cell];
        if (squares + unseen * square > squaresLimit) return Infinity;
        squares += square;
        unseen--;
      }
      for (let move = 2 * cell; move < 2 * cell + 2; move++) {
        const to = target[move];
        if (to === NONE || distance[to] !== UNREACHED || segmentAt[to] >= tail + step) continue;
        if (trail.loopClosedBy(move) + 2 <= tail + step + LOOP_GRACE) flood.reach(to, step);
        else flood.offer(to, step + LOOP_TOLL);
      }
    }
    // A safe walk reaches any food within as many steps as there are free cells.
    return Math.sqrt((squares + unseen * freeCells * freeCells) / Math.max(freeCells, 1));
  }

  /** How many landmarks and edge cells the body holds, each by how long it will hold it. */
  #clutter(tail: number): number {
    const { lastTouch, segmentAt, length, streets: { edgeCells } } = this.#trail;
    let landmarks = 0;
    let edge = 0;
    for (let i = 0; i < lastTouch.length; i++) landmarks += Math.max(lastTouch[i] - tail, 0);
    for (let i = 0; i < edgeCells.length; i++) edge += Math.max(segmentAt[edgeCells[i]] - tail, 0);
    return (LANDMARK_WEIGHT * landmarks + EDGE_WEIGHT * edge) / (length - tail);
  }
}
