import type { Instruction, Warrior } from "../instruction.ts";
import type { RoundPlayer } from "../match/engine.ts";
import type { Settings } from "../settings.ts";
import type { PSpace } from "../simulator/pspace.ts";
import { overtimeTurns, TurnLimit } from "../simulator/turn_limit.ts";
import { Arena } from "./arena.ts";
import { Board } from "./board.ts";
import { SLICE_CYCLES } from "./layout.ts";
import type { Program } from "./modules.ts";
import { LARGEST_CORE_WITH_REPEATS, withoutRepeats } from "./repeats.ts";

/** Shorter slices would cost more than they could save by ending a tie sooner. */
const LEAST_CYCLES = 128;

/**
 * Plays rounds with a compiled module. Throws at once if the memory or the instance is refused.
 * With `onCore`, every round is played to its last turn and its core is handed over.
 */
export function wasmRounds(
  program: Program,
  warriors: readonly Warrior[],
  settings: Settings,
  pSpace: PSpace,
  onCore?: (core: Instruction[]) => void,
): RoundPlayer {
  const board = new Board(warriors, settings, pSpace, program.handlers);
  const trial = Arena.borrow(board.pages);
  trial.runOf(program.module);
  trial.giveBack();

  const count = warriors.length;
  const hasPSpace = warriors.some(({ instructions }) =>
    instructions.some(({ opcode }) => opcode === "LDP" || opcode === "STP")
  );
  const mayTakeShortcuts = !hasPSpace && !onCore;
  const everyPlace = warriors.map((_, place) => place);

  /**
   * A turn ends one process at most, so nobody can die while everyone has more processes than
   * turns to come. These are the cycles by which the weakest warrior falls short of that.
   */
  function cyclesAtRisk(arena: Arena, places: readonly number[], turnsLeft: number): number {
    let fewest = Infinity;
    for (const place of places) fewest = Math.min(fewest, board.processesAt(arena, place));
    return Math.ceil(turnsLeft / places.length) - fewest + 1;
  }

  const play: RoundPlayer = function* (placement) {
    const arena = Arena.borrow(board.pages);
    const run = arena.runOf(program.module);
    board.setUp(arena, placement);
    if (hasPSpace) board.loadPSpace(arena);

    const limit = new TurnLimit(count * settings.maxCycles, overtimeTurns(count, settings));
    const places = everyPlace.slice();
    let turns = 0;
    let turnsAtPause = 0;
    while (limit.left > 0 && places.length >= Math.min(2, count)) {
      const atRisk = mayTakeShortcuts ? cyclesAtRisk(arena, places, limit.left) : Infinity;
      if (atRisk <= 0) {
        turns += limit.left;
        break;
      }
      if (turns - turnsAtPause >= SLICE_CYCLES) {
        turnsAtPause = turns;
        yield;
      }

      const cycles = Math.min(Math.max(atRisk, LEAST_CYCLES), SLICE_CYCLES);
      const slice = Math.min(limit.left, cycles * Math.min(2, places.length));
      for (const place of places) board.makeRoom(arena, place, Math.ceil(slice / places.length));
      const unplayed = run(slice);
      turns += slice - unplayed;
      limit.left -= slice - unplayed;
      if (unplayed > 0) {
        turns++;
        board.removeMover(arena, places);
        limit.countFatalTurn(places.length);
      }
    }

    if (hasPSpace) board.savePSpace(arena);
    onCore?.(board.readCore(arena));
    arena.giveBack();
    const survivors = places.map((place) => (place + placement.first) % count);
    return { survivors: survivors.length > 1 ? survivors.sort((x, y) => x - y) : survivors, turns };
  };

  const repeats = count === 2 && settings.coreSize <= LARGEST_CORE_WITH_REPEATS;
  return repeats && mayTakeShortcuts ? withoutRepeats(play) : play;
}
