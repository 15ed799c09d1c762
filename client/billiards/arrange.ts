import {
  clampToTable,
  Frame,
  type Machine,
  type Point,
  type Setup,
  touching,
} from "../../lib/billiards/mod.ts";

// The layouts of the practice table.

function wholePixel({ x, y }: Point): Point {
  return { x: Math.round(x), y: Math.round(y) };
}

export function layoutOf(machine: Machine): (Point | null)[] {
  return Array.from({ length: machine.ballCount }, (_, i) => {
    const position = machine.position(i + 1);
    return position && wholePixel(position);
  });
}

/** The layout with one ball moved to a point, or null if another ball is in the way. */
export function layoutWithBallAt(
  machine: Machine,
  ball: number,
  point: Point,
): (Point | null)[] | null {
  const spot = wholePixel(clampToTable(machine.table, point));
  const others = layoutOf(machine).with(ball - 1, null);
  if (others.some((other) => other && touching(other, spot))) return null;
  return others.with(ball - 1, spot);
}

/** The layout of `count` balls: those on the table stay, and the rest come from the rack. */
export function layoutOfCount(machine: Machine, setup: Setup, count: number): (Point | null)[] {
  const rack = layoutOf(Frame.start({ ...setup, layout: "rack" }).machine);
  const present = layoutOf(machine);
  return rack.slice(0, count).map((spot, i) => present[i] ?? spot);
}
