import { Envelope } from "./envelope.ts";
import { Oscillator } from "./oscillator.ts";

const GATE = 1;

/** Seven registers, an oscillator and an envelope. */
export class Voice {
  readonly oscillator: Oscillator = new Oscillator();
  readonly envelope: Envelope = new Envelope();

  write(offset: number, value: number): void {
    const { oscillator, envelope } = this;
    if (offset === 0) oscillator.frequency = oscillator.frequency & 0xff00 | value;
    else if (offset === 1) oscillator.frequency = oscillator.frequency & 0xff | value << 8;
    else if (offset === 2) oscillator.pulseWidth = oscillator.pulseWidth & 0xf00 | value;
    else if (offset === 3) oscillator.pulseWidth = oscillator.pulseWidth & 0xff | (value & 15) << 8;
    else if (offset === 5) envelope.attackDecay = value;
    else if (offset === 6) envelope.sustainRelease = value;
    else {
      oscillator.control = value;
      envelope.setGate((value & GATE) !== 0);
    }
  }

  /** Adds a run of the oscillator to `bus`, from index `start`. */
  mixInto(bus: Int32Array, start: number, cycles: number): void {
    const { oscillator, envelope } = this;
    for (let from = 0; from < cycles;) {
      const to = Math.min(cycles, from + envelope.steadyCycles);
      oscillator.mixInto(bus, start, from, to, envelope.level);
      envelope.advance(to - from);
      from = to;
    }
  }
}
