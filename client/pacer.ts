/** Something that moves in fixed steps. */
export interface Stepped {
  /** How long the next step takes; Infinity while paused or waiting. */
  stepMs(): number;
  /** Takes one step, due `offsetMs` after the previous frame. That keeps its sound in time. */
  step(offsetMs: number): void;
}

/** After a longer stall the game carries on, and does not rush to catch up. */
const MAX_FRAME_MS = 100;

/** Turns frames of any length into fixed steps, so that every screen gives the same pace. */
export class Pacer {
  readonly #game: Stepped;
  #owedMs = 0;

  constructor(game: Stepped) {
    this.#game = game;
  }

  /** Takes the steps that fall due in this frame, and returns how far (0 to 1) the next one is. */
  frame(elapsedMs: number, outOfTime: () => boolean = () => false): number {
    const frameMs = Math.min(elapsedMs, MAX_FRAME_MS);
    this.#owedMs += frameMs;
    for (let stepMs = this.#game.stepMs(); stepMs !== Infinity; stepMs = this.#game.stepMs()) {
      if (this.#owedMs < stepMs) return this.#owedMs / stepMs;
      this.#owedMs -= stepMs;
      this.#game.step(Math.max(frameMs - this.#owedMs, 0));
      if (outOfTime()) break;
    }
    this.#owedMs = 0;
    return 0;
  }
}
