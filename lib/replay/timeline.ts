import type { Sound } from "../c64/mod.ts";
import type { Work } from "../pool/mod.ts";

/** What a timeline needs of a game in progress. Every `Playback` is one. */
export interface Steppable<Self, Report = readonly Sound[]> {
  readonly position: number;
  readonly finished: boolean;
  step(): Report;
  clone(): Self;
}

const MAX_KEYFRAMES = 64;
const STEPS_PER_SLICE = 1024;

/**
 * Lets a game that only steps forwards go to any step. It keeps copies at even intervals and plays
 * on from the nearest. When there are too many it drops every other one, so memory stays flat.
 */
export class Timeline<State extends Steppable<State, Report>, Report = readonly Sound[]> {
  #current: State;
  #keyframes: State[];
  #interval = 256;

  /** Takes over `start`, which must be at position 0. */
  constructor(start: State) {
    this.#current = start;
    this.#keyframes = [start.clone()];
  }

  /** The game at the present position. Look at it, but move it only through the timeline. */
  get current(): State {
    return this.#current;
  }

  step(): Report {
    const report = this.#current.step();
    if (this.#current.position === this.#keyframes.length * this.#interval) this.#keep();
    return report;
  }

  /** Goes to `position`, or to the end if the game is shorter. */
  *seek(position: number): Work<void> {
    const index = Math.min(Math.floor(position / this.#interval), this.#keyframes.length - 1);
    const keyframe = this.#keyframes[Math.max(index, 0)];
    if (position < this.#current.position || keyframe.position > this.#current.position) {
      this.#current = keyframe.clone();
    }
    while (this.#current.position < position && !this.#current.finished) {
      this.step();
      if (this.#current.position % STEPS_PER_SLICE === 0) yield;
    }
  }

  #keep(): void {
    this.#keyframes.push(this.#current.clone());
    if (this.#keyframes.length <= MAX_KEYFRAMES) return;
    this.#keyframes = this.#keyframes.filter((_, i) => i % 2 === 0);
    this.#interval *= 2;
  }
}
