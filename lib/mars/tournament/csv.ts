import type { Standing } from "./standings.ts";

/** A spreadsheet runs a cell that starts like a formula, unless an apostrophe marks it as text. */
function textCell(text: string): string {
  const plain = text.replace(/\p{Cc}/gu, (code) => /\s/.test(code) ? " " : "");
  // Some locales split cells at semicolons, whatever the quotes say.
  const inert = plain.replace(/(?<=^|;)(?=[\s"]*[=+\-@＝＋－＠])/g, "'");
  return /[",;]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

/** The standings as CSV with a header. `files`, by warrior index, adds a column. */
export function standingsCsv(standings: readonly Standing[], files?: readonly string[]): string {
  const header = ["rank", "name", "author", "score", "wins", "losses", "ties", "points"];
  const rows = standings.map((
    { rank, name, author, score, wins, losses, ties, points, warrior },
  ) => [
    ...[rank, textCell(name), textCell(author), score.toFixed(2), wins, losses, ties, points],
    ...files ? [textCell(files[warrior])] : [],
  ]);
  return [files ? [...header, "file"] : header, ...rows].map((row) => `${row.join(",")}\n`).join(
    "",
  );
}
