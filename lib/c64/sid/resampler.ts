import { PAL_CLOCK } from "../sound.ts";
import { lowPassKernels } from "./low_pass.ts";

const DECIMATION = 8;
const MIDDLE_RATE = PAL_CLOCK / DECIMATION;
/** The four integrators gain 2¹², so the input gives up this many bits to stay within 32. */
const HEADROOM_BITS = 8;
const FIRST_STAGE_GAIN = 2 ** (12 - HEADROOM_BITS);
const KERNEL_STEPS = 32;
const HEARING_HZ = 20_000;

/**
 * Brings the chip's clock rate down to a sound card's in two stages: a cheap fourth-order
 * integrator-comb filter to 123 kHz, then a windowed sinc.
 */
export class Resampler {
  readonly #kernels: Float64Array[];
  readonly #stride: number;
  readonly #sums = new Int32Array(4);
  readonly #combs = new Int32Array(4);
  /** The latest first-stage samples, stored twice so that a kernel never has to wrap. */
  readonly #history: Float64Array;
  #oldest = 0;
  #cycle = 0;
  /** How many first-stage samples away the next output sample is. */
  #due = 0;

  constructor(sampleRate: number) {
    const rate = Math.min(sampleRate, 48_000);
    const pass = rate / 3;
    // What lies between half the rate and here folds back to above hearing.
    const stop = Math.max(rate / 2, rate - HEARING_HZ);
    this.#kernels = lowPassKernels(pass / MIDDLE_RATE, stop / MIDDLE_RATE, KERNEL_STEPS);
    this.#history = new Float64Array(2 * this.#kernels[0].length);
    this.#stride = MIDDLE_RATE / sampleRate;
  }

  /** Takes `cycles` of `input`, and hands on each output sample that they complete. */
  feed(input: Int32Array, cycles: number, emit: (sample: number) => void): void {
    const sums = this.#sums;
    let first = sums[0], second = sums[1], third = sums[2], fourth = sums[3];
    let phase = this.#cycle;
    for (let cycle = 0; cycle < cycles; cycle++) {
      // The sums overflow, and the combs undo that exactly.
      first = first + (input[cycle] >> HEADROOM_BITS) | 0;
      second = second + first | 0;
      third = third + second | 0;
      fourth = fourth + third | 0;
      if (++phase < DECIMATION) continue;
      phase = 0;
      this.#remember(this.#comb(fourth));
      for (; this.#due < 1; this.#due += this.#stride) emit(this.#convolve(this.#due));
      this.#due--;
    }
    sums[0] = first, sums[1] = second, sums[2] = third, sums[3] = fourth;
    this.#cycle = phase;
  }

  #comb(value: number): number {
    const combs = this.#combs;
    for (let stage = 0; stage < combs.length; stage++) {
      const difference = value - combs[stage] | 0;
      combs[stage] = value;
      value = difference;
    }
    return value;
  }

  #remember(value: number): void {
    const taps = this.#history.length >> 1;
    this.#history[this.#oldest] = this.#history[this.#oldest + taps] = value;
    if (++this.#oldest === taps) this.#oldest = 0;
  }

  #convolve(fraction: number): number {
    const step = Math.floor(fraction * KERNEL_STEPS);
    const early = this.#kernels[step], late = this.#kernels[step + 1];
    const history = this.#history, oldest = this.#oldest;
    let earlySum = 0, lateSum = 0;
    for (let tap = 0; tap < early.length; tap++) {
      const value = history[oldest + tap];
      earlySum += early[tap] * value;
      lateSum += late[tap] * value;
    }
    return (earlySum + (lateSum - earlySum) * (fraction * KERNEL_STEPS - step)) / FIRST_STAGE_GAIN;
  }
}
