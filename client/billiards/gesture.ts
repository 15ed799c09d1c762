import {
  directionBetween,
  numbersIn,
  type Point,
  POWER_STEPS,
  powerOfSteps,
  type Projection,
  tipAt,
} from "../../lib/billiards/mod.ts";
import type { Cue } from "./cue.ts";

/** What a mouse or finger does from its press to its release. Points are in screen pixels. */
export interface Gesture {
  move(point: Point): void;
  release(): void;
}

// In screen pixels.
const SLACK = 5;
const FULL_PULL = 80;
const GRIP = 11;

/** A sideways slide moves the cross-hair this share of its own way. */
const FINE_GEARING = 0.25;

function distance(one: Point, other: Point): number {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

/**
 * Press to aim, pull back for power and release to shoot. Going back to the start drops the power,
 * and sliding any other way adjusts the aim finely. A press on the cross-hair or the cue ball keeps
 * the aim as it is.
 */
export function aimGesture(
  cue: Cue,
  { toTable }: Projection,
  start: Point,
  shoot: () => void,
): Gesture {
  const origin = toTable(start);
  const onBall = distance(origin, cue.ball) < GRIP;
  const grips = cue.aimed && (onBall || distance(origin, cue.machine.crosshair) < GRIP);
  if (!grips) cue.pointAt(origin);
  cue.pinned = true;
  const aim = cue.machine.crosshair;
  let back = directionBetween(aim, cue.ball);
  let intent: "tap" | "pull" | "adjust" | "sling" = "tap";

  return {
    move(point: Point): void {
      const here = toTable(point);
      const [dx, dy] = [here.x - origin.x, here.y - origin.y];
      const way = Math.hypot(dx, dy);
      if (intent === "tap" && way > SLACK) {
        const backwards = dx * back.x + dy * back.y > way / 2;
        intent = onBall && !grips ? "sling" : backwards ? "pull" : "adjust";
      }
      // Pulled from an unaimed cue ball, the pull itself gives the direction.
      if (intent === "sling") {
        back = directionBetween(origin, here);
        cue.pointAt({ x: cue.ball.x - FULL_PULL * back.x, y: cue.ball.y - FULL_PULL * back.y });
      }
      if (intent === "adjust") {
        cue.pointAt({ x: aim.x + dx * FINE_GEARING, y: aim.y + dy * FINE_GEARING });
      } else if (intent !== "tap") {
        const pull = dx * back.x + dy * back.y - SLACK;
        cue.power = pull > 0 ? powerOfSteps(Math.ceil(POWER_STEPS * pull / FULL_PULL)) : 0;
      }
    },
    release(): void {
      if (cue.power > 0) shoot();
      else if (intent === "tap" && !onBall) cue.pointAt(origin);
    },
  };
}

/** Slides the tip over the large cue ball. A press beside it closes the picker unchanged. */
export function tipGesture(cue: Cue, { size }: Projection, start: Point): Gesture {
  const move = (point: Point): void => void (cue.tip = tipAt(size, point) ?? cue.tip);
  move(start);
  return { move, release: () => cue.pickingTip = false };
}

/** Drags the ball under the pointer, if there is one. A tap on it aims there instead. */
export function dragGesture(
  cue: Cue,
  { toTable }: Projection,
  start: Point,
  moveBall: (ball: number, to: Point, first: boolean) => void,
): Gesture | undefined {
  const origin = toTable(start);
  const { machine } = cue;
  if (cue.aimed && cue.pinned && distance(origin, machine.crosshair) < SLACK) return;
  const [nearest] = numbersIn(machine.onTable)
    .map((ball) => ({ ball, centre: machine.position(ball)! }))
    .filter(({ centre }) => distance(centre, origin) < GRIP)
    .sort((one, other) => distance(one.centre, origin) - distance(other.centre, origin));
  if (!nearest) return;
  const { ball, centre } = nearest;
  let dragging = false;
  return {
    move(point: Point): void {
      const here = toTable(point);
      if (!dragging && distance(here, origin) < SLACK / 2) return;
      moveBall(
        ball,
        { x: centre.x + here.x - origin.x, y: centre.y + here.y - origin.y },
        !dragging,
      );
      dragging = true;
    },
    release(): void {
      if (dragging) return;
      cue.pointAt(origin);
      cue.pinned = true;
    },
  };
}
