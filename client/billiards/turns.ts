import {
  CENTRE_TIP,
  impactSounds,
  jingleBeat,
  type Level,
  lineUp,
  listenTo,
  type Machine,
  type Shot,
  type View,
} from "../../lib/billiards/mod.ts";
import { PAL_CLOCK, type Sound } from "../../lib/c64/mod.ts";
import type { Adviser } from "./adviser.ts";
import { AIM_CYCLES, Cue } from "./cue.ts";
import type { Sitting } from "./sitting.ts";

/** What the turns need from the page. */
export interface Surroundings {
  readonly advise: Adviser;
  /** The computer's level, if it is player 2. */
  opponent(): Level | null;
  play(sounds: readonly Sound[], delayMs?: number): void;
  /** The record has changed. */
  keep(): void;
}

type Phase =
  | { readonly kind: "aiming"; readonly cue: Cue; hint?: Shot }
  | { readonly kind: "rolling"; readonly shot?: Shot; hurried: boolean }
  | { readonly kind: "thinking"; readonly asking: AbortController }
  | { readonly kind: "lining up"; readonly shot: Shot; steps: number }
  | { readonly kind: "lingering" | "over"; steps: number };

const HURRY = 5;

// In steps of AIM_CYCLES, about a hundredth of a second.
const LINE_UP_STEPS = 110;
const LINGER_STEPS = 217;
const STEPS_TO_SEE_THE_RESULT = 60;
const BLINKING_STEPS = 330;

/** The course of a frame in time: whose turn it is, rolling balls, retries, hints and the computer. */
export class Turns {
  readonly sitting: Sitting;
  /** Replaces the news until the next shot. */
  notice: string | undefined;
  readonly #surroundings: Surroundings;
  #phase: Phase = { kind: "rolling", hurried: false };
  #retry: Machine | undefined;

  constructor(sitting: Sitting, surroundings: Surroundings) {
    this.sitting = sitting;
    this.#surroundings = surroundings;
    this.begin();
  }

  get phase(): Phase["kind"] {
    return this.#phase.kind;
  }

  /** The shot being prepared, while it is a person's turn. */
  get cue(): Cue | undefined {
    return this.#phase.kind === "aiming" ? this.#phase.cue : undefined;
  }

  get retrying(): boolean {
    return this.#retry !== undefined;
  }

  get canRetry(): boolean {
    const waiting = this.phase === "aiming" || this.phase === "lingering";
    return waiting && !this.sitting.daily && this.sitting.frame.standing.shots > 0;
  }

  get canHint(): boolean {
    const solo = this.sitting.frame.setup.rules.players === 1;
    return solo && this.phase === "aiming" && !this.sitting.daily && !this.retrying;
  }

  get hinted(): boolean {
    return this.#phase.kind === "aiming" && this.#phase.hint !== undefined;
  }

  /** Whether fire may start the next frame. A stray press must not cost a result, least of all the day's. */
  get resultSeen(): boolean {
    if (this.sitting.daily) return false;
    return this.#phase.kind === "over" && this.#phase.steps >= STEPS_TO_SEE_THE_RESULT;
  }

