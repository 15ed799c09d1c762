import {
  BALL_DIAMETER,
  directionBetween,
  type Frame,
  numbersIn,
  POCKETS,
  pocketSpot,
  type Point,
} from "../engine.ts";

/** A straight way to sink a ball. */
export interface Pot {
  /** Where the cue ball must be when it touches that ball. */
  readonly ghost: Point;
  /** Near 1 for a short, full hit, and near 0 for a long, thin one. */
  readonly ease: number;
}

export function distanceBetween(one: Point, other: Point): number {
  const dx = one.x - other.x, dy = one.y - other.y;
  return Math.sqrt(dx * dx + dy * dy);
}

export function cuePosition({ machine }: Frame): Point {
  return machine.position(machine.cueBall)!;
}

/** The balls that the rules tell the player to go for. */
export function targetsOf({ setup, standing, machine }: Frame): (Point & { ball: number })[] {
  const mask = setup.rules.targets(standing, machine) & machine.onTable & ~(1 << machine.cueBall);
  return numbersIn(mask).map((ball) => ({ ball, ...machine.position(ball)! }));
}

/** Pots by geometry alone. Simulating them shows whether another ball is in the way. */
export function potsOf(frame: Frame): Pot[] {
  const { pockets } = frame.setup.rules;
  if (pockets === "none") return [];
  const cue = cuePosition(frame);
  const pots: Pot[] = [];
  for (const target of targetsOf(frame)) {
    for (const pocket of POCKETS) {
      if (pockets === "marked" && pocket % 2 !== target.ball % 2) continue;
      const mouth = pocketSpot(frame.machine.table, pocket);
      const out = directionBetween(target, mouth);
      const ghost = { x: target.x - BALL_DIAMETER * out.x, y: target.y - BALL_DIAMETER * out.y };
      const approach = directionBetween(cue, ghost);
      const fullness = approach.x * out.x + approach.y * out.y;
      const length = distanceBetween(cue, ghost) * distanceBetween(target, mouth);
      if (fullness > 0.1) pots.push({ ghost, ease: fullness / (1 + length / 4000) });
    }
  }
  return pots;
}
