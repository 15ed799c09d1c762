export { plainEngine as defaultEngine } from "./engine.ts";
