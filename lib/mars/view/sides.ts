import { Colour } from "../../c64/mod.ts";

/** Sides differ in shape as well as in colour. */
export type CellShape = "square" | "diamond" | "ring";

export interface SideLook {
  /** Palette numbers: for what the side has just touched, and for what it left behind. */
  readonly bright: number;
  readonly dim: number;
  readonly shape: CellShape;
}

const COLOURS = [
  [Colour.yellow, Colour.lightRed],
  [Colour.cyan, Colour.lightBlue],
  [Colour.lightGreen, Colour.green],
  [Colour.lightRed, Colour.purple],
  [Colour.lightGrey, Colour.orange],
] as const;
const SHAPES: readonly CellShape[] = ["square", "diamond", "ring"];

/** How warrior number `side`, from 0, is drawn. The first fifteen all differ. */
export function sideLook(side: number): SideLook {
  const [bright, dim] = COLOURS[side % COLOURS.length];
  return { bright, dim, shape: SHAPES[side % SHAPES.length] };
}
