import type { Settings } from "../../settings.ts";
import { type Body, when } from "../builder/control.ts";
import {
  add,
  below,
  equal,
  type I32,
  memory32,
  multiply,
  type Place,
  remainder,
  select,
  subtract,
} from "../builder/values.ts";
import { SEAT } from "../layout.ts";
import type { Core } from "./core.ts";

/** Where a loop keeps the state of the warrior whose turn it is. */
export interface PlayerState {
  readonly seat: I32;
  /** The queue entry of the running process. The loop moves it on after the turn. */
  readonly head: I32;
  readonly tail: Place;
  /** What to add to `head` and `tail` to make addresses of them. */
  readonly queueOffset: number;
  /** Leaves the loop, when the warrior has no process left. */
  readonly lose: Body;
}

/** Code that reaches a warrior's process queue and P-space. */
export class Player {
  readonly #core: Core;
  readonly #settings: Settings;
  readonly #state: PlayerState;
  readonly #entryBytes: number;

  constructor(core: Core, settings: Settings, state: PlayerState) {
    this.#core = core;
    this.#settings = settings;
    this.#state = state;
    this.#entryBytes = core.layout.numberBytes;
  }

  /** The address of the cell that runs this turn. */
  get oldestProcess(): I32 {
    return this.#core.number(this.#state.head, this.#state.queueOffset);
  }

  queue(cell: I32): Body {
    const { tail, queueOffset } = this.#state;
    return [this.#core.number(tail, queueOffset).set(cell), tail.set(add(tail, this.#entryBytes))];
  }

  queueIfRoom(cell: I32): Body {
    const { head, tail } = this.#state;
    const limit = (this.#settings.maxProcesses + 1) * this.#entryBytes;
    return when(below(subtract(tail, head), limit), this.queue(cell));
  }

  endProcess(): Body {
    const { head, tail, lose } = this.#state;
    return when(equal(subtract(tail, head), this.#entryBytes), lose);
  }

  /** P-space holds plain numbers, not stored ones. */
  pSpaceCell(number: I32): Place {
    const { seat } = this.#state;
    const index = remainder(this.#core.plain(number), this.#settings.pSpaceSize);
    const shared = add(memory32(seat, SEAT.pSpace), multiply(index, 4));
    return memory32(select(index, shared, add(seat, SEAT.privateCell)), 0);
  }
}
