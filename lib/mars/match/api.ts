export { type Engine, plainEngine, type RoundOutcome, type RoundPlayer } from "./engine.ts";
export { formulaPoints } from "./formula.ts";
export { type Match, MAX_SEED, permutationCount, seedFrom } from "./match.ts";
export { placements } from "./placement.ts";
export {
  type MatchOptions,
  type MatchResult,
  playMatch,
  type RoundRecord,
  setUpRound,
} from "./play.ts";
export { scoreOf, standardPoints, type Tally } from "./score.ts";
export {
  defaultPSpaceSize,
  type MatchProblem,
  matchProblem,
  MAX_ROUNDS,
  MAX_WARRIORS,
  planProblem,
  SETTING_LIMITS,
  settingsProblem,
} from "./validation.ts";
