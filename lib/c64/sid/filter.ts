import { PAL_CLOCK } from "../sound.ts";

const LOW_PASS = 16;
const BAND_PASS = 32;
const HIGH_PASS = 64;
const LOWEST_HZ = 30;
const HIGHEST_HZ = 12_000;

/** The two-pole state-variable filter, with the data sheet's linear cut-off. */
export class Filter {
  /** 11 bits. */
  cutoff = 0;
  /** 0 to 15. */
  resonance = 0;
  /** Register 24, of which bits 4 to 6 count here. */
  modes = 0;
  #low = 0;
  #band = 0;

  get atRest(): boolean {
    return this.#low === 0 && this.#band === 0;
  }

  /** Filters a block of `input` and adds the selected outputs to `bus`. */
  mixInto(bus: Int32Array, cycles: number, input: Int32Array): void {
    const hertz = LOWEST_HZ + (HIGHEST_HZ - LOWEST_HZ) * this.cutoff / 2047;
    const rate = 2 * Math.PI * hertz / PAL_CLOCK;
    // Q runs from 0.707, which has no peak, to 1.707.
    const damping = 1 / (Math.SQRT1_2 + this.resonance / 15);
    const lowGain = this.modes & LOW_PASS ? 1 : 0;
    const bandGain = this.modes & BAND_PASS ? 1 : 0;
    const highGain = this.modes & HIGH_PASS ? 1 : 0;
    let low = this.#low, band = this.#band;
    for (let cycle = 0; cycle < cycles; cycle++) {
      const high = input[cycle] - low - (damping + rate) * band;
      low += rate * band;
      band += rate * high;
      bus[cycle] += lowGain * low + bandGain * band + highGain * high;
    }
    // Left to fade for ever, these would become denormal numbers, which are slow.
    const faded = Math.abs(low) + Math.abs(band) < 1e-6;
    this.#low = faded ? 0 : low;
    this.#band = faded ? 0 : band;
  }
}
