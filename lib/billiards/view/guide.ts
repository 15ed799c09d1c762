import type { Tip } from "../machine/aim.ts";
import type { Machine } from "../machine/machine.ts";
import type { Point } from "../machine/table.ts";

/** The start of a shot, found by playing it. */
export interface Guide {
  /** The cue ball's way to its first contact, and then a little of both balls' ways. */
  readonly dots: readonly Point[];
  /** Where the cue ball is at that contact. */
  readonly ghost: Point | null;
}

const DOT_SPACING = 4;
const APPROACH_DOTS = 80;
const PARTING_DOTS = 9;
const MOST_TICKS = 6000;

function farApart(one: Point, other: Point): boolean {
  const [dx, dy] = [one.x - other.x, one.y - other.y];
  return dx * dx + dy * dy >= DOT_SPACING * DOT_SPACING;
}

/** Follows balls until each has left `most` dots, or a ball is struck. Returns that ball's bit. */
function follow(trial: Machine, balls: readonly number[], most: number, dots: Point[]): number {
  const trails = balls.map((ball) => [trial.position(ball)]);
  const before = trial.contacts;
  while (trial.moving && trial.ticks < MOST_TICKS && trails.some(({ length }) => length <= most)) {
    trial.tick();
    if (before === 0 && trial.contacts !== 0) break;
    balls.forEach((ball, i) => {
      const [here, last] = [trial.position(ball), trails[i].at(-1)];
      if (!here || !last || trails[i].length > most || !farApart(here, last)) return;
      trails[i].push(here);
      dots.push(here);
    });
  }
  return trial.contacts;
}

/** Traces a shot toward the machine's cross-hair, on a copy of it. */
export function traceShot(machine: Machine, speed: number, tip: Tip): Guide {
  const trial = machine.clone();
  const dots: Point[] = [];
  trial.shoot(speed, tip);
  const struck = follow(trial, [trial.cueBall], APPROACH_DOTS, dots);
  if (struck === 0) return { dots, ghost: null };
  const ghost = trial.position(trial.cueBall);
  follow(trial, [trial.cueBall, 31 - Math.clz32(struck)], PARTING_DOTS, dots);
  return { dots, ghost };
}
