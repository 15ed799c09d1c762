/** The registry of games: the one place that knows all of them. @module */
export { GAMES } from "./games.ts";
export { openReplay } from "./open.ts";
