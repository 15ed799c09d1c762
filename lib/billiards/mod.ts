/** Billard: the article's machine, the games on it, their links and their picture. @module */
export * from "./engine.ts";
export { PHYSICS, RULES, rulesOf } from "./catalogue.ts";
export { isPractice, practice, practiceWithoutPockets } from "./games/practice.ts";
export { decodeFrame, encodeFrame } from "./link/code.ts";
export { MAX_MOVES } from "./link/codec.ts";
export {
  type FrameRecord,
  isShot,
  type Marks,
  type Move,
  NO_MARKS,
  playRecord,
} from "./link/record.ts";
