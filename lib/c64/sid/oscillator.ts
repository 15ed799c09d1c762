import { Waveform } from "../sound.ts";

const SYNC = 2;
const RING = 4;
const TEST = 8;
const PHASE_MASK = 0xffffff;
const TOP_BIT = 0x800000;
const NOISE_CLOCK_BIT = 0x080000;
const NOISE_AFTER_TEST = 0x7ffffe;
/** The 6581's silence is not the middle of its wave, which is why its notes thump. */
export const WAVE_ZERO = 0x380;
/** More cycles than any run, as a small integer. */
const NEVER = 2 ** 24;

/**
 * A voice's accumulator and waveforms. It works in runs of cycles between sync resets, in which
 * every accumulator is a straight line, so it can jump ahead where nobody listens.
 */
export class Oscillator {
  /** The voice that syncs and ring-modulates this one. */
  source: Oscillator = this;
  frequency = 0;
  pulseWidth = 0;
  /** The latest 12-bit output. With no waveform selected it lingers. */
  wave = 0;
  #control = 0;
  /** The accumulator at the start of the current run. */
  #phase = 0;
  #noise = NOISE_AFTER_TEST;

  set control(control: number) {
    this.#control = control;
    if (control & TEST) [this.#phase, this.#noise] = [0, NOISE_AFTER_TEST];
  }

  /** The cycles up to and including the one in which sync resets the accumulator. */
  get cyclesToReset(): number {
    return this.#control & SYNC ? this.source.#cyclesToRise(TOP_BIT, 0) : NEVER;
  }

  /** Adds the run's cycles `from` to `to`, at one envelope level, to `bus` after index `start`. */
  mixInto(bus: Int32Array, start: number, from: number, to: number, level: number): void {
    if (!(this.#control & Waveform.noise)) {
      this.#skipNoise(from, to);
      const steady = this.#control < Waveform.triangle ? this.wave : 0xfff;
      return this.#mixSteady(bus, start, level === 0 ? to - 1 : from, to, level, steady);
    }
    while (from < to) {
      if (this.#cyclesToRise(NOISE_CLOCK_BIT, from) === 1) this.#shiftNoise();
      const until = Math.min(to, from + this.#cyclesToRise(NOISE_CLOCK_BIT, from + 1));
      this.#mixSteady(bus, start, from, until, level, noiseOutput(this.#noise));
      from = until;
    }
  }

  /** Ends a run. All three voices must have mixed it first. */
  advance(cycles: number): void {
    this.#phase = this.#phaseAfter(cycles);
  }

  reset(): void {
    this.#phase = 0;
  }

  get #step(): number {
    return this.#control & TEST ? 0 : this.frequency;
  }

  #phaseAfter(cycles: number): number {
    return this.#phase + Math.imul(this.#step, cycles) & PHASE_MASK;
  }

  #cyclesToRise(bit: number, after: number): number {
    if (this.#step === 0) return NEVER;
    return ((bit - 1 - this.#phaseAfter(after) & 2 * bit - 1) / this.#step | 0) + 1;
  }

  /**
   * The innermost loop, so it selects waveforms by masks and not by branches. Several at once
   * are ANDed, which only approximates the chip.
   */
  #mixSteady(
    bus: Int32Array,
    start: number,
    from: number,
    to: number,
    level: number,
    steady: number,
  ): void {
    const control = this.#control;
    const noTriangle = control & Waveform.triangle ? 0 : 0xfff;
    const noSawtooth = control & Waveform.sawtooth ? 0 : 0xfff;
    const width = control & Waveform.pulse && !(control & TEST) ? this.pulseWidth : 0;
    const ring = control & RING ? TOP_BIT : 0;
    const step = this.#step, sourceStep = this.source.#step;
    let phase = this.#phaseAfter(from), sourcePhase = this.source.#phaseAfter(from);
    let wave = 0;
    for (let index = start + from, end = start + to; index < end; index++) {
      phase = phase + step & PHASE_MASK;
      sourcePhase = sourcePhase + sourceStep | 0;
      const falling = (phase ^ ~sourcePhase & ring) << 8 >> 31;
      const ramp = phase >> 12;
      wave = steady & ((phase ^ falling) >> 11 & 0xffe | noTriangle) & (ramp | noSawtooth) &
        ~(ramp - width >> 31);
      bus[index] = bus[index] + Math.imul(wave - WAVE_ZERO, level) | 0;
    }
    this.wave = wave;
  }

  /** The register shifts whether or not it is heard. */
  #skipNoise(from: number, to: number): void {
    const sinceRise = this.#phaseAfter(from) + NOISE_CLOCK_BIT & 2 * NOISE_CLOCK_BIT - 1;
    const rises = sinceRise + this.#step * (to - from) >> 20;
    for (let rise = 0; rise < rises; rise++) this.#shiftNoise();
  }

  #shiftNoise(): void {
    const bits = this.#noise;
    this.#noise = bits << 1 & 0x7fffff | (bits >> 22 ^ bits >> 17) & 1;
  }
}

/** Bits 20, 18, 14, 11, 9, 5, 2 and 0 of the shift register are the wave's top eight. */
function noiseOutput(bits: number): number {
  return bits >> 9 & 0x800 | bits >> 8 & 0x400 | bits >> 5 & 0x200 | bits >> 3 & 0x100 |
    bits >> 2 & 0x80 | bits << 1 & 0x40 | bits << 3 & 0x20 | bits << 4 & 0x10;
}
