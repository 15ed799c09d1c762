export { ATARI_WARRIORS } from "./atari.ts";
export type { BundledWarrior } from "./bundled.ts";
export { NANO_WARRIORS } from "./nano.ts";
export { NOP_WARRIORS, STANDARD_WARRIORS } from "./standard.ts";
