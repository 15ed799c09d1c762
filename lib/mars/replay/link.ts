import { BitReader, BitWriter, encodeCode, ReplayError } from "../../replay/mod.ts";
import type { Match } from "../match/match.ts";
import { planProblem } from "../match/validation.ts";
import type { Dialect } from "../settings.ts";
import { MAX_WATCHED_TURNS } from "../view/watched_round.ts";
import { readSources, writeSources } from "./sources.ts";

/** What marks a code as Core War's. */
export const MARS = { id: 2, rules: 1 } as const;

/** A match as a link holds it, and which of its rounds to show. */
export interface MarsLink extends Omit<Match, "warriors"> {
  /** Each warrior's Redcode, as text. */
  readonly sources: readonly string[];
  /** The round shown, from 0. The first by default. */
  readonly round?: number;
  /** Atari only: the shown round has no cycle limit, and BREAK stops it after this many turns. */
  readonly breakAt?: number;
}

/** Lower than the simulator's own limits, because a watched round keeps many copies of itself. */
export const LINK_LIMITS = {
  coreSize: 131_072,
  maxCycles: 10_000_000,
  maxProcesses: 65_536,
  pSpaceSize: 16_384,
  rounds: 300_000,
} as const;

const LIMITED: Readonly<Record<keyof typeof LINK_LIMITS, string>> = {
  coreSize: "cells of core",
  maxCycles: "cycles",
  maxProcesses: "processes",
  pSpaceSize: "cells of P-space",
  rounds: "rounds",
};

const DIALECTS: readonly Dialect[] = ["94", "94nop", "88", "atari"];
const WARRIOR_COUNT_BITS = 6;

/** Why a match of so many warriors cannot be watched or put in a link, if there is a reason. */
export function linkProblem(plan: Omit<MarsLink, "sources">, warriorCount: number): string | null {
  const { settings, rounds, round = 0, breakAt } = plan;
  for (const field of Object.keys(LIMITED) as (keyof typeof LIMITED)[]) {
    const value = field === "rounds" ? rounds : settings[field];
    if (value > LINK_LIMITS[field]) {
      return `Links and the workbench take at most ${LINK_LIMITS[field]} ${LIMITED[field]}, ` +
        `not ${value}`;
    }
  }
  const problem = planProblem(plan, warriorCount);
  if (problem) return problem.message;
  if (rounds < 1) return "A match to watch needs at least one round";
  if (!Number.isInteger(round) || round < 0 || round >= rounds) {
    return `The match has no round ${round + 1}: its last is round ${rounds}`;
  }
  if (breakAt === undefined) return null;
  if (settings.dialect !== "atari") return "Only an Atari battle has a BREAK";
  return breakAt > MAX_WATCHED_TURNS ? `BREAK comes by turn ${MAX_WATCHED_TURNS} at last` : null;
}

function assertSound(plan: Omit<MarsLink, "sources">, warriorCount: number): void {
  const problem = linkProblem(plan, warriorCount);
  if (problem) throw new ReplayError("invalid", problem[0].toLowerCase() + problem.slice(1));
}

/** The replay code of a match. Throws a `ReplayError` that names the limit, if it passes one. */
export function encodeMarsLink(link: MarsLink): string {
  const { sources, settings, rounds, seed, permute = false, round = 0, breakAt } = link;
  assertSound(link, sources.length);
  const writer = new BitWriter()
    .choice(settings.dialect, DIALECTS, 3)
    .varint(settings.coreSize)
    .varint(settings.maxCycles)
    .varint(settings.maxProcesses)
    .varint(settings.maxLength)
    .varint(settings.minDistance)
    .varint(settings.pSpaceSize)
    .varint(rounds)
    .varint(seed === "checksum" ? 0 : seed)
    .flag(permute)
    .varint(round)
    .flag(breakAt !== undefined);
  if (breakAt !== undefined) writer.varint(breakAt);
  writeSources(writer.bits(sources.length, WARRIOR_COUNT_BITS), sources);
  return encodeCode({ game: MARS.id, rules: MARS.rules, payload: writer.finish() });
}

/** Reads a code's payload. Whether its warriors assemble is not yet known. */
export function readMarsLink(payload: Uint8Array): MarsLink {
  const reader = new BitReader(payload);
  const plan: Omit<MarsLink, "sources"> = {
    settings: {
      dialect: reader.choice(DIALECTS, 3),
      coreSize: reader.varint(),
      maxCycles: reader.varint(),
      maxProcesses: reader.varint(),
      maxLength: reader.varint(),
      minDistance: reader.varint(),
      pSpaceSize: reader.varint(),
    },
    rounds: reader.varint(),
    seed: reader.varint() || "checksum",
    permute: reader.flag(),
    round: reader.varint(),
    breakAt: reader.flag() ? reader.varint() : undefined,
  };
  const warriorCount = reader.bits(WARRIOR_COUNT_BITS);
  assertSound(plan, warriorCount);
  const sources = readSources(reader, warriorCount);
  reader.finish();
  return { ...plan, sources };
}
