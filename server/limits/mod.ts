/** The guards that a route applies before it does any work. @module */
export { readBody, readJson } from "./body.ts";
export { limitRate } from "./rate.ts";
