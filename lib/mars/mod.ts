/** Core War: Redcode's assembler and simulators. @module */
export * from "./instruction.ts";
export * from "./settings.ts";
