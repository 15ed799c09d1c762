import { ReplayError } from "./error.ts";

/** Packs numbers into bytes, highest bit first. */
export class BitWriter {
  readonly #bytes: number[] = [];
  #length = 0;

  /** Writes a whole number that fits in `width` bits, up to 32. */
  bits(value: number, width: number): this {
    if (value >>> 0 !== value || (width < 32 && value >>> width !== 0)) {
      throw new RangeError(`Expected a whole number that fits in ${width} bits, got ${value}`);
    }
    for (let bit = width - 1; bit >= 0; bit--, this.#length++) {
      this.#bytes[this.#length >> 3] |= ((value >>> bit) & 1) << (7 - this.#length % 8);
    }
    return this;
  }

  flag(value: boolean): this {
    return this.bits(+value, 1);
  }

  /** Writes up to 32 bits in groups of `group`, each followed by a flag that says "more". */
  varint(value: number, group: number = 7): this {
    if (value >>> 0 !== value) {
      throw new RangeError(`Expected a whole number that fits in 32 bits, got ${value}`);
    }
    do {
      this.bits(value % (1 << group), group);
      value >>>= group;
      this.flag(value > 0);
    } while (value > 0);
    return this;
  }

  /** Writes which of `choices` this is, in `width` bits. A released list may only grow at its end. */
  choice<T>(value: T, choices: readonly T[], width: number): this {
    return this.bits(choices.indexOf(value), width);
  }

  /** Writes a length and then that many bytes. */
  bytes(bytes: Uint8Array): this {
    this.varint(bytes.length);
    for (const byte of bytes) this.bits(byte, 8);
    return this;
  }

  /** All that was written, filled up with zeros to a whole byte. */
  finish(): Uint8Array {
    return Uint8Array.from(this.#bytes);
  }
}

/** Reads what a `BitWriter` wrote. Data that runs out or makes no sense is a `ReplayError`. */
export class BitReader {
  readonly #bytes: Uint8Array;
  #position = 0;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
  }

  /** Bits not yet read. */
  get remaining(): number {
    return this.#bytes.length * 8 - this.#position;
  }

  bits(width: number): number {
    this.#need(width);
    let value = 0;
    for (let bit = 0; bit < width; bit++, this.#position++) {
      value = value * 2 + ((this.#bytes[this.#position >> 3] >> (7 - this.#position % 8)) & 1);
    }
    return value;
  }

  flag(): boolean {
    return this.bits(1) === 1;
  }

  varint(group: number = 7): number {
    let value = 0;
    for (let weight = 1; weight <= 0xffffffff; weight *= 1 << group) {
      value += this.bits(group) * weight;
      if (value > 0xffffffff) break;
      if (!this.flag()) return value;
    }
    throw new ReplayError("invalid", "it holds a number of more than 32 bits");
  }

  choice<T>(choices: readonly T[], width: number): T {
    const index = this.bits(width);
    if (index >= choices.length) throw new ReplayError("invalid", "it holds an unknown setting");
    return choices[index];
  }

  bytes(): Uint8Array {
    const length = this.varint();
    this.#need(length * 8);
    return Uint8Array.from({ length }, () => this.bits(8));
  }

  /** Checks that nothing but the last byte's filling is left. */
  finish(): void {
    if (this.remaining >= 8 || this.bits(this.remaining) !== 0) {
      throw new ReplayError("invalid", "data follows its end");
    }
  }

  #need(bits: number): void {
    if (bits > this.remaining) throw new ReplayError("invalid", "its data ends too early");
  }
}
