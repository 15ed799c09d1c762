export { decodeMarsLink, marsGame, type MarsResult, type MarsStanding } from "./game.ts";
export { encodeMarsLink, LINK_LIMITS, linkProblem, type MarsLink } from "./link.ts";
export { MAX_LINK_SOURCE_BYTES } from "./sources.ts";
export { watchRound } from "./watch.ts";
