/** A module's functions. generator/generate.ts leads to the code of each. */
export interface Exports {
  run(turns: number): number;
  clear(from: number): number;
  harmlessBytes(from: number): number;
  shortDuel(cycles: number): number;
}

/** The index of a byte address among 32-bit numbers, and among 16-bit ones. */
export const int = (address: number): number => address >> 2;
export const short = (address: number): number => address >> 1;

/** A worker may have two matches under way. */
const MOST_SPARES = 2;

/** One WebAssembly memory, with the instances that work in it. A round has one to itself. */
export class RoundMemory {
  /** The last ones given back. Making a memory costs more than many a match. */
  static readonly #spares: RoundMemory[] = [];

  readonly bytes: Uint8Array;
  readonly shorts: Uint16Array;
  readonly ints: Int32Array;
  readonly #pages: number;
  readonly #memory: WebAssembly.Memory;
  readonly #exports = new WeakMap<WebAssembly.Module, Exports>();

  /** A memory that is never given back, as when its round is abandoned, is simply collected. */
  static borrow(pages: number): RoundMemory {
    const spare = RoundMemory.#spares.pop();
    return spare && spare.#pages === pages ? spare : new RoundMemory(pages);
  }

  private constructor(pages: number) {
    this.#pages = pages;
    this.#memory = new WebAssembly.Memory({ initial: pages, maximum: pages });
    const { buffer } = this.#memory;
    this.bytes = new Uint8Array(buffer);
    this.shorts = new Uint16Array(buffer);
    this.ints = new Int32Array(buffer);
  }

  giveBack(): void {
    if (RoundMemory.#spares.push(this) > MOST_SPARES) RoundMemory.#spares.shift();
  }

  exportsOf(module: WebAssembly.Module): Exports {
    let exports = this.#exports.get(module);
    if (!exports) {
      const instance = new WebAssembly.Instance(module, { env: { memory: this.#memory } });
      exports = instance.exports as unknown as Exports;
      this.#exports.set(module, exports);
    }
    return exports;
  }
}
