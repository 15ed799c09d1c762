/**
 * The part of mod.ts that assembles warriors and plays them unwatched. The command line starts
 * sooner without the rest.
 *
 * @module
 */
export * from "./instruction.ts";
export * from "./settings.ts";
export * from "./assembler/api.ts";
export * from "./match/api.ts";
export * from "./wasm/api.ts";
export * from "./tournament/api.ts";
