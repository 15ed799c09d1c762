import { DEFAULT_SETTINGS, drawScene, LiveRound, screenSizeOf } from "../../lib/worm/mod.ts";
import type { Clocked } from "../clock.ts";
import type { Display } from "../display.ts";
import { prefersStillness } from "../motion.ts";
import { randomSeed } from "../seed.ts";

const SETTINGS = { ...DEFAULT_SETTINGS, width: 16, height: 10 };
const STEP_MS = 75;
const APPLAUSE_MS = 3000;
/** A worm worth looking at from the first frame, which under reduced motion is the only one. */
const OPENING_LENGTH = 22;

/** The attract mode: the autopilot fills a board in silence, and starts again. */
export class Demo implements Clocked {
  readonly #display: Display;
  #live: LiveRound | undefined;

  constructor(display: Display) {
    this.#display = display;
  }

  stepMs(): number {
    if (!this.#live || prefersStillness()) return Infinity;
    return this.#live.canStep ? STEP_MS : APPLAUSE_MS;
  }

  step(): void {
    if (this.#live!.canStep) this.#live!.step();
    else this.#live = undefined;
  }

  draw(fraction: number): void {
    if (this.#live && prefersStillness()) return;
    const { round } = this.#live ??= grownWorm();
    const progress = round.ending || prefersStillness() ? 1 : fraction;
    this.#display.paint(screenSizeOf(SETTINGS), (screen) => drawScene(screen, { round, progress }));
  }
}

function grownWorm(): LiveRound {
  const live = new LiveRound({ settings: SETTINGS, seed: randomSeed(), autopilot: true });
  while (live.round.worm.length < OPENING_LENGTH) live.step();
  return live;
}
