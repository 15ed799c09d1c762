/** What would bring the fast engine and the compressor into the first view, if imported there. @module */
export { decodeMarsLink, encodeMarsLink, setUpRound } from "../../lib/mars/mod.ts";
