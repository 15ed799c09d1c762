import { PAL_CLOCK, type SidWrite, type Sound } from "../sound.ts";
import { BLOCK, checkWrite, FULL_SCALE, Sid } from "./chip.ts";
import { Resampler } from "./resampler.ts";

const LOWEST_RATE = 8_000;
const HIGHEST_RATE = 768_000;
/** Leaves room for the filter's resonance. */
const LOUDNESS = 0.8;
/** The capacitor between the chip and the C64's audio socket. */
const HIGH_PASS_HZ = 16;
/** After this much silence the chip is left alone, so that a quiet page costs no battery. */
const CYCLES_BEFORE_SLEEP = PAL_CLOCK / 2;

/** A SID at volume 15 that plays sounds on time, and gives samples at a sound card's rate. */
export class SidPlayer {
  readonly #chip = new Sid();
  readonly #resampler: Resampler;
  readonly #cyclesPerSample: number;
  readonly #highPassRate: number;
  readonly #block = new Int32Array(BLOCK);
  /** In order, with cycles counted from the player's start. */
  readonly #pending: SidWrite[] = [];
  /** Samples made beyond the end of the last output. */
  readonly #spare: number[] = [];
  #output: Float32Array = new Float32Array(0);
  #filled = 0;
  #cycle = 0;
  #sleepsAt = 0;
  #offset = 0;

  constructor(sampleRate: number) {
    if (!(sampleRate >= LOWEST_RATE && sampleRate <= HIGHEST_RATE)) {
      throw new RangeError(
        `The sample rate must be from ${LOWEST_RATE} to ${HIGHEST_RATE} Hz, not ${sampleRate}`,
      );
    }
    this.#resampler = new Resampler(sampleRate);
    this.#cyclesPerSample = PAL_CLOCK / sampleRate;
    this.#highPassRate = 2 * Math.PI * HIGH_PASS_HZ / sampleRate;
    this.#chip.write(24, 15);
  }

  /** Starts a sound `delayMs` after the last sample rendered. */
  play(sound: Sound, delayMs: number = 0): void {
    const writes = sound.map(({ cycle, register, value }) => {
      checkWrite(register, value);
      const wait = Math.round(cycle + delayMs * PAL_CLOCK / 1000);
      if (!Number.isFinite(wait)) throw new RangeError(`A sound cannot start at cycle ${wait}`);
      return { cycle: this.#cycle + wait, register, value };
    });
    for (const write of writes) this.#pending.push(write);
    this.#pending.sort((a, b) => a.cycle - b.cycle);
  }

  /** Fills `output` with the next samples, from -1 to 1. */
  render(output: Float32Array): void {
    if (this.#pending.length === 0 && this.#cycle >= this.#sleepsAt) return void output.fill(0);
    this.#output = output;
    this.#filled = 0;
    while (this.#spare.length > 0 && this.#filled < output.length) {
      output[this.#filled++] = this.#spare.shift()!;
    }
    while (this.#filled < output.length) {
      const wanted = Math.ceil((output.length - this.#filled) * this.#cyclesPerSample);
      const cycles = Math.min(wanted, BLOCK, this.#writeWhatIsDue());
      this.#chip.clock(cycles, this.#block);
      this.#resampler.feed(this.#block, cycles, this.#emit);
      this.#cycle += cycles;
      if (!this.#chip.silent) this.#sleepsAt = this.#cycle + CYCLES_BEFORE_SLEEP;
    }
  }

  /** Returns the cycles until the next write. */
  #writeWhatIsDue(): number {
    const pending = this.#pending;
    while (pending.length > 0 && pending[0].cycle <= this.#cycle) {
      const { register, value } = pending.shift()!;
      this.#chip.write(register, value);
      this.#sleepsAt = this.#cycle + CYCLES_BEFORE_SLEEP;
    }
    return pending.length > 0 ? pending[0].cycle - this.#cycle : Infinity;
  }

  readonly #emit = (level: number): void => {
    const centred = level * (LOUDNESS / FULL_SCALE) - this.#offset;
    this.#offset += this.#highPassRate * centred;
    const sample = Math.max(-1, Math.min(1, centred));
    if (this.#filled < this.#output.length) this.#output[this.#filled++] = sample;
    else this.#spare.push(sample);
  };
}
