/** Worm: the kata's rules, its links, two skins and an autopilot. @module */
export { Autopilot, autopilotCanFill } from "./autopilot/autopilot.ts";
export type { Board, Cell } from "./board.ts";
export { type DailyScore, dailyWorm } from "./daily.ts";
export { type Direction, DIRECTIONS } from "./direction.ts";
export { decodeRecording, racePath, wormGame } from "./game.ts";
export { encodeRecording, MAX_STEPS } from "./link.ts";
export { LiveRound, type Setup } from "./live_round.ts";
export type { Leg, Recording } from "./recording.ts";
export { Rerun } from "./rerun.ts";
export { headlineOf, withCommas, type WormResult } from "./result.ts";
export { type Ending, type Layout, Round, type WormEvent } from "./round.ts";
export * from "./settings.ts";
export { soundsOf } from "./sounds.ts";
export { CHARACTERS, type Mark, marksOf } from "./view/characters.ts";
export { drawScene } from "./view/draw.ts";
export { type Banner, type Scene, screenSizeOf, SKIN_NAMES, type SkinName } from "./view/scene.ts";
