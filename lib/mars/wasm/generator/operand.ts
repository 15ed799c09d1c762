import type { Mode } from "../../instruction.ts";
import { hasLimits, type Settings } from "../../settings.ts";
import type { Body } from "../builder/control.ts";
import type { Declare } from "../builder/module.ts";
import type { Assignable, I32, V128 } from "../builder/values.ts";
import type { CoreCode, Field } from "./core.ts";
import type { WarriorCode } from "./warrior.ts";

/** The locals that hold a resolved operand: where it points, and a copy of that cell. */
export interface OperandLocals {
  readonly address: Assignable;
  readonly destination: Assignable;
  readonly a: Assignable;
  readonly b: Assignable;
  readonly contents: Assignable<"v128">;
  /** The cell that the operand's own number points to, and the target found there. */
  readonly pointer: Assignable;
  readonly further: Assignable;
  /** With read or write limits, the distance to `pointer` before it was brought within them. */
  readonly offset: Assignable;
}

export function declareOperandLocals(declare: Declare): OperandLocals {
  const [address, destination, a, b, offset, pointer, further] = Array.from(
    { length: 7 },
    () => declare("i32"),
  );
  return { address, destination, a, b, offset, pointer, further, contents: declare("v128") };
}

/** How an indirect mode uses its pointer. */
interface Indirection {
  readonly field: Field;
  readonly change?: "decrement before" | "increment before" | "increment after";
}
/** "immediate" names the running cell as it was fetched, and "reread" as A's mode has left it. */
export type Addressing = "immediate" | "reread" | "direct" | Indirection;

const ADDRESSING: Readonly<Record<Mode, Addressing>> = {
  "#": "immediate",
  "$": "direct",
  "@": { field: "b" },
  "<": { field: "b", change: "decrement before" },
  ">": { field: "b", change: "increment after" },
  "*": { field: "a" },
  "{": { field: "a", change: "decrement before" },
  "}": { field: "a", change: "increment after" },
};

export function addressingOf(mode: Mode, { dialect, pmars }: Required<Settings>): Addressing {
  if (dialect !== "atari") return mode === "#" && pmars === "0.9.4" ? "reread" : ADDRESSING[mode];
  return mode === ">" ? { field: "b", change: "increment before" } : ADDRESSING[mode];
}

/** What the two operands of a turn have in common. */
export interface OperandContext {
  readonly core: CoreCode;
  readonly settings: Required<Settings>;
  readonly warrior: WarriorCode;
  readonly pc: I32;
}

/**
 * An operand as an opcode sees it. It notes what the opcode asks for, so that the code to resolve
 * it, which is generated afterwards, loads nothing else.
 */
export class Operand {
  readonly #context: OperandContext;
  readonly #locals: OperandLocals;
  readonly #side: Field;
  readonly #used = new Set<"address" | "destination" | Field | "contents">();

  constructor(context: OperandContext, locals: OperandLocals, side: Field) {
    this.#context = context;
    this.#locals = locals;
    this.#side = side;
  }

  /** The cell to read, or to jump to. */
  get address(): I32 {
    this.#used.add("address");
    return this.#locals.address;
  }

  /** The cell to write, which is another only if the read and write limits differ. */
  get destination(): I32 {
    if (this.writesInPlace) return this.address;
    this.#used.add("destination");
    return this.#locals.destination;
  }

  /** Where a number of the cell pointed when the operand was resolved. */
  target(field: Field): I32 {
    this.#used.add(field);
    return this.#locals[field];
  }

  /** That number itself. */
  value(field: Field): I32 {
    return this.#context.core.difference(this.target(field), this.address);
  }

  /** The whole cell when the operand was resolved, as it would be at another address. */
  contentsAt(cell: I32): V128 {
    this.#used.add("contents");
    const { contents } = this.#locals;
    return cell === this.address
      ? contents
      : this.#context.core.moved(contents, this.address, cell);
  }

  /** Gives the destination a number. */
  write(field: Field, value: I32): Body {
    return this.#store(this.destination, field, this.#context.core.sum(this.destination, value));
  }

