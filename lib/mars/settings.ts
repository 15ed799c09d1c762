/** `94nop` is ICWS'94 without P-space. `88` only restricts what assembles; `atari` also runs differently. */
export type Dialect = "94" | "94nop" | "88" | "atari";

/** The rules of a battle, with pMARS's flag for each. */
export interface Settings {
  readonly dialect: Dialect;
  /** `-s`: cells in the core. */
  readonly coreSize: number;
  /** `-c`: turns for each warrior before a round is a tie. */
  readonly maxCycles: number;
  /** `-p`: processes for each warrior. */
  readonly maxProcesses: number;
  /** `-l`: instructions in a warrior. */
  readonly maxLength: number;
  /** `-d`: the least distance between two warriors' first cells. */
  readonly minDistance: number;
  /** `-S`: cells of P-space. */
  readonly pSpaceSize: number;
}

export const PRESET_NAMES = ["94", "94nop", "88", "94x", "lp", "tiny", "nano", "atari"] as const;
export type PresetName = typeof PRESET_NAMES[number];

const STANDARD: Settings = {
  dialect: "94",
  coreSize: 8000,
  maxCycles: 80_000,
  maxProcesses: 8000,
  maxLength: 100,
  minDistance: 100,
  pSpaceSize: 500,
};

/** The settings of the public hills, and of the Atari game. */
export const PRESETS: Readonly<Record<PresetName, Settings>> = {
  "94": STANDARD,
  "94nop": { ...STANDARD, dialect: "94nop" },
  "88": { ...STANDARD, dialect: "88" },
  "94x": {
    dialect: "94",
    coreSize: 55_440,
    maxCycles: 500_000,
    maxProcesses: 10_000,
    maxLength: 200,
    minDistance: 200,
    pSpaceSize: 3465,
  },
  lp: { ...STANDARD, maxProcesses: 8, maxLength: 200, minDistance: 200 },
  tiny: {
    dialect: "94",
    coreSize: 800,
    maxCycles: 8000,
    maxProcesses: 800,
    maxLength: 20,
    minDistance: 20,
    pSpaceSize: 50,
  },
  nano: {
    dialect: "94",
    coreSize: 80,
    maxCycles: 800,
    maxProcesses: 80,
    maxLength: 5,
    minDistance: 5,
    pSpaceSize: 5,
  },
  atari: { ...STANDARD, dialect: "atari", maxProcesses: 64 },
};
