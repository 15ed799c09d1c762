import type { Mode } from "../instruction.ts";
import { hasLimits, type Settings, withDefaults } from "../settings.ts";
import { type Core, EMPTY_FORM, fold, type Form } from "./core.ts";
import type { PSpace } from "./pspace.ts";
import { ProcessQueue } from "./queue.ts";

/** Is told what each turn does, in the order that it happens. Warriors count from 0. */
export interface Watcher {
  /** Opens every turn. */
  executed?(warrior: number, address: number): void;
  /** The cells that the A and B operands came to name. The Atari DAT resolves none. */
  resolved?(warrior: number, source: number, target: number): void;
  /** Follows `resolved` when unequal read and write limits send B's writes to another cell. */
  redirected?(warrior: number, destination: number): void;
  /** A cell served as a pointer, or its contents were copied, calculated with or tested. */
  read?(warrior: number, address: number): void;
  /** Called after the change, which may be an increment or a decrement. */
  wrote?(warrior: number, address: number): void;
  /** A new process will start at `address`. */
  split?(warrior: number, address: number): void;
  /** The process at `address` ended. If it was the `last`, the warrior is out. */
  died?(warrior: number, address: number, last: boolean): void;
}

/** A copy of a cell and where it came from. Later changes to the core do not reach it. */
export class Register {
  address = 0;
  /** Where a write through the same operand goes. */
  destination = 0;
  form: Form = EMPTY_FORM;
  a = 0;
  b = 0;

  load(core: Core, address: number): void {
    this.address = this.destination = address;
    this.form = core.forms[address];
    this.a = core.a[address];
    this.b = core.b[address];
  }

  copyFrom(other: Register): void {
    this.address = this.destination = other.address;
    this.form = other.form;
    this.a = other.a;
    this.b = other.b;
  }

  holdsSameAs(other: Register): boolean {
    return this.form === other.form && this.a === other.a && this.b === other.b;
  }
}

/** Runs the instruction in `cpu.current`, and settles what becomes of its process. */
export type InstructionSet = (cpu: Processor) => void;

/** Runs one warrior's processes. Both dialects' instructions are made of these steps. */
export class Processor {
  readonly warrior: number;
  readonly core: Core;
  readonly pSpace: PSpace;
  readonly queue = new ProcessQueue();
  /** The running instruction. */
  readonly current = new Register();
  /** The cell that its A operand names. */
  readonly source = new Register();
  /** The cell that its B operand names. */
  readonly target = new Register();
  readonly #maxProcesses: number;
  readonly #readLimit: number;
  readonly #writeLimit: number;
  readonly #hasLimits: boolean;
  readonly #rereadsImmediates: boolean;
  #watcher: Watcher | undefined;

  constructor(warrior: number, core: Core, pSpace: PSpace, settings: Settings) {
    const { dialect, maxProcesses, pmars, readLimit, writeLimit } = withDefaults(settings);
    this.warrior = warrior;
    this.core = core;
    this.pSpace = pSpace;
    this.#maxProcesses = maxProcesses;
    this.#readLimit = readLimit;
    this.#writeLimit = writeLimit;
    this.#hasLimits = hasLimits(settings);
    this.#rereadsImmediates = pmars === "0.9.4" && dialect !== "atari";
  }

  /** Begins a turn with the oldest process. */
  fetch(watcher: Watcher | undefined): void {
    this.#watcher = watcher;
    this.current.load(this.core, this.queue.shift());
    watcher?.executed?.(this.warrior, this.current.address);
  }

  /** Copies the cell that an operand names into `register`. An immediate names its own cell. */
  resolve(register: Register, mode: Mode, offset: number): void {
    const { core, current } = this;
    if (mode === "#") {
      // pMARS 0.9.4 lets an immediate B see what A's mode has just done to the running cell.
      if (this.#rereadsImmediates) return register.load(core, current.address);
      return register.copyFrom(current);
    }
    if (mode === "$") return this.#follow(register, offset, offset);

    const numbers = mode === "*" || mode === "{" || mode === "}" ? core.a : core.b;
    // A pointer that is going to change must lie within the write limit.
    const limit = mode === "@" || mode === "*" ? this.#readLimit : this.#writeLimit;
    const distance = this.#fold(offset, limit);
    const pointer = core.wrap(current.address + distance);
    this.#watcher?.read?.(this.warrior, pointer);
    if (mode === "<" || mode === "{") this.adjust(numbers, pointer, -1);
    const further = numbers[pointer];
    this.#follow(register, core.wrap(distance + further), core.wrap(offset + further));
    if (mode === ">" || mode === "}") this.adjust(numbers, pointer, +1);
  }

  #follow(register: Register, toRead: number, toWrite: number): void {
    const { core, current: { address } } = this;
    register.load(core, core.wrap(address + this.#fold(toRead, this.#readLimit)));
    register.destination = core.wrap(address + this.#fold(toWrite, this.#writeLimit));
  }

  #fold(distance: number, limit: number): number {
    return this.#hasLimits ? fold(distance, limit, this.core.size) : distance;
  }

  reportOperands(): void {
    const { warrior, source, target } = this;
    this.#watcher?.resolved?.(warrior, source.address, target.address);
    if (target.destination === target.address) return;
    this.#watcher?.redirected?.(warrior, target.destination);
  }

  /** Reports that the instruction depends on what a register holds. */
  use(register: Register): void {
    this.#watcher?.read?.(this.warrior, register.address);
  }

  /** Sets one number of a cell. `numbers` is `core.a` or `core.b`. */
  write(numbers: Int32Array, address: number, value: number): void {
    numbers[address] = value;
    this.#watcher?.wrote?.(this.warrior, address);
  }

  adjust(numbers: Int32Array, address: number, change: 1 | -1): void {
    this.write(numbers, address, this.core.wrap(numbers[address] + change));
  }

  replaceTarget(form: Form, a: number, b: number): void {
    const { core, target: { destination: address } } = this;
    core.forms[address] = form;
    core.a[address] = a;
    this.write(core.b, address, b);
  }

  proceed(): void {
    this.queue.push(this.core.wrap(this.current.address + 1));
  }

  skipIf(condition: boolean): void {
    const next = this.core.wrap(this.current.address + 1);
    this.queue.push(condition ? this.core.wrap(next + 1) : next);
  }

  jumpIf(condition: boolean): void {
    if (condition) this.queue.push(this.source.address);
    else this.proceed();
  }

  split(): void {
    this.proceed();
    if (this.queue.length >= this.#maxProcesses) return;
    this.queue.push(this.source.address);
    this.#watcher?.split?.(this.warrior, this.source.address);
  }

  die(): void {
    this.#watcher?.died?.(this.warrior, this.current.address, this.queue.length === 0);
  }
}
