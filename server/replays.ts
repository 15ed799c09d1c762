import { openReplay } from "../lib/arcade/mod.ts";
import { workUntil } from "../lib/pool/mod.ts";
import { type Game, type Outcome, type Replay, ReplayError } from "../lib/replay/mod.ts";
import { HttpError } from "./http_error.ts";

/** The most slices of a replay that one request may cost. */
const MAX_SLICES = 500;

export interface JudgedReplay {
  readonly game: Game;
  readonly replay: Replay;
  /** Null when the replay is too long for the server, which leaves it to the browser. */
  readonly outcome: Outcome | null;
}

/** Opens a code and plays it through. A bad code is a 400 that says what is wrong with it. */
export function judgeReplay(code: string): JudgedReplay {
  try {
    const { game, replay } = openReplay(code);
    let slices = 0;
    const { done, value } = workUntil(replay.judge(), () => ++slices >= MAX_SLICES);
    return { game, replay, outcome: done ? value : null };
  } catch (error) {
    throw error instanceof ReplayError ? new HttpError(400, error.message) : error;
  }
}
