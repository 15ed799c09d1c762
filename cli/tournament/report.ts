/** What `typein tournament` prints. docs/reference/tournaments.md describes the fields. @module */
import {
  type OpponentRow,
  opponentRows,
  pairCount,
  type Standing,
  standingsCsv,
  type TournamentResult,
} from "../../lib/mars/tournament/mod.ts";
import { describeInterval, estimateDuel } from "../../lib/mars/statistics/mod.ts";
import { jsonLine, planFields } from "../mars/report.ts";
import { BAD_WARRIOR } from "../mars/warrior_files.ts";
import { tableLines, withoutControlCodes } from "../terminal.ts";
import type { Entrants } from "./entrants.ts";
import type { Options } from "./options.ts";

/** Returns the exit status. */
export function printResult(
  result: TournamentResult,
  entrants: Entrants,
  { format, each, points, intervals }: Options,
  print: (text: string) => void,
  warn: (text: string) => void,
): number {
  const { tournament, files, broken } = entrants;
  const opponents = each ? opponentRows({ ...tournament, points }, result.matches) : undefined;
  if (format === "json") print(jsonReport(result, entrants));
  else if (format === "csv") {
    print(
      standingsCsv(result.standings, files, opponents, intervals ? result.estimates : undefined),
    );
  } else {
    const estimates = intervals || tournament.against ? result.estimates : undefined;
    print(table(result.standings, files, points, opponents, estimates));
  }
  if (broken.length === 0) return 0;
  const outcome = pairCount(tournament) > 0 ? "the rest played" : "no pair was left to play";
  warn(`Left out ${broken.length} of ${broken.length + files.length} files; ${outcome}.\n`);
  return BAD_WARRIOR;
}

function jsonReport(
  result: TournamentResult,
  { tournament, files, broken }: Entrants,
): string {
  const matches = result.matches.map((match) => ({
    ...match,
    a: files[match.a],
    b: files[match.b],
  }));
  const standings = result.standings.map(({ rank, warrior, ...rest }) => ({
    rank,
    file: files[warrior],
    ...rest,
    low: result.estimates?.[warrior].low,
    high: result.estimates?.[warrior].high,
  }));
  return jsonLine({ matches, standings, broken, ...planFields(tournament) });
}

function table(
  standings: readonly Standing[],
  files: readonly string[],
  points: readonly number[],
  opponents: readonly (readonly OpponentRow[])[] = [],
  estimates?: TournamentResult["estimates"],
): string {
  const rowOf = (rank: string, prefix: string, row: Standing | OpponentRow): string[] => {
    const { score, wins, losses, ties, name, author, warrior } = row;
    const label = withoutControlCodes(`${prefix}${name} by ${author} (${files[warrior]})`);
    const interval = estimates
      ? [describeInterval(rank ? estimates[warrior] : estimateDuel(row, points))]
      : [];
    return [rank, score.toFixed(2), `${wins}`, `${losses}`, `${ties}`, ...interval, label];
  };
  const rows = [
    ["Rank", "Score", "Wins", "Losses", "Ties", ...estimates ? ["95%"] : [], "Warrior"],
    ...standings.flatMap((standing) => [
      rowOf(`${standing.rank}`, "", standing),
      ...(opponents[standing.warrior] ?? []).map((row) => rowOf("", "  against ", row)),
    ]),
  ];
  return `${tableLines(rows).join("\n")}\n`;
}
