import type { Work } from "../../../pool/mod.ts";
import { MODES, OPCODES } from "../../instruction.ts";
import { type Settings, withDefaults } from "../../settings.ts";
import type { Meter } from "../../simulator/meter.ts";
import { choose, Encoder } from "../builder/control.ts";
import type { Declare } from "../builder/module.ts";
import { and, type I32, shiftRight, type Statement } from "../builder/values.ts";
import { combinationAt, PART_BITS, PART_MASK } from "../combination.ts";
import type { CoreCode } from "./core.ts";
import { atariBehaviour, type Behaviour, MEANINGS, type Turn } from "./opcodes.ts";
import { addressingOf, declareOperandLocals, Operand, type OperandLocals } from "./operand.ts";
import { WarriorCode, type WarriorState } from "./warrior.ts";

/** What it costs to write one handler, and for the runtime to compile it. */
const HANDLER_WORK = 4000;

/** Generates the code that runs one fetched instruction of one warrior. */
export class TurnWriter {
  readonly #core: CoreCode;
  readonly #settings: Required<Settings>;
  readonly #state: WarriorState;
  readonly #warrior: WarriorCode;
  readonly #locals: readonly [OperandLocals, OperandLocals];
  readonly #meter: Meter;
  readonly #encoder = new Encoder();

  constructor(
    core: CoreCode,
    settings: Settings,
    state: WarriorState,
    declare: Declare,
    meter: Meter,
  ) {
    this.#core = core;
    this.#settings = withDefaults(settings);
    this.#state = state;
    this.#warrior = new WarriorCode(core, settings, state);
    this.#locals = [declareOperandLocals(declare), declareOperandLocals(declare)];
    this.#meter = meter;
  }

  /**
   * Straight-line code for each combination, which loads only what that combination uses. Those
   * that compile alike get the same statement.
   */
  *specialised(combinations: readonly number[]): Work<Statement[]> {
    const handlers: Statement[] = [];
    for (const combination of combinations) {
      const { meaning, modifier, aMode, bMode } = this.#behaviour(combination);
      const { a, b, ...rest } = this.#turn();
      const action = meaning({ ...rest, a, b, modifier });
      const [aWay, bWay] = [aMode, bMode].map((mode) => addressingOf(mode, this.#settings));
      const operands = [a.fetch(aWay), b.fetch(bWay), a.resolve(aWay), b.resolve(bWay)];
      handlers.push(this.#encoder.encode([this.#warrior.touch(this.#state.pc), operands, action]));
      if (this.#meter.spend(HANDLER_WORK)) yield;
    }
    return handlers;
  }

  /** Code for any standard combination, given its number: a jump for each mode, and one to act. */
  *general(combination: I32): Work<Statement> {
    const turn = this.#turn();
    const { a, b } = turn;
    const actions: Statement[] = [];
    for (let operation = 0; operation < OPCODES.length << PART_BITS; operation++) {
      const { meaning, modifier } = this.#behaviour(operation << 2 * PART_BITS);
      actions.push(this.#encoder.encode(meaning({ ...turn, modifier })));
      if (this.#meter.spend(HANDLER_WORK / 2)) yield;
    }
    const ways = MODES.map((_, mode) => addressingOf(combinationAt(mode).bMode, this.#settings));
    const part = (index: number): I32 => shiftRight(combination, index * PART_BITS);
    return this.#encoder.encode([
      this.#warrior.touch(this.#state.pc),
      a.fetch("direct"),
      b.fetch("direct"),
      ways.includes("immediate") ? b.fetch("immediate") : [],
      choose(
        and(part(1), PART_MASK),
        ways.map((way) => way === "immediate" ? a.fetch(way) : a.resolve(way)),
      ),
      choose(and(part(0), PART_MASK), ways.map((way) => b.resolve(way))),
      choose(part(2), actions),
    ]);
  }

  #behaviour(number: number): Behaviour {
    const combination = combinationAt(number);
    if (this.#settings.dialect === "atari") return atariBehaviour(combination);
    return { ...combination, meaning: MEANINGS[combination.opcode] };
  }

  #turn(): Omit<Turn, "modifier"> {
    const { pc } = this.#state;
    const context = { core: this.#core, settings: this.#settings, warrior: this.#warrior, pc };
    const [a, b] = this.#locals;
    return { ...context, a: new Operand(context, a, "a"), b: new Operand(context, b, "b") };
  }
}
