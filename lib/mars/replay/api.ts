export { decodeMarsLink, marsGame, type MarsResult, type MarsStanding } from "./game.ts";
export { encodeMarsLink } from "./link.ts";
export { LINK_LIMITS, linkProblem, type MarsLink } from "./plan.ts";
export { MAX_LINK_SOURCE_BYTES } from "./sources.ts";
