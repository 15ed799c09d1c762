/** Finds and assembles a tournament's warriors. @module */
import { assemble, decodeSource, type Tournament, type Warrior } from "../../lib/mars/headless.ts";
import { UsageError, userPath } from "../command.ts";
import type { StandardInput } from "../mars/input.ts";
import type { Plan } from "../mars/plan.ts";
import { describeProblems, loadWarriorFile } from "../mars/warrior_files.ts";

/** A folder often holds notes as well. Names that start with a dot are hidden files. */
const WARRIOR_FILE = /^[^.].*\.(red|rc|cw)$/i;

/** A folder's warrior files in order of name, or else the path itself. */
export function filesAt(path: string): string[] {
  if (path === "-") return [path];
  let names: string[];
  try {
    names = [...Deno.readDirSync(userPath(path))]
      .filter(({ name, isDirectory }) => !isDirectory && WARRIOR_FILE.test(name))
      .map(({ name }) => name);
  } catch {
    // It is a file, or else reading it as one will say what is wrong.
    return [path];
  }
  if (names.length === 0) throw new UsageError(`the folder ${path} has no .red, .rc or .cw file`);
  return names.sort().map((name) => `${path.replace(/\/+$/, "")}/${name}`);
}

export interface Entrants {
  readonly tournament: Tournament;
  /** The file of each warrior, and then of each one that they play against. */
  readonly files: readonly string[];
  /** The files that were left out. */
  readonly broken: readonly string[];
  /** Errors and warnings, for standard error. */
  readonly problems: string;
}

/** Only the registers W and S depend on a warrior's place, and few sources hold either name. */
function mayReadItsPlace(source: Uint8Array): boolean {
  const code = decodeSource(source).replace(/;(?!\s*assert).*/gi, "");
  return /(?<![a-z])[ws](?![a-z])/i.test(code);
}

/** Assembles each file for the places in a match that it will take, as `typein mars` would. */
export function loadEntrants(
  plan: Plan,
  paths: { readonly ranked: readonly string[]; readonly against?: readonly string[] },
  stdin: StandardInput,
): Entrants {
  const options = { settings: plan.settings, rounds: plan.rounds, warriors: 2 };
  const files: string[] = [];
  const broken: string[] = [];
  let problems = "";

  /** For each sound file, its warrior in each of `places`. */
  function load(group: readonly string[], places: readonly number[]): Warrior[][] {
    return group.flatMap((file) => {
      const loaded = loadWarriorFile(file, { ...options, index: places[0] }, stdin);
      const isSettled = !loaded.assembly.ok || !mayReadItsPlace(loaded.bytes);
      const assemblies = places.map((index) =>
        isSettled || index === places[0]
          ? loaded.assembly
          : assemble(loaded.bytes, { ...options, index })
      );
      const failure = assemblies.find(({ ok }) => !ok);
      problems += describeProblems({ ...loaded, assembly: failure ?? loaded.assembly });
      (failure ? broken : files).push(file);
      return failure ? [] : [assemblies.flatMap((each) => each.ok ? [each.warrior] : [])];
    });
  }

  const ranked = load(paths.ranked, paths.against ? [0] : [0, 1]);
  const warriors = ranked.map(([asFirst]) => asFirst);
  const tournament = paths.against
    ? { ...plan, warriors, against: load(paths.against, [1]).flat() }
    : { ...plan, warriors, asSecond: ranked.map(([, asSecond]) => asSecond) };
  return { tournament, files, broken, problems };
}
