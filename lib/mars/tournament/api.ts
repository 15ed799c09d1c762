export { standingsCsv } from "./csv.ts";
export { type MatchJob, type MatchPool, type MatchReport, playMatchJob } from "./job.ts";
export { matchOfPair, type Pair, pairCount, type PairResult, type Tournament } from "./pairs.ts";
export { playTournament, type TournamentOptions, type TournamentResult } from "./play.ts";
export type { Standing } from "./standings.ts";
