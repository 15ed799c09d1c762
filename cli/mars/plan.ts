/** Turns the flags that `mars` and `tournament` share into the plan of a match. @module */
import { formulaPoints, presetForFile } from "../../lib/mars/assembler/mod.ts";
import {
  defaultPSpaceSize,
  type Match,
  type MatchProblem,
  numberOfWord,
  permutationCount,
  planProblem,
  seedFrom,
  standardPoints,
} from "../../lib/mars/match/mod.ts";
import {
  PMARS_VERSIONS,
  type PmarsVersion,
  pmarsVersionOf,
  PRESET_NAMES,
  type PresetName,
  PRESETS,
  type Settings,
} from "../../lib/mars/settings.ts";
import { randomSeed, UsageError } from "../command.ts";
import { type Flags, type FlagSet, wholeNumberOf } from "./flags.ts";

export type Plan = Omit<Match, "warriors">;

export const PLAN_FLAGS: FlagSet = {
  switches: ["-8", "-f", "-P"],
  withValue: ["-r", "-s", "-c", "-p", "-l", "-d", "-S", "-F", "-R", "-W", "--preset", "--pmars"],
};

export const PLAN_HELP = `  --preset NAME  ${PRESET_NAMES.join(", ")}; the flags below override it
                 (default 94, or atari for .CW files)
  --pmars V      give the answers of pMARS 0.9.2 (the default) or 0.9.4
  -s N           core size (8000)
  -c N           cycles until a tie (80000)
  -p N           processes for each warrior (8000)
  -l N           longest warrior (100)
  -d N           least distance between warriors (the same as -l)
  -S N           P-space size (about a sixteenth of the core)
  -R N, -W N     read and write limits, which imply 0.9.4 (the core size)
  -8             accept only ICWS'88
  -F N           put the second warrior at N, and seed later rounds with it;
                 0.9.4 also takes a word
  -f             seed the positions with the warriors' checksum
  -P             repeat no position and first mover; without -r, play them all
  -@ FILE        read more arguments from FILE`;

const FLAG_OF: Readonly<Partial<Record<MatchProblem["field"], string>>> = {
  coreSize: "-s",
  maxCycles: "-c",
  maxProcesses: "-p",
  maxLength: "-l",
  minDistance: "-d",
  pSpaceSize: "-S",
  readLimit: "-R",
  writeLimit: "-W",
  rounds: "-r",
  seed: "-F",
  permute: "-P",
};

function presetOf({ values, files }: Flags): PresetName | undefined {
  const name = values.get("--preset");
  if (name === undefined) return files.map(presetForFile).find(Boolean);
  const preset = PRESET_NAMES.find((known) => known === name.toLowerCase());
  if (preset) return preset;
  throw new UsageError(`there is no preset "${name}"; choose from ${PRESET_NAMES.join(", ")}`);
}

/** Flags that only 0.9.4 has imply it. */
function versionOf({ values, switches }: Flags): PmarsVersion {
  const newFlag = ["-R", "-W", "-A"].find((flag) => values.has(flag) || switches.has(flag));
  const name = values.get("--pmars") ?? (newFlag ? "0.9.4" : "0.9.2");
  const version = PMARS_VERSIONS.find((known) => known === name);
  if (!version) throw new UsageError(`--pmars takes ${PMARS_VERSIONS.join(" or ")}, not "${name}"`);
  if (newFlag && version === "0.9.2") {
    throw new UsageError(`pMARS 0.9.2 has no ${newFlag}; 0.9.4 has`);
  }
  return version;
}

function settingsOf(flags: Flags): Settings {
  const preset = presetOf(flags);
  const base = PRESETS[preset ?? "94"];
  const coreSize = wholeNumberOf(flags, "-s") ?? base.coreSize;
  const maxLength = wholeNumberOf(flags, "-l") ?? base.maxLength;
  const [readLimit, writeLimit] = [wholeNumberOf(flags, "-R"), wholeNumberOf(flags, "-W")];
  return {
    dialect: flags.switches.has("-8") ? "88" : base.dialect,
    coreSize,
    maxCycles: wholeNumberOf(flags, "-c") ?? base.maxCycles,
    maxProcesses: wholeNumberOf(flags, "-p") ?? base.maxProcesses,
    maxLength,
    minDistance: wholeNumberOf(flags, "-d") ?? Math.max(maxLength, preset ? base.minDistance : 0),
    pSpaceSize: wholeNumberOf(flags, "-S") ?? defaultPSpaceSize(coreSize),
    ...versionOf(flags) === "0.9.4" && { pmars: "0.9.4" },
    ...readLimit !== undefined && { readLimit },
    ...writeLimit !== undefined && { writeLimit },
  };
}

/** The seed that `-F` gives, if it gives one. */
function fixedSeedOf({ values }: Flags, settings: Settings): Plan["seed"] | undefined {
  const value = values.get("-F");
  if (value === undefined) return undefined;
  const isNumber = /^\d+$/.test(value);
  if (pmarsVersionOf(settings) === "0.9.2") {
    // As in that version, -F 0 is the same as no -F.
    if (isNumber) return Number(value) || undefined;
    throw new UsageError(
      `-F takes a whole number, not "${value}"; with --pmars 0.9.4 it also takes a word`,
    );
  }
  if (!isNumber) return `word:${value}`;
  // pMARS keeps the low 32 bits. Where it refuses those, the message should name what was typed.
  const wrapped = numberOfWord(value);
  return wrapped >= settings.minDistance ? wrapped : Number(value);
}

function seedOf(flags: Flags, settings: Settings): Plan["seed"] {
  const fixed = fixedSeedOf(flags, settings);
  if (!flags.switches.has("-f")) {
    return fixed ?? seedFrom(randomSeed(), settings);
  }
  if (fixed !== undefined) throw new UsageError("-f and -F both choose the seed; give only one");
  return "checksum";
}

/** A valid plan for matches of `warriorCount` warriors, or a UsageError that names the flag. */
export function planOf(flags: Flags, warriorCount: number, defaultRounds: number = 1): Plan {
  const settings = settingsOf(flags);
  const permute = flags.switches.has("-P");
  const rounds = wholeNumberOf(flags, "-r") ??
    (permute ? permutationCount(settings) : defaultRounds);
  const plan = { settings, rounds, seed: seedOf(flags, settings), permute };
  const problem = planProblem(plan, warriorCount);
  if (!problem) return plan;
  const flag = FLAG_OF[problem.field];
  throw new UsageError(flag ? `${flag}: ${problem.message}` : problem.message);
}

/** What each of so many survivors earns: by the formula of `-=`, or else pMARS's usual points. */
export function pointsOf(flags: Flags, warriorCount: number): number[] {
  const formula = flags.values.get("-=");
  if (formula === undefined) return standardPoints(warriorCount);
  try {
    return formulaPoints(formula, warriorCount, versionOf(flags));
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    throw new UsageError(`-= ${formula}: ${error.message}`);
  }
}
