import { returnWith, until, when } from "../builder/control.ts";
import { Variables, type WasmFunction } from "../builder/module.ts";
import { add, and, equal, shiftRight } from "../builder/values.ts";
import { DEADLY_OPCODES, OPCODE_SHIFT } from "../combination.ts";
import type { Layout } from "../layout.ts";
import { CoreCode } from "./core.ts";

/**
 * A function that seeks an instruction which can end a process, from an address on and round the
 * core. It returns how far it went, which is the core's whole size if there is none.
 */
export function harmlessBytes(layout: Layout): WasmFunction {
  const variables = new Variables();
  const { parameter: cell, declare } = variables;
  const core = new CoreCode(layout, declare);
  const passed = declare("i32");
  const opcode = shiftRight(core.combination(cell), OPCODE_SHIFT);
  const body = [
    until(and(shiftRight(DEADLY_OPCODES, opcode), 1), [
      cell.set(core.successor(cell)),
      passed.set(add(passed, core.one)),
      when(equal(passed, layout.coreBytes), returnWith(passed)),
    ]),
    returnWith(passed),
  ];
  return { name: "harmlessBytes", variables, body };
}
