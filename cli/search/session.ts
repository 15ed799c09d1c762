/** Runs a search in a terminal: its workers, its progress, Ctrl-C and the time limit. @module */
import { grouped } from "../../lib/format.ts";
import {
  advance,
  performSearchJob,
  type ScorerOptions,
  type Search,
  type SearchState,
} from "../../lib/mars/search/mod.ts";
import { warn } from "../terminal.ts";
import { ProgressBar } from "../tournament/progress.ts";
import { startWorkers } from "../workers.ts";
import type { Options } from "./options.ts";

export type Ending = "finished" | "time" | "interrupted";

/** A busy thread hears timers this late at worst, and the result has yet to be written. */
const CLOSING_MS = 400;
/** More is allowed for that where the limit can spare it, in case the machine is busy. */
const SPARE_SHARE = 0.05;
const MOST_SPARE_MS = 1500;
/** The share of a time limit that is left for the final scoring. */
const SCORING_SHARE = 0.12;
/** After Ctrl-C, nobody wants to wait long. */
const SCORING_AFTER_INTERRUPT_MS = 2000;
const SIGNALS = ["SIGINT", "SIGTERM"] as const;

export class Session implements Disposable {
  /** For the final scoring, which a second Ctrl-C cuts short. */
  readonly scoring: ScorerOptions;
  readonly #searching = new AbortController();
  readonly #scoring = new AbortController();
  readonly #close: () => void;
  readonly #timers: ReturnType<typeof setTimeout>[] = [];

  constructor({ jobs, timeLimitMs }: Options) {
    const pool = startWorkers(jobs, new URL("./worker.ts", import.meta.url), performSearchJob);
    this.#close = () => pool.close();
    this.scoring = { pool, signal: this.#scoring.signal };
    for (const name of SIGNALS) Deno.addSignalListener(name, this.#interrupt);
    if (timeLimitMs === undefined) return;
    // The limit counts from the start of the command.
    const spare = Math.min(SPARE_SHARE * timeLimitMs, MOST_SPARE_MS);
    const left = timeLimitMs - CLOSING_MS - spare - performance.now();
    this.#after((1 - SCORING_SHARE) * left - CLOSING_MS / 2, () => this.#searching.abort("time"));
    this.#after(left, () => this.#scoring.abort());
  }

  /** `describe` words a state in a few characters, for the progress line. */
  async advance<State extends SearchState>(
    search: Search<State>,
    from: State,
    describe: (state: State) => string,
    onStep?: (state: State) => Promise<void>,
  ): Promise<{ state: State; ending: Ending }> {
    const { budget } = search;
    const { signal } = this.#searching;
    const bar = Deno.stderr.isTerminal() ? new ProgressBar(warn, "rounds", from.spent) : undefined;
    const tenthOf = ({ spent }: State): number => Math.floor(10 * spent / budget);
    let [latest, note] = [from, ""];
    const { state, finished } = await advance(search, from, {
      pool: this.scoring.pool,
      signal,
      onProgress: (rounds) => signal.aborted || bar?.show(rounds, budget, note),
      async onStep(state): Promise<void> {
        note = `; ${describe(state)}`;
        if (!bar && tenthOf(state) > tenthOf(latest)) {
          warn(`${grouped(state.spent)} of ${grouped(budget)} rounds${note}\n`);
        }
        await onStep?.(state);
        latest = state;
      },
    });
    bar?.clear();
    return { state, ending: finished ? "finished" : signal.reason };
  }

  [Symbol.dispose](): void {
    for (const name of SIGNALS) Deno.removeSignalListener(name, this.#interrupt);
    for (const timer of this.#timers) clearTimeout(timer);
    this.#close();
  }

  readonly #interrupt = (): void => {
    if (this.#searching.signal.aborted) return this.#scoring.abort();
    this.#searching.abort("interrupted");
    this.#after(SCORING_AFTER_INTERRUPT_MS, () => this.#scoring.abort());
  };

  #after(ms: number, act: () => void): void {
    this.#timers.push(setTimeout(act, Math.max(ms, 0)));
  }
}
