import type { Work } from "../../pool/mod.ts";
import type { Settings } from "../settings.ts";
import { BYTES_PER_WORK, type Meter } from "../simulator/meter.ts";
import type { Placement } from "../simulator/round.ts";
import { wrapped } from "./core_view.ts";
import { CALL_CYCLES, CELL_MEMBERS, MAX_WAITING_LENGTH, WAITING, WAITING_BYTES } from "./layout.ts";
import { int, RoundMemory, short } from "./memory.ts";
import type { CompiledModule } from "./modules.ts";
import type { Program } from "./program.ts";
import { turnWork } from "./round.ts";

/** Is told how each round ends. `winner` means nothing while two are alive. */
export interface DuelCounter {
  add(alive: number, winner: number, turns: number): void;
}

/** For a `Meter`: what a round costs to start and to count. */
const ROUND_WORK = 20;

export function fitsShortDuel(
  { hasShortDuel }: CompiledModule,
  { maxCycles }: Settings,
  programs: readonly Program[],
): boolean {
  return hasShortDuel && maxCycles <= CALL_CYCLES &&
    programs.every(({ image }) => image.length <= MAX_WAITING_LENGTH * CELL_MEMBERS);
}

/**
 * Plays each round in a single call of the module. On the nano hill, a `WasmRound` spends a fifth
 * of its time outside it.
 */
export function* playShortDuels(
  { module, layout }: CompiledModule,
  settings: Settings,
  programs: readonly Program[],
  placements: readonly Placement[],
  counter: DuelCounter,
  meter: Meter,
): Work<void> {
  const { cellBytes, coreBytes, waiting, queues, queueBytes, entryOffset } = layout;
  const { maxCycles } = settings;
  const memory = RoundMemory.borrow(layout.pages);
  const { ints, shorts } = memory;
  const { shortDuel } = memory.exportsOf(module);
  const perTurn = turnWork(programs, layout, settings);
  let perRound = ROUND_WORK + 4 * coreBytes / BYTES_PER_WORK;
  for (let warrior = 0; warrior < 2; warrior++) {
    const { image } = programs[warrior];
    const program = waiting + warrior * WAITING_BYTES;
    ints[int(program + WAITING.bytes)] = image.length * layout.numberBytes;
    for (let i = 0; i < image.length; i++) shorts[short(program + WAITING.cells) + i] = image[i];
    perRound += image.length / CELL_MEMBERS;
  }

  for (let index = 0; index < placements.length; index++) {
    const { positions, first } = placements[index];
    for (let warrior = 0; warrior < 2; warrior++) {
      const address = positions[warrior] * cellBytes;
      const queue = queues + (warrior ^ first) * queueBytes;
      ints[int(waiting + warrior * WAITING_BYTES + WAITING.address)] = address;
      shorts[short(queue + entryOffset)] = wrapped(address + programs[warrior].start, coreBytes);
    }
    const played = shortDuel(maxCycles);
    const loser = ints[int(layout.mover)];
    if (loser === 0) counter.add(2, 0, 2 * maxCycles);
    else counter.add(1, Number(loser === layout.records) ^ first, played);
    if (meter.spend(perRound + played * perTurn)) yield;
  }
  memory.giveBack();
}
