/** The PAL C64's cycles per second. */
export const PAL_CLOCK = 985_248;

/** One POKE into the SID: `register` counts from $D400, and `cycle` from the sound's start. */
export interface SidWrite {
  readonly cycle: number;
  readonly register: number;
  readonly value: number;
}

/** A sound is plain data, so that a game can name it without having a chip to play it on. */
export type Sound = readonly SidWrite[];

/** The control register's waveform bits. */
export const Waveform = { triangle: 16, sawtooth: 32, pulse: 64, noise: 128 } as const;

export interface Note {
  readonly voice: 1 | 2 | 3;
  readonly waveform: number;
  /** The 16-bit frequency register: 7,493 is 440 Hz. */
  readonly frequency: number;
  /** Attack in the high nibble and decay in the low one. */
  readonly attackDecay: number;
  /** When the note starts. 0 by default. */
  readonly cycle?: number;
}

/** A note that fades by itself, struck as BASIC programs do it: gate off, then gate on. */
export function note({ voice, waveform, frequency, attackDecay, cycle = 0 }: Note): Sound {
  const base = 7 * (voice - 1);
  const poke = (offset: number, value: number, delay: number = 0): SidWrite => (
    { cycle: cycle + delay, register: base + offset, value }
  );
  return [
    poke(0, frequency & 255),
    poke(1, frequency >> 8),
    poke(3, 8), // A square, should the waveform be the pulse.
    poke(5, attackDecay),
    poke(6, 0),
    poke(4, waveform),
    poke(4, waveform | 1, 8),
  ];
}
