import {
  encodeFrame,
  FIRST_TALLY,
  Frame,
  type FrameRecord,
  isPractice,
  isShot,
  type Marks,
  MAX_MOVES,
  type Move,
  NO_MARKS,
  type Parameters,
  playRecord,
  sameParameters,
  type Setup,
  type Shot,
  type Tally,
  tallyAfter,
} from "../../lib/billiards/mod.ts";
import type { Work } from "../../lib/pool/mod.ts";

interface Position {
  readonly record: FrameRecord;
  readonly frame: Frame;
}

/** The frame being played, kept in step with its record, and the tally of those before it. */
export class Sitting {
  readonly earlier: Tally;
  /** The date, if this is a daily frame. */
  readonly daily: string | null;
  #record: FrameRecord;
  #frame: Frame;
  /** The position before the changes of parameters since the last shot. */
  #untuned: Position | undefined;
  #history: Position[] = [];

  static start(setup: Setup, earlier: Tally = FIRST_TALLY, daily: string | null = null): Sitting {
    const record = { setup, moves: [], marks: NO_MARKS };
    return new Sitting({ record, frame: Frame.start(setup) }, earlier, daily);
  }

  static *resume(record: FrameRecord, earlier: Tally, daily: string | null): Work<Sitting> {
    const history: Position[] = [];
    const frame = yield* playRecord(record, (frame) => {
      if (!isPractice(record.setup.rules)) return;
      const moves = record.moves.slice(0, history.length);
      history.push({ record: { ...record, moves }, frame: frame.clone() });
    });
    const sitting = new Sitting({ record, frame }, earlier, daily);
    sitting.#history = history.slice(0, -1);
    return sitting;
  }

  private constructor({ record, frame }: Position, earlier: Tally, daily: string | null) {
    this.#record = record;
    this.#frame = frame;
    this.earlier = earlier;
    this.daily = daily;
  }

  get frame(): Frame {
    return this.#frame;
  }

  get code(): string {
    return encodeFrame(this.#record);
  }

  /** Counts this frame too, once it is over. */
  get tally(): Tally {
    const { setup, standing } = this.#frame;
    return standing.over ? tallyAfter(this.earlier, setup.rules, standing) : this.earlier;
  }

  /** Whether a link could hold no further move. */
  get full(): boolean {
    return this.#record.moves.length >= MAX_MOVES;
  }

  get parameters(): Parameters {
    const { moves, setup } = this.#record;
    return moves.findLast((move): move is Parameters => !isShot(move)) ?? setup.parameters;
  }

  get lastShot(): Shot | undefined {
    return this.#record.moves.findLast(isShot);
  }

  get canUndo(): boolean {
    return this.#history.length > 0;
  }

  shoot(shot: Shot): void {
    if (isPractice(this.#record.setup.rules)) this.remember();
    this.#untuned = undefined;
    this.#frame.shoot(shot);
    this.#append(shot);
  }

  /** Changes between two shots replace each other, so sliding an edge back also returns the balls. */
  tune(parameters: Parameters): void {
    const { record, frame } = this.#untuned ??= this.#position();
    this.#record = { ...record, marks: this.#record.marks };
    this.#frame = frame.clone();
    if (sameParameters(parameters, this.parameters) || this.full) return;
    if (record.moves.length === 0 && typeof record.setup.layout === "string") {
      this.#restart({ ...record.setup, parameters });
    } else {
      this.#frame.tune(parameters);
      this.#append(parameters);
    }
  }

  mark(mark: keyof Marks): void {
    this.#record = { ...this.#record, marks: { ...this.#record.marks, [mark]: true } };
  }

  /** Starts the record again from other balls or another table, as the practice table does. */
  rearrange(changes: Partial<Setup>): void {
    this.#untuned = undefined;
    this.#restart({ ...this.#record.setup, parameters: this.parameters, ...changes });
  }

  /** Makes the present position the one that `undo` comes back to. */
  remember(): void {
    this.#history.push(this.#position());
  }

  undo(): void {
    const position = this.#history.pop();
    if (!position) return;
    this.#untuned = undefined;
    this.#record = position.record;
    this.#frame = position.frame;
  }

  next(changes: Partial<Setup>): Sitting {
    if (this.daily) return Sitting.start(this.#record.setup, this.#nextTally(), this.daily);
    const { opener } = this.tally;
    const setup = { ...this.#record.setup, layout: "rack", opener, ...changes } as const;
    return Sitting.start(setup, this.#nextTally());
  }

  #nextTally(): Tally {
    return { ...this.tally, frame: this.earlier.frame + 1 };
  }

  #position(): Position {
    return { record: this.#record, frame: this.#frame.clone() };
  }

  #append(move: Move): void {
    this.#record = { ...this.#record, moves: [...this.#record.moves, move] };
  }

  #restart(setup: Setup): void {
    this.#frame = Frame.start(setup);
    this.#frame.runToRest();
    this.#record = { ...this.#record, setup, moves: [] };
  }
}
