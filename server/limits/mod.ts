/** The guards that a route applies before it does any work. @module */
export { readBody, readJson } from "./body.ts";
export { clientOf, limitRate, type Visit } from "./rate.ts";
