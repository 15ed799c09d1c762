import {
  clampToTable,
  Frame,
  isPractice,
  type Machine,
  type Physics,
  type Point,
  type Rules,
  touching,
} from "../../lib/billiards/mod.ts";
import type { Sitting } from "./sitting.ts";

// Changes that start a record afresh from the balls as they lie, mostly on the practice table.

function wholePixel({ x, y }: Point): Point {
  return { x: Math.round(x), y: Math.round(y) };
}

export function layoutOf(machine: Machine): (Point | null)[] {
  return Array.from({ length: machine.ballCount }, (_, i) => {
    const position = machine.position(i + 1);
    return position && wholePixel(position);
  });
}

/** Moves one ball to a point, unless another is in the way. */
export function moveBall(sitting: Sitting, ball: number, point: Point): void {
  const { machine } = sitting.frame;
  const spot = wholePixel(clampToTable(machine.table, point));
  const others = layoutOf(machine).with(ball - 1, null);
  if (others.some((other) => other && touching(other, spot))) return;
  sitting.rearrange({ layout: others.with(ball - 1, spot) });
}

/** Changes the rules, and with a `count` has that many balls: those that are missing come from the rack. */
export function changeTable(sitting: Sitting, rules: Rules, count?: number): void {
  const { frame, parameters } = sitting;
  frame.runToRest();
  const present = layoutOf(frame.machine);
  const rack = layoutOf(Frame.start({ ...frame.setup, parameters, layout: "rack" }).machine);
  const layout = count ? rack.slice(0, count).map((spot, i) => present[i] ?? spot) : present;
  sitting.remember();
  sitting.rearrange({ rules, layout });
}

/** Whether the frame can take another physics now, with no score to spoil. */
export function canChangePhysics({ daily, frame }: Sitting): boolean {
  const scoreless = frame.standing.shots === 0 || isPractice(frame.setup.rules);
  return scoreless && !daily && !frame.machine.moving;
}

export function changePhysics(sitting: Sitting, physics: Physics): void {
  const { machine, setup, standing } = sitting.frame;
  const untouched = standing.shots === 0 && typeof setup.layout === "string";
  sitting.rearrange({ physics, layout: untouched ? setup.layout : layoutOf(machine) });
}
