import { Filter } from "./filter.ts";
import { WAVE_ZERO } from "./oscillator.ts";
import { Voice } from "./voice.ts";

/** The most cycles that the chip works on at once. */
export const BLOCK = 1024;

const VOICE_REGISTERS = 7;
const VOICE_3_OFF = 128;

/** The output of three voices at their highest, at volume 15. */
export const FULL_SCALE: number = 3 * (0xfff - WAVE_ZERO) * 255 * 15;

function checkRange(name: string, value: number, highest: number): void {
  if (Number.isInteger(value) && value >= 0 && value <= highest) return;
  throw new RangeError(`${name} must be a whole number from 0 to ${highest}, not ${value}`);
}

/** Throws unless the chip has this register and the value is a byte. */
export function checkWrite(register: number, value: number): void {
  checkRange("A SID register", register, 28);
  checkRange("A SID register's value", value, 255);
}

/** The MOS 6581, one cycle at a time. Registers count from $D400 and start at 0. */
export class Sid {
  readonly #voices = [new Voice(), new Voice(), new Voice()];
  readonly #filter = new Filter();
  readonly #direct = new Int32Array(BLOCK);
  readonly #filtered = new Int32Array(BLOCK);
  readonly #unheard = new Int32Array(BLOCK);
  readonly #resets = new Int32Array(3);
  #routing = 0;
  #modeVolume = 0;

  constructor() {
    this.#voices.forEach(({ oscillator }, index) => {
      oscillator.source = this.#voices.at(index - 1)!.oscillator;
    });
  }

  /** No voice sounds, and none will until a register is written. */
  get silent(): boolean {
    return this.#voices.every(({ envelope }) => envelope.silent);
  }

  write(register: number, value: number): void {
    checkWrite(register, value);
    const filter = this.#filter;
    if (register < 3 * VOICE_REGISTERS) {
      this.#voices[Math.floor(register / VOICE_REGISTERS)].write(register % VOICE_REGISTERS, value);
    } else if (register === 21) filter.cutoff = filter.cutoff & 0x7f8 | value & 7;
    else if (register === 22) filter.cutoff = filter.cutoff & 7 | value << 3;
    else if (register === 23) [filter.resonance, this.#routing] = [value >> 4, value & 7];
    else if (register === 24) filter.modes = this.#modeVolume = value;
  }

  /** 27 is voice 3's wave and 28 its envelope. No paddle is plugged in; the rest are write-only. */
  read(register: number): number {
    checkRange("A SID register", register, 28);
    if (register === 27) return this.#voices[2].oscillator.wave >> 4;
    if (register === 28) return this.#voices[2].envelope.level;
    return register >= 25 ? 255 : 0;
  }

  /** Runs the chip. `output`, if given, gets one sample per cycle, in units of 1 / FULL_SCALE. */
  clock(cycles: number, output?: Int32Array): void {
    checkRange("The number of cycles", cycles, output?.length ?? Number.MAX_SAFE_INTEGER);
    const volume = this.#modeVolume & 15;
    const direct = this.#direct;
    for (let start = 0; start < cycles; start += BLOCK) {
      const length = Math.min(BLOCK, cycles - start);
      this.#runBlock(length);
      if (!output) continue;
      for (let cycle = 0; cycle < length; cycle++) output[start + cycle] = direct[cycle] * volume;
    }
  }

  #runBlock(cycles: number): void {
    this.#direct.fill(0, 0, cycles);
    this.#filtered.fill(0, 0, cycles);
    for (let done = 0; done < cycles;) done += this.#runToSync(done, cycles - done);
    if (this.#routing === 0 && this.#filter.atRest) return;
    this.#filter.mixInto(this.#direct, cycles, this.#filtered);
  }

  /** Runs until sync resets an accumulator, or for `limit` cycles. Returns how long it ran. */
  #runToSync(start: number, limit: number): number {
    const voices = this.#voices;
    const resets = this.#resets;
    for (let index = 0; index < 3; index++) resets[index] = voices[index].oscillator.cyclesToReset;
    const cycles = Math.min(limit, resets[0], resets[1], resets[2]);
    for (let index = 0; index < 3; index++) {
      voices[index].mixInto(this.#busOf(index), start, cycles);
    }
    for (let index = 0; index < 3; index++) {
      voices[index].oscillator.advance(cycles);
      if (resets[index] === cycles) voices[index].oscillator.reset();
    }
    return cycles;
  }

  #busOf(voice: number): Int32Array {
    if (this.#routing >> voice & 1) return this.#filtered;
    return voice === 2 && this.#modeVolume & VOICE_3_OFF ? this.#unheard : this.#direct;
  }
}
