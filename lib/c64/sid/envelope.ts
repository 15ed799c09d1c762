/** Cycles per rate tick, for each value of an attack, decay or release nibble. */
// deno-fmt-ignore
const RATE_PERIODS = [9, 32, 63, 95, 149, 220, 267, 313, 392, 977, 1954, 3126, 3907, 11720, 19532, 31251];

/** On reaching these levels, a fall goes on at one step per so many rate ticks. */
// deno-fmt-ignore
const TICKS_PER_STEP: Readonly<Record<number, number>> = { 255: 1, 93: 2, 54: 4, 26: 8, 14: 16, 6: 30, 0: 1 };

const COUNTER_STATES = 0x7fff;

/** One voice's ADSR generator. */
export class Envelope {
  /** 0 to 255. */
  level = 0;
  attackDecay = 0;
  sustainRelease = 0;
  #stage: "attack" | "decay" | "release" = "release";
  #counter = 0;
  #ticks = 0;
  #ticksPerStep = 1;

  /** At zero, and staying there until the gate next opens. */
  get silent(): boolean {
    return this.level === 0 && this.#stage !== "attack";
  }

  /** For how many cycles the level is sure to stay as it is. */
  get steadyCycles(): number {
    return this.#holding() ? COUNTER_STATES : this.#cyclesToTick();
  }

  setGate(open: boolean): void {
    if (!open) this.#stage = "release";
    else if (this.#stage === "release") this.#stage = "attack";
  }

  /** Runs for at most `steadyCycles` cycles. */
  advance(cycles: number): void {
    const beyond = cycles - this.#cyclesToTick();
    if (beyond < 0) {
      this.#counter += cycles;
      if (this.#counter > COUNTER_STATES) this.#counter -= COUNTER_STATES;
      return;
    }
    const period = RATE_PERIODS[this.#rate()];
    this.#counter = beyond % period;
    if (this.#holding()) {
      this.#ticks = (this.#ticks + 1 + (beyond / period | 0)) % this.#ticksPerStep;
    } else if (this.#stage === "attack") this.#rise();
    else if (++this.#ticks >= this.#ticksPerStep) this.#stepTo(this.level - 1);
  }

  /**
   * The chip compares its counter for equality and never resets it at the gate. A counter that is
   * already past a new, shorter period must first wrap, which starts a note up to 33 ms late.
   */
  #cyclesToTick(): number {
    const left = RATE_PERIODS[this.#rate()] - this.#counter;
    return left > 0 ? left : left + COUNTER_STATES;
  }

  #holding(): boolean {
    return this.silent || this.#stage === "decay" && this.level === 17 * (this.sustainRelease >> 4);
  }

  #rate(): number {
    if (this.#stage === "attack") return this.attackDecay >> 4;
    return (this.#stage === "decay" ? this.attackDecay : this.sustainRelease) & 15;
  }

  #rise(): void {
    this.#stepTo(Math.min(this.level + 1, 255));
    if (this.level === 255) this.#stage = "decay";
  }

  #stepTo(level: number): void {
    this.#ticks = 0;
    this.#ticksPerStep = TICKS_PER_STEP[level] ?? this.#ticksPerStep;
    this.level = level;
  }
}
