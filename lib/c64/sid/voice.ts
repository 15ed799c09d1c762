import { Waveform } from "../sound.ts";
import { Envelope } from "./envelope.ts";

/** The most cycles that the chip works on at once. */
export const BLOCK = 1024;

const GATE = 1;
const SYNC = 2;
const RING = 4;
const TEST = 8;
const PHASE_MASK = 0xffffff;
const TOP_BIT = 0x800000;
const NOISE_CLOCK_BIT = 0x080000;
/** The 6581's silence is not the middle of its wave, which is why its notes thump. */
const WAVE_ZERO = 0x380;

/** An oscillator with its waveforms and envelope. */
export class Voice {
  readonly envelope: Envelope = new Envelope();
  /** The 24-bit accumulator after each cycle of the current block, and before it at index 0. */
  readonly phases: Int32Array = new Int32Array(BLOCK + 1);
  /** The latest 12-bit output. With no waveform selected it lingers. */
  wave = 0;
  #frequency = 0;
  #pulseWidth = 0;
  #control = 0;
  #noiseRegister = 0x7ffffe;
  #noise = noiseOutput(0x7ffffe);

  get step(): number {
    return this.#control & TEST ? 0 : this.#frequency;
  }

  get synced(): boolean {
    return (this.#control & SYNC) !== 0;
  }

  write(offset: number, value: number): void {
    if (offset === 0) this.#frequency = this.#frequency & 0xff00 | value;
    else if (offset === 1) this.#frequency = this.#frequency & 0xff | value << 8;
    else if (offset === 2) this.#pulseWidth = this.#pulseWidth & 0xf00 | value;
    else if (offset === 3) this.#pulseWidth = this.#pulseWidth & 0xff | (value & 15) << 8;
    else if (offset === 4) this.#setControl(value);
    else if (offset === 5) this.envelope.attackDecay = value;
    else this.envelope.sustainRelease = value;
  }

  /** Adds a block's output to `bus`. `source` is the voice that modulates this one. */
  mixInto(bus: Int32Array, cycles: number, source: Voice): void {
    const { envelope } = this;
    for (let from = 0; from < cycles;) {
      const to = Math.min(cycles, from + envelope.cyclesToTick);
      if (envelope.level > 0) this.#mixAtLevel(bus, from, to, source.phases, envelope.level);
      else this.#skip(from, to, source.phases);
      envelope.advance(to - from);
      from = to;
    }
  }

  #setControl(control: number): void {
    this.#control = control;
    this.envelope.setGate((control & GATE) !== 0);
    if (!(control & TEST)) return;
    this.phases[0] = 0;
    this.#noiseRegister = 0x7ffffe;
    this.#noise = noiseOutput(this.#noiseRegister);
  }

  #mixAtLevel(bus: Int32Array, from: number, to: number, source: Int32Array, level: number): void {
    const { phases } = this;
    for (let cycle = from; cycle < to; cycle++) {
      const phase = phases[cycle + 1];
      if (phase & ~phases[cycle] & NOISE_CLOCK_BIT) this.#shiftNoise();
      this.#shape(phase, source[cycle + 1]);
      bus[cycle] += (this.wave - WAVE_ZERO) * level;
    }
  }

  #skip(from: number, to: number, source: Int32Array): void {
    const { phases } = this;
    for (let cycle = from; cycle < to; cycle++) {
      if (phases[cycle + 1] & ~phases[cycle] & NOISE_CLOCK_BIT) this.#shiftNoise();
    }
    this.#shape(phases[to], source[to]);
  }

  /** Several waveforms at once are ANDed, which only approximates the chip. */
  #shape(phase: number, sourcePhase: number): void {
    const control = this.#control;
    if (control < Waveform.triangle) return;
    let wave = 0xfff;
    if (control & Waveform.triangle) {
      const falling = (control & RING ? phase ^ ~sourcePhase : phase) & TOP_BIT;
      wave = (falling ? ~phase : phase) >> 11 & 0xffe;
    }
    if (control & Waveform.sawtooth) wave &= phase >> 12;
    if (control & Waveform.pulse && phase >> 12 < this.#pulseWidth && !(control & TEST)) wave = 0;
    if (control & Waveform.noise) wave &= this.#noise;
    this.wave = wave;
  }

  #shiftNoise(): void {
    const bits = this.#noiseRegister;
    this.#noiseRegister = bits << 1 & 0x7fffff | (bits >> 22 ^ bits >> 17) & 1;
    this.#noise = noiseOutput(this.#noiseRegister);
  }
}

/** Bits 20, 18, 14, 11, 9, 5, 2 and 0 of the shift register are the wave's top eight. */
function noiseOutput(bits: number): number {
  return bits >> 9 & 0x800 | bits >> 8 & 0x400 | bits >> 5 & 0x200 | bits >> 3 & 0x100 |
    bits >> 2 & 0x80 | bits << 1 & 0x40 | bits << 3 & 0x20 | bits << 4 & 0x10;
}

/** Fills the voices' `phases`. They run together because sync ties them in a ring. */
export function oscillate([one, two, three]: readonly Voice[], cycles: number): void {
  const { phases: phases1, step: step1, synced: synced1 } = one;
  const { phases: phases2, step: step2, synced: synced2 } = two;
  const { phases: phases3, step: step3, synced: synced3 } = three;
  let phase1 = phases1[0], phase2 = phases2[0], phase3 = phases3[0];
  for (let cycle = 1; cycle <= cycles; cycle++) {
    const next1 = phase1 + step1, next2 = phase2 + step2, next3 = phase3 + step3;
    const reset1 = synced1 && next3 & ~phase3 & TOP_BIT;
    const reset2 = synced2 && next1 & ~phase1 & TOP_BIT;
    const reset3 = synced3 && next2 & ~phase2 & TOP_BIT;
    phases1[cycle] = phase1 = reset1 ? 0 : next1 & PHASE_MASK;
    phases2[cycle] = phase2 = reset2 ? 0 : next2 & PHASE_MASK;
    phases3[cycle] = phase3 = reset3 ? 0 : next3 & PHASE_MASK;
  }
}
