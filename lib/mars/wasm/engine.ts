import type { Warrior } from "../instruction.ts";
import { type Engine, plainEngine } from "../match/engine.ts";
import type { Settings } from "../settings.ts";
import { combinationsOf } from "./combination.ts";
import { ModuleCache, type Program } from "./modules.ts";
import { wasmRounds } from "./rounds.ts";

/** Below this many possible turns, the general module is done before a new one pays for itself. */
const TURNS_WORTH_A_MODULE = 4_000_000;

/** Past this many combinations, optimising a module takes longer than it saves. */
export const MAX_COMBINATIONS = 400;

const cache = /* @__PURE__ */ new ModuleCache();

function programFor(
  warriors: readonly Warrior[],
  settings: Settings,
  rounds: number,
  company: readonly number[],
): Program {
  const warriorCount = warriors.length;
  const own = combinationsOf(warriors);
  const known = cache.find({ settings, warriorCount, combinations: own });
  if (known) return known;

  const isShared = own.every((combination) => company.includes(combination));
  const isLong = rounds * warriors.length * settings.maxCycles >= TURNS_WORTH_A_MODULE;
  // The general module knows only the standard dialect, and the Atari's has few combinations.
  const specialise = isShared || settings.dialect === "atari" ||
    isLong && own.length <= MAX_COMBINATIONS;
  const combinations = isShared ? company : own;
  return cache.findOrCompile({
    settings,
    warriorCount,
    combinations: specialise ? combinations : undefined,
  });
}

/**
 * An engine whose first module is made for `company`, the combinations of a whole series of
 * matches, so that they all share it.
 */
export function wasmEngineFor(company: readonly number[]): Engine {
  return (warriors, settings, pSpace, rounds) => {
    try {
      if (typeof WebAssembly === "object") {
        const program = programFor(warriors, settings, rounds, company);
        return wasmRounds(program, warriors, settings, pSpace);
      }
    } catch (error) {
      if (!isRefusal(error)) throw error;
    }
    return plainEngine(warriors, settings, pSpace, rounds);
  };
}

/** A content security policy refuses with one of the first two, a lack of memory with the last. */
function isRefusal(error: unknown): boolean {
  return [WebAssembly.CompileError, EvalError, RangeError].some((kind) => error instanceof kind);
}

/** Plays in generated WebAssembly, or with the plain simulator where that is missing or refused. */
export const wasmEngine: Engine = /* @__PURE__ */ wasmEngineFor([]);
