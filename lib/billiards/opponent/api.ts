export { type OpponentJob, performOpponentJob } from "./job.ts";
export { type Level, LEVELS } from "./levels.ts";
export { chooseShot } from "./search.ts";
