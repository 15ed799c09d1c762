import type { Cell } from "../board.ts";
import { type Move, NONE, type Streets } from "./streets.ts";

/**
 * The worm laid on the street map, with its segments numbered from 0 at the tail.
 *
 * It knows the one rule that keeps the autopilot alive: come back to a landmark only through the
 * junction by which you last left it. The blocks that such a body touches form a tree, and so do
 * its corners. The two can always be grown into trees that span the board, and the street between
 * them is then a tour of every cell that begins with the body. docs/worm.md has the argument.
 */
export class Trail {
  readonly streets: Streets;
  /** By cell: the segment on it. */
  readonly segmentAt: Int32Array;
  /** By landmark: the newest segment that touches it. */
  readonly lastTouch: Int32Array;
  head: Cell = NONE;
  length = 0;

  constructor(streets: Streets) {
    this.streets = streets;
    this.segmentAt = new Int32Array(streets.cellCount);
    this.lastTouch = new Int32Array(streets.landmarkCount);
  }

  /** Starts again with a worm on these cells, from tail to head. */
  lay(cells: readonly Cell[]): void {
    this.segmentAt.fill(NONE);
    this.lastTouch.fill(NONE);
    this.length = 0;
    for (const cell of cells) this.extend(cell);
  }

  /** Moves the head on, and leaves the tail where it is. */
  extend(cell: Cell): void {
    const { block, corner } = this.streets;
    this.segmentAt[cell] = this.lastTouch[block[cell]] = this.lastTouch[corner[cell]] = this.length;
    this.head = cell;
    this.length++;
  }

  /** The segment with which this move would close a loop against the rule, if any. */
  loopClosedBy(move: Move): number {
    const landmark = this.streets.landmark[move];
    if (landmark === NONE) return NONE;
    const touch = this.lastTouch[landmark];
    return touch === this.segmentAt[this.streets.rival[move]] ? NONE : touch;
  }

  /** The cells that the head can enter now, within the rule. Only a full board has none. */
  safeCells(): Cell[] {
    return [2 * this.head, 2 * this.head + 1].flatMap((move) => {
      const cell = this.streets.target[move];
      const isFree = cell !== NONE && this.segmentAt[cell] === NONE;
      return isFree && this.loopClosedBy(move) === NONE ? [cell] : [];
    });
  }
}
