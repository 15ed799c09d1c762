import { randomInt } from "node:crypto";
import { ReplayError } from "../../lib/replay/mod.ts";
import {
  autopilotCanFill,
  decodeRecording,
  EDGES,
  faultIn,
  FOODS,
  type Recording,
  type Settings,
  type Setup,
  type SizeName,
  SIZES,
  SPEEDS,
} from "../../lib/worm/mod.ts";
import { UsageError } from "../command.ts";
import { parseOptions } from "../parse_options.ts";

export const HELP = `Usage: typein worm [options]

Plays Worm in the terminal, and prints the replay link at the end.
Arrow keys or WASD steer, P or Space pauses, R restarts and Q quits.

  --size SIZE    small, medium (the default), large, or WIDTHxHEIGHT from 2x2 to 64x64
  --edges RULE   solid (the default) or wrap
  --food RULE    random (the default) or centre
  --speed RULE   rising (the default) or constant
  --seed N       where the food falls, from 0 to 4294967295
  --ghost LINK   race the worm of a replay link or code, on its board and seed
  --autopilot    watch the computer play, and steer to take over
  --games N      with --autopilot: play N games unwatched, on seeds counting up from --seed
  --json         with --autopilot: play unwatched and print { "games", "filled", "meanSteps" }

PUBLIC_URL sets where the printed link points.`;

const SEED_COUNT = 2 ** 32;
const MAX_GAMES = 100_000;
const SET_BY_GHOST = ["size", "edges", "food", "speed", "seed"] as const;

export interface WormOptions {
  readonly setup: Setup;
  readonly games: number | undefined;
  readonly json: boolean;
  /** The seed after a restart: a new one, unless the user chose it. */
  nextSeed(): number;
}

export function readOptions(args: string[]): WormOptions | "help" {
  const text = { type: "string" } as const;
  const flag = { type: "boolean" } as const;
  const { values } = parseOptions({
    args,
    options: {
      size: text,
      edges: text,
      food: text,
      speed: text,
      seed: text,
      ghost: text,
      games: text,
      autopilot: flag,
      json: flag,
      help: { ...flag, short: "h" },
    },
  });
  if (values.help) return "help";
  const { autopilot = false, json = false } = values;
  if (!autopilot && (json || values.games !== undefined)) {
    throw new UsageError("--games and --json need --autopilot");
  }

  const ghost = values.ghost === undefined ? undefined : readGhost(values.ghost);
  const clash = ghost && SET_BY_GHOST.find((name) => values[name] !== undefined);
  if (clash) throw new UsageError(`--${clash} cannot be changed in a race: the ghost sets it`);

  const settings: Settings = ghost?.settings ?? {
    ...readSize(values.size ?? "medium"),
    edges: oneOf("edges", values.edges, EDGES),
    food: oneOf("food", values.food, FOODS),
    speed: oneOf("speed", values.speed, SPEEDS),
    stepLimit: null,
  };
  const fault = faultIn(settings);
  if (fault) throw new UsageError(fault);
  if (autopilot && !autopilotCanFill(settings)) {
    const size = `${settings.width}x${settings.height}`;
    throw new UsageError(`the autopilot needs an even number of cells, and ${size} has an odd one`);
  }

  const chosenSeed = ghost?.seed ?? wholeNumber("seed", values.seed, 0, SEED_COUNT - 1);
  const nextSeed = (): number => chosenSeed ?? randomInt(SEED_COUNT);
  const games = wholeNumber("games", values.games, 1, MAX_GAMES);
  return { setup: { settings, seed: nextSeed(), ghost, autopilot }, games, json, nextSeed };
}

function readSize(size: string): Pick<Settings, "width" | "height"> {
  if (Object.hasOwn(SIZES, size)) return SIZES[size as SizeName];
  const [, width, height] = size.match(/^(\d+)[x×](\d+)$/i) ?? [];
  if (width) return { width: Number(width), height: Number(height) };
  throw new UsageError(`--size must be small, medium, large or like 30x20, not "${size}"`);
}

function readGhost(link: string): Recording {
  const code = link.trim().replace(/^.*(\/replay\/|#ghost=)|[?#].*$/g, "");
  try {
    return decodeRecording(code);
  } catch (error) {
    throw error instanceof ReplayError ? new UsageError(error.message) : error;
  }
}

function oneOf<T extends string>(
  name: string,
  given: string | undefined,
  choices: readonly T[],
): T {
  const choice = given === undefined ? choices[0] : choices.find((choice) => choice === given);
  if (choice) return choice;
  throw new UsageError(`--${name} must be ${choices.join(" or ")}, not "${given}"`);
}

function wholeNumber(
  name: string,
  given: string | undefined,
  least: number,
  most: number,
): number | undefined {
  if (given === undefined) return undefined;
  if (/^\d+$/.test(given) && Number(given) >= least && Number(given) <= most) return Number(given);
  throw new UsageError(`--${name} must be a whole number from ${least} to ${most}, not "${given}"`);
}
