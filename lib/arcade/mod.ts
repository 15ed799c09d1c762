/** The registry of games: the one place that knows all of them. @module */
export { DAILY_GAMES, type DailyGame } from "./daily.ts";
export { GAMES } from "./games.ts";
export { openReplay } from "./open.ts";
export { checkReplayFileSize, codeInFile, codeInText } from "./shared_text.ts";