  /** Gives the destination the cell's own number, after a change that works on targets too. */
  shift(field: Field, change: (number: I32) => I32): Body {
    if (!this.writesInPlace) return this.write(field, change(this.value(field)));
    return this.#store(this.address, field, change(this.target(field)));
  }

  /** Whether the cell that is written is the one that was read. */
  get writesInPlace(): boolean {
    return this.#context.settings.readLimit === this.#context.settings.writeLimit;
  }

  /** Changes both targets of a cell that is written in place. */
  shiftBoth(change: (contents: V128) => V128): Body {
    const { core, warrior } = this.#context;
    const changed = core.wrapped(change(this.contentsAt(this.address)));
    return [core.contents(this.address).set(changed), warrior.touch(this.address)];
  }

  /** Lowers the number that the destination has now. */
  decrement(field: Field): Body {
    const { core } = this.#context;
    const cell = this.destination;
    return this.#store(cell, field, core.predecessor(core.target(cell, field)));
  }

  /** Takes what the operand needs from the running instruction, which A's mode may then change. */
  fetch(addressing: Addressing): Body {
    const { core, pc } = this.#context;
    if (addressing === "immediate") return this.#pointAt(pc, pc);
    if (addressing === "reread" || this.#isIdle(addressing)) return [];
    return this.#locals.pointer.set(core.eitherTarget(pc, this.#side));
  }

  /** Follows the mode, after `fetch`. */
  resolve(addressing: Addressing): Body {
    const { core, pc, settings } = this.#context;
    const { offset, pointer, further } = this.#locals;
    if (addressing === "immediate" || this.#isIdle(addressing)) return [];
    if (addressing === "reread") return this.#pointAt(pc, pc);
    if (!hasLimits(settings)) {
      if (addressing === "direct") return this.#pointAt(pointer, pointer);
      return this.#follow(addressing, this.#pointAt(further, further));
    }

    const measure = offset.set(core.difference(pointer, pc));
    if (addressing === "direct") return [measure, this.#pointWithinLimits(offset, offset)];
    // A pointer that is going to change must lie within the write limit.
    const limit = addressing.change ? settings.writeLimit : settings.readLimit;
    const toWrite = core.sum(offset, core.difference(further, pointer));
    return [
      measure,
      pointer.set(core.sum(pc, core.fold(offset, limit))),
      this.#follow(addressing, this.#pointWithinLimits(core.difference(further, pc), toWrite)),
    ];
  }

  /** Reads the target in `pointer` for `arrive` to use, and changes it before or after. */
  #follow({ field, change }: Indirection, arrive: Body): Body {
    const { core } = this.#context;
    const { pointer, further } = this.#locals;
    const stored = core.target(pointer, field);
    const store = (target: I32): Body => this.#store(pointer, field, target);
    switch (change) {
      case undefined:
        return [further.set(stored), arrive];
      case "decrement before":
        return [further.set(core.predecessor(stored)), store(further), arrive];
      case "increment before":
        return [further.set(core.successor(stored)), store(further), arrive];
      case "increment after":
        return [further.set(stored), arrive, store(core.successor(further))];
    }
  }

  #store(cell: I32, field: Field, target: I32): Body {
    const { core, warrior } = this.#context;
    return [core.target(cell, field).set(target), warrior.touch(cell)];
  }

  #isIdle(addressing: Addressing): boolean {
    return this.#used.size === 0 && (typeof addressing === "string" || !addressing.change);
  }

  #pointWithinLimits(toRead: I32, toWrite: I32): Body {
    const { core, pc, settings: { readLimit, writeLimit } } = this.#context;
    return this.#pointAt(
      core.sum(pc, core.fold(toRead, readLimit)),
      core.sum(pc, core.fold(toWrite, writeLimit)),
    );
  }

  #pointAt(cell: I32, destination: I32): Body {
    const [{ core }, locals, used] = [this.#context, this.#locals, this.#used];
    if (used.size === 0) return [];
    const { address } = locals;
    return [
      address.set(cell),
      used.has("destination") ? locals.destination.set(destination) : [],
      used.has("a") ? locals.a.set(core.target(address, "a")) : [],
      used.has("b") ? locals.b.set(core.target(address, "b")) : [],
      used.has("contents") ? locals.contents.set(core.contents(address)) : [],
    ];
  }
}
