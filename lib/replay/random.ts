/**
 * Seeded random numbers, the same in every JavaScript engine (Tommy Ettinger's Mulberry32).
 * Links depend on this exact sequence, so it can never change.
 */
export class Random {
  #state: number;

  constructor(seed: number) {
    this.#state = seed >>> 0;
  }

  /** The next whole number from 0 to 2³² − 1. */
  next(): number {
    let mixed = this.#state = (this.#state + 0x6d2b79f5) >>> 0;
    mixed = Math.imul(mixed ^ (mixed >>> 15), mixed | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return (mixed ^ (mixed >>> 14)) >>> 0;
  }

  /** A whole number from 0 up to, but not including, `limit`. */
  below(limit: number): number {
    return Math.floor(this.next() / 0x100000000 * limit);
  }

  /** A generator that goes on from here with the same numbers. */
  clone(): Random {
    return new Random(this.#state);
  }
}
