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

/** Follows balls until each has left `most` dots or runs into another ball. */
function follow(trial: Machine, balls: readonly number[], most: number, dots: Point[]): void {
  let trails = balls.map((ball) => ({ ball, last: trial.position(ball), left: most }));
  while (trial.moving && trial.ticks < MOST_TICKS && trails.length > 0) {
    const struck = trial.tick().flatMap((event) =>
      event.kind === "contact" ? [event.ball, event.other] : []
    );
    for (const trail of trails) {
      const here = trial.position(trail.ball);
      if (!here || struck.includes(trail.ball)) trail.left = 0;
      else if (farApart(here, trail.last!)) {
        dots.push(trail.last = here);
        trail.left--;
      }
    }
    trails = trails.filter(({ left }) => left > 0);
  }
}

/** Traces a shot toward the machine's cross-hair, on a copy of it. */
export function traceShot(machine: Machine, speed: number, tip: Tip): Guide {
  const trial = machine.clone();
  const dots: Point[] = [];
  trial.shoot(speed, tip);
  follow(trial, [trial.cueBall], APPROACH_DOTS, dots);
  const struck = trial.contacts;
  if (struck === 0) return { dots, ghost: null };
  const ghost = trial.position(trial.cueBall);
  follow(trial, [trial.cueBall, 31 - Math.clz32(struck)], PARTING_DOTS, dots);
  return { dots, ghost };
}
