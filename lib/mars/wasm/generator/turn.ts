import { MODES, OPCODES } from "../../instruction.ts";
import type { Settings } from "../../settings.ts";
import { type Body, choose, firstEquals } from "../builder/control.ts";
import type { Declare } from "../builder/module.ts";
import { and, type I32, memory16, type Place, shiftRight } from "../builder/values.ts";
import { combinationAt, PART_BITS, PART_MASK } from "../combination.ts";
import { CELL, type Layout } from "../layout.ts";
import { atariBehaviour, type Behaviour } from "./atari.ts";
import { Core } from "./core.ts";
import { MEANINGS } from "./opcodes.ts";
import { addressingOf, declareRegisters, Operand, type Registers } from "./operand.ts";
import { Player, type PlayerState } from "./player.ts";

/** Generates the code of one warrior's turn. */
export class TurnWriter {
  readonly core: Core;
  readonly #settings: Settings;
  readonly #atari: boolean;
  readonly #pc: Place;
  readonly #combination: Place;
  readonly #registers: readonly [Registers, Registers];

  constructor(settings: Settings, layout: Layout, declare: Declare) {
    this.core = new Core(layout, declare);
    this.#settings = settings;
    this.#atari = settings.dialect === "atari";
    this.#pc = declare("i32");
    this.#combination = declare("i32");
    this.#registers = [declareRegisters(this.core, declare), declareRegisters(this.core, declare)];
  }

  /** Straight-line code for one combination, which loads only what that combination uses. */
  handler(combination: number, state: PlayerState): Body {
    const [core, pc, player] = [this.core, this.#pc, this.#player(state)];
    const { meaning, modifier, aMode, bMode } = this.#behaviour(combination);
    const [a, b] = this.#operands();
    const action = meaning({ core, player, pc, modifier, a, b });
    const [aWay, bWay] = [addressingOf(aMode, this.#atari), addressingOf(bMode, this.#atari)];
    return [a.fetch(aWay, pc), b.fetch(bWay, pc), a.resolve(aWay, pc), b.resolve(bWay, pc), action];
  }

  /** A turn that jumps to the handler named in the cell. */
  specialised(combinations: readonly number[], state: PlayerState): Body {
    return [
      this.#pc.set(this.#player(state).oldestProcess),
      choose(
        memory16(this.#pc, CELL.handler),
        combinations.map((combination) => this.handler(combination, state)),
      ),
    ];
  }

  /** A turn that can run any standard instruction, with a jump for each mode and one to act. */
  general(state: PlayerState): Body {
    const [core, pc, player] = [this.core, this.#pc, this.#player(state)];
    const [a, b] = this.#operands();
    const actions = Array.from({ length: OPCODES.length << PART_BITS }, (_, operation) => {
      const { meaning, modifier } = this.#behaviour(operation << 2 * PART_BITS);
      return meaning({ core, player, pc, modifier, a, b });
    });
    const ways = MODES.map((_, index) => addressingOf(combinationAt(index).bMode, false));
    const part = (index: number): I32 => shiftRight(this.#combination, index * PART_BITS);
    const distinct = firstEquals(actions);
    return [
      pc.set(player.oldestProcess),
      this.#combination.set(memory16(pc, CELL.combination)),
      [a, b].map((operand) => [operand.fetch("direct", pc)]),
      b.fetch("immediate", pc),
      choose(
        and(part(1), PART_MASK),
        ways.map((way) => way === "immediate" ? a.fetch(way, pc) : a.resolve(way, pc)),
      ),
      choose(and(part(0), PART_MASK), ways.map((way) => b.resolve(way, pc))),
      choose(part(2), distinct.map((index) => actions[index])),
    ];
  }

  #behaviour(number: number): Behaviour {
    const combination = combinationAt(number);
    if (this.#atari) return atariBehaviour(combination);
    return { ...combination, meaning: MEANINGS[combination.opcode] };
  }

  #player(state: PlayerState): Player {
    return new Player(this.core, this.#settings, state);
  }

  #operands(): [Operand, Operand] {
    const [a, b] = this.#registers;
    return [new Operand(this.core, a, "a"), new Operand(this.core, b, "b")];
  }
}
