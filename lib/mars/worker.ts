/** What a match worker needs. Loading all of mod.ts would add a tenth of a second to each. @module */
export { playMatchJob } from "./tournament/job.ts";
