export type {
  Assembled,
  AssembleOptions,
  Assembly,
  Diagnostic,
  Refused,
  Source,
} from "./assembly.ts";