  /** The parts of the picture that depend on the phase. */
  get view(): Partial<View> & Pick<View, "power" | "tip"> {
    const phase = this.#phase;
    const { machine, setup } = this.sitting.frame;
    const still = { power: 0, tip: CENTRE_TIP, retry: this.#retry, notice: this.notice };
    switch (phase.kind) {
      case "aiming": {
        const { power, tip, pickingTip, machine: { crosshair: aim } } = phase.cue;
        return { ...still, aim, power, tip, pickingTip, suggestedPower: phase.hint?.speed };
      }
      case "rolling": {
        const { speed = 0, tip = CENTRE_TIP } = phase.shot ?? {};
        return { ...still, power: speed, tip, notice: this.notice ?? "" };
      }
      case "lining up":
        return { ...still, ...lineUp(machine, phase.shot, phase.steps / LINE_UP_STEPS) };
      case "thinking":
        return { ...still, readout: "Thinking" };
      default: {
        const note = Math.floor(phase.steps * AIM_CYCLES / jingleBeat(setup.rules.players));
        const blink = phase.kind === "over" && phase.steps < BLINKING_STEPS && note % 2 === 1;
        return { ...still, blink, announcing: phase.kind === "over" };
      }
    }
  }

  /** Takes up whatever the frame now calls for, and drops any retry or question to the computer. */
  begin(): void {
    const { machine, standing } = this.sitting.frame;
    const level = standing.player === 1 ? this.#surroundings.opponent() : null;
    this.#retry = this.notice = undefined;
    if (machine.moving) this.#enter({ kind: "rolling", hurried: false });
    else if (standing.over) this.#enter({ kind: "over", steps: 0 });
    else if (level && !this.sitting.full) this.#ask(level, (shot) => this.#lineUp(shot));
    else this.#aim();
  }

  /** Ends any thinking, before these turns are thrown away. */
  close(): void {
    if (this.#phase.kind === "thinking") this.#phase.asking.abort();
  }

  stepMs(): number {
    const phase = this.#phase;
    const cycles = phase.kind === "rolling"
      ? (this.#retry ?? this.sitting.frame.machine).tickCycles / (phase.hurried ? HURRY : 1)
      : AIM_CYCLES;
    return cycles * 1000 / PAL_CLOCK;
  }

  step(offsetMs: number): void {
    const phase = this.#phase;
    if (phase.kind === "rolling") return this.#roll(offsetMs);
    if (!("steps" in phase)) return;
    phase.steps++;
    if (phase.kind === "lingering" && phase.steps >= LINGER_STEPS) this.begin();
    if (phase.kind === "lining up" && phase.steps >= LINE_UP_STEPS) {
      this.sitting.mark("computer");
      this.shoot(phase.shot);
    }
  }

  shoot(shot: Shot): void {
    const { sitting } = this;
    if (this.#retry) {
      this.#retry.shoot(shot.speed, shot.tip);
    } else if (sitting.full) {
      this.#aim();
      this.notice = "This frame is as long as a link can hold.";
      return;
    } else {
      this.notice = undefined;
      this.#surroundings.play(listenTo(sitting.frame, () => sitting.shoot(shot)));
      this.#surroundings.keep();
    }
    this.#enter({ kind: "rolling", shot, hurried: false });
  }

  /** Cuts short what there is only to watch. */
  hurry(): void {
    if (this.#phase.kind === "rolling") this.#phase.hurried = true;
    if (this.#phase.kind === "lingering") this.begin();
  }

  /** The original's W: the last shot once more, for practice. While aiming one, it goes back. */
  retry(): void {
    if (!this.canRetry) return;
    if (this.#retry && this.phase === "aiming") return this.begin();
    this.#retry = this.sitting.frame.machine.clone();
    this.#retry.rewind();
    this.sitting.mark("retries");
    this.#surroundings.keep();
    const cue = this.#aim();
    cue.pinned = true;
    cue.tip = this.sitting.lastShot?.tip ?? CENTRE_TIP;
    this.notice = "Retry: this shot does not count.";
  }

  /** Lines up the computer's best shot. Asked again, it plays that shot. */
  hint(): void {
    if (this.#phase.kind !== "aiming" || !this.canHint) return;
    if (this.#phase.hint) return this.#lineUp(this.#phase.hint);
    this.#ask("hard", (hint) => {
      const cue = this.#aim(hint);
      cue.machine.aimAt(hint.aim.x, hint.aim.y);
      cue.tip = hint.tip ?? CENTRE_TIP;
      cue.pinned = true;
      this.notice = `Hint: this aim, at power ${hint.speed}.`;
      this.sitting.mark("hints");
      this.#surroundings.keep();
    });
  }

  #enter(phase: Phase): void {
    this.close();
    this.#phase = phase;
  }

  #aim(hint?: Shot): Cue {
    const cue = new Cue(this.#retry ?? this.sitting.frame.machine);
    this.#enter({ kind: "aiming", cue, hint });
    return cue;
  }

  #lineUp(shot: Shot): void {
    this.#enter({ kind: "lining up", shot, steps: 0 });
  }

  #ask(level: Level, use: (shot: Shot) => void): void {
    const asking = new AbortController();
    this.#enter({ kind: "thinking", asking });
    this.#surroundings.advise(this.sitting.code, level, asking.signal).then(
      (shot) => asking.signal.aborted || use(shot),
      () => {
        if (asking.signal.aborted) return;
        this.#aim();
        this.notice = "The computer could not start. Take this shot yourself.";
      },
    );
  }

  #roll(offsetMs: number): void {
    const { frame } = this.sitting;
    const retry = this.#retry;
    const sounds = retry
      ? impactSounds(retry.tick(), retry)
      : listenTo(frame, () => frame.advance(1));
    this.#surroundings.play(sounds, offsetMs);
    if ((retry ?? frame.machine).moving) return;
    if (retry) this.#enter({ kind: "lingering", steps: 0 });
    else this.begin();
  }
}
