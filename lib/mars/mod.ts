/** Core War: Redcode's assembler and simulators. @module */
export * from "./headless.ts";
export * from "./simulator/api.ts";
export * from "./warriors/api.ts";
export * from "./replay/api.ts";
export * from "./view/api.ts";
export * from "./debugger/api.ts";
export * from "./hill/api.ts";
