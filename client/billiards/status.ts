import { Address, isPractice, taskLine, type Tip } from "../../lib/billiards/mod.ts";
import type { Turns } from "./turns.ts";

/** What the page around the canvas shows of a frame, as plain data that is cheap to compare. */
export interface Status {
  readonly game: number;
  readonly practice: boolean;
  readonly daily: string | null;
  readonly phase: Turns["phase"];
  readonly shots: number;
  readonly balls: number;
  readonly news: string;
  readonly task: string;
  /** Null under a physics without spin. */
  readonly tip: Tip | null;
  readonly pickingTip: boolean;
  readonly retrying: boolean;
  readonly canTakeBack: boolean;
  readonly canHint: boolean;
  readonly hinted: boolean;
  /** The address and the byte of each register. */
  readonly registers: readonly (readonly [number, number])[];
}

export function statusOf(turns: Turns, computer: boolean): Status {
  const { sitting, view } = turns;
  const { machine, standing, setup: { rules, physics } } = sitting.frame;
  const pockets = Array.from({ length: machine.ballCount }, (_, i) => Address.pocketOf + i + 1);
  const addresses = [Address.contacts, Address.pocketed, ...pockets];
  return {
    game: rules.id,
    practice: isPractice(rules),
    daily: sitting.daily,
    phase: turns.phase,
    shots: standing.shots,
    balls: machine.ballCount,
    news: view.notice ?? standing.news,
    task: taskLine(sitting.frame, computer),
    tip: physics.hasSpin ? view.tip : null,
    pickingTip: view.pickingTip === true,
    retrying: turns.retrying,
    canTakeBack: isPractice(rules) ? sitting.canUndo : turns.canRetry,
    canHint: turns.canHint,
    hinted: turns.hinted,
    registers: addresses.map((address) => [address, machine.peek(address)]),
  };
}
