/** The parts of a Commodore 64 that the games share. @module */
export * from "./joystick.ts";
export * from "./palette.ts";
export * from "./screen.ts";
export * from "./sound.ts";
export * from "./sprite.ts";
export { GLYPH_ADVANCE, GLYPH_HEIGHT } from "./font.ts";
export { FULL_SCALE, Sid } from "./sid/chip.ts";
export { SidPlayer } from "./sid/player.ts";
