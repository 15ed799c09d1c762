/** Core War: Redcode's assembler and simulators. @module */
export * from "./instruction.ts";
export * from "./settings.ts";
export * from "./assembler/api.ts";
export * from "./simulator/api.ts";
export * from "./match/api.ts";
export * from "./warriors/api.ts";
export * from "./wasm/api.ts";
export * from "./tournament/api.ts";
export * from "./replay/api.ts";
export * from "./view/api.ts";
export * from "./debugger/api.ts";
export * from "./hill/api.ts";
