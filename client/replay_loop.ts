import { complete } from "../lib/pool/mod.ts";
import type { Playback, Replay } from "../lib/replay/mod.ts";
import type { Clocked } from "./clock.ts";
import type { Display } from "./display.ts";
import { prefersStillness } from "./motion.ts";

const INTERVAL_MS = 3000;

/** Plays a short replay over and over. It is opened at the first frame, so never on the server. */
export class ReplayLoop implements Clocked {
  readonly #open: () => Replay;
  readonly #from: number;
  readonly #display: Display;
  #replay: Replay | undefined;
  #playback: Playback | undefined;

  constructor(open: () => Replay, from: number, display: Display) {
    this.#open = open;
    this.#from = from;
    this.#display = display;
  }

  stepMs(): number {
    if (!this.#playback || prefersStillness()) return Infinity;
    return this.#playback.finished ? INTERVAL_MS : this.#playback.stepMs;
  }

  step(): void {
    if (this.#playback!.finished) this.#playback = undefined;
    else this.#playback!.step();
  }

  draw(): void {
    if (this.#playback && prefersStillness()) return;
    const replay = this.#replay ??= this.#open();
    const playback = this.#playback ??= complete(replay.start());
    while (playback.position < this.#from) playback.step();
    this.#display.paint(replay.screenSize, (screen) => playback.draw(screen, 0));
  }
}
