import { signal } from "@preact/signals";
import type { Screen } from "../lib/c64/mod.ts";
import { type Outcome, type Playback, type Replay, Timeline } from "../lib/replay/mod.ts";
import { playSounds } from "./audio.ts";
import { runInBackground } from "./background.ts";

export const SPEEDS: readonly number[] = [0.25, 0.5, 1, 2, 4, 16, 64];

/** Any faster, and the sounds are only noise. */
const FASTEST_AUDIBLE = 4;

/** A replay being watched: all of the player except its buttons. */
export class ReplaySession {
  readonly outcome = signal<Outcome | null>(null);
  readonly failure = signal("");
  readonly playing = signal(false);
  readonly speed = signal(1);
  readonly position = signal(0);
  readonly caption = signal("");
  readonly #replay: Replay;
  #timeline: Timeline<Playback> | undefined;
  #seeking: AbortController | undefined;

  constructor(replay: Replay, outcome: Outcome | null) {
    this.#replay = replay;
    this.outcome.value = outcome;
  }

  /** Sets the game up at `position`, and works out the result if the server has not. */
  async open(position: number, play: boolean): Promise<void> {
    try {
      this.#timeline = new Timeline<Playback>(await runInBackground(this.#replay.start()));
      this.playing.value = play;
      await this.seek(position);
      this.outcome.value ??= await runInBackground(this.#replay.judge());
    } catch (error) {
      this.#fail(error);
    }
  }

  async seek(position: number): Promise<void> {
    if (!this.#timeline) return;
    this.#seeking?.abort();
    const { signal } = this.#seeking = new AbortController();
    this.position.value = Math.max(position, 0);
    try {
      await runInBackground(this.#timeline.seek(position), signal);
    } catch (error) {
      if (!signal.aborted) this.#fail(error);
    }
    if (signal.aborted) return;
    this.#seeking = undefined;
    this.#publish();
  }

  toggle(): void {
    if (!this.playing.value && this.#timeline?.current.finished) this.seek(0);
    this.playing.value = !this.playing.value;
  }

  stepBy(steps: number): void {
    this.playing.value = false;
    this.seek(this.position.value + steps);
  }

  /** Goes to the next or previous chapter, or else to the end or the start. */
  skip(direction: 1 | -1): void {
    const { chapters = [], length = 0 } = this.outcome.value ?? {};
    const now = this.position.value;
    this.playing.value = false;
    if (direction === 1) this.seek(chapters.find((start) => start > now) ?? length);
    else this.seek(chapters.findLast((start) => start < now) ?? 0);
  }

  changeSpeed(notches: number): void {
    this.speed.value = SPEEDS[SPEEDS.indexOf(this.speed.value) + notches] ?? this.speed.value;
  }

  stepMs(): number {
    const playback = this.#timeline?.current;
    if (!playback || playback.finished || !this.playing.value || this.#seeking) return Infinity;
    return playback.stepMs / this.speed.value;
  }

  step(offsetMs: number): void {
    try {
      const sounds = this.#timeline!.step();
      if (this.speed.value <= FASTEST_AUDIBLE) playSounds(sounds, offsetMs);
    } catch (error) {
      this.#fail(error);
    }
  }

  draw(screen: Screen, fraction: number): void {
    this.#timeline?.current.draw(screen, fraction);
    this.#publish();
  }

  #publish(): void {
    if (!this.#timeline || this.#seeking) return;
    const { position, caption, finished } = this.#timeline.current;
    this.position.value = position;
    this.caption.value = caption;
    if (finished) this.playing.value = false;
  }

  #fail(error: unknown): void {
    this.playing.value = false;
    this.failure.value = error instanceof Error ? error.message : String(error);
  }
}
