import type { Game } from "../replay/mod.ts";

/** Every game in the arcade. */
export const GAMES: readonly Game[] = [];
