import type { Warrior } from "../instruction.ts";
import { usesPSpace } from "../simulator/pspace.ts";
import { combinationNumber } from "./combination.ts";
import { CELL, CELL_MEMBERS } from "./layout.ts";
import type { CompiledModule } from "./modules.ts";

/** A warrior, encoded for one module. */
export interface Program {
  /** Its cells' members, with the distance to each target in place of that target. */
  readonly image: Int32Array;
  /** The distance in bytes from its first cell to the one that runs first. */
  readonly start: number;
  readonly usesPSpace: boolean;
  /** Unless a warrior does this, what is stored there decides no round. */
  readonly readsPSpace: boolean;
  /** Its combinations that only the general handler runs. */
  readonly unspecialised: readonly number[];
}

export function encode(warrior: Warrior, compiled: CompiledModule): Program {
  const { layout: { cellBytes, coreBytes }, handlers, generalHandler } = compiled;
  const { instructions, start } = warrior;
  const image = new Int32Array(CELL_MEMBERS * instructions.length);
  const unspecialised: number[] = [];
  instructions.forEach((instruction, index) => {
    const cell = CELL_MEMBERS * index;
    const combination = combinationNumber(instruction);
    const handler = handlers.get(combination);
    if (handler === undefined) unspecialised.push(combination);
    image[cell + CELL.handler] = handler ?? generalHandler;
    image[cell + CELL.combination] = combination;
    image[cell + CELL.a] = instruction.a * cellBytes;
    image[cell + CELL.b] = instruction.b * cellBytes;
  });
  return {
    image,
    start: (start * cellBytes % coreBytes + coreBytes) % coreBytes | 0,
    usesPSpace: usesPSpace(warrior),
    readsPSpace: instructions.some(({ opcode }) => opcode === "LDP"),
    unspecialised,
  };
}
