export { wasmEngine as defaultEngine } from "../wasm/engine.ts";
