import type { Round } from "../round.ts";

/** What a text console shows in one cell. */
export type Mark = "empty" | "ghost" | "food" | "body" | "head";

/** The kata's alphabet. The head is an X too, in reverse video. */
export const CHARACTERS: Readonly<Record<Mark, string>> = {
  empty: ".",
  ghost: "o",
  food: "*",
  body: "X",
  head: "X",
};

/** The board as a console sees it, one mark for each cell. */
export function marksOf({ board, worm, food }: Round, ghost?: Round): Mark[] {
  return Array.from({ length: board.cellCount }, (_, cell) => {
    if (worm.covers(cell)) return cell === worm.head ? "head" : "body";
    if (cell === food) return "food";
    return ghost?.worm.covers(cell) ? "ghost" : "empty";
  });
}
