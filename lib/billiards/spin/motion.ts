import type { BallEvent, Motion } from "../machine/physics.ts";
import { BALL_DIAMETER, clampToTable, pocketAt, type Point, type Table } from "../machine/table.ts";
import { PACE, type SpinBall } from "./ball.ts";
import { type Cloth, rub } from "./cloth.ts";
import { collide, rebound, type Surface } from "./impacts.ts";

/** Friction acts once in so many ticks. In between, balls move in straight lines. */
export const TICKS_PER_STEP = 8;

/** Slower than this is rounding noise, and no impact. */
const LEAST_CLOSING = 1e-6;
/** Only balls that are wedged between cushions hit this often in one step. */
const MOST_IMPACTS_PER_STEP = 200;

export interface Materials {
  readonly cloth: Cloth;
  readonly balls: Surface;
  readonly cushions: Surface;
}

/** The ticks until two balls touch while closing, or Infinity. */
function ticksToContact(a: SpinBall, b: SpinBall): number {
  const dx = b.x - a.x, dy = b.y - a.y;
  const vx = a.vx - b.vx, vy = a.vy - b.vy;
  const closing = dx * vx + dy * vy;
  if (closing <= LEAST_CLOSING) return Infinity;
  const gap = dx * dx + dy * dy - BALL_DIAMETER * BALL_DIAMETER;
  if (gap <= 0) return 0;
  const discriminant = closing * closing - (vx * vx + vy * vy) * gap;
  // A graze too fine to push anything would be found again and again.
  if (discriminant <= 4 * LEAST_CLOSING * LEAST_CLOSING) return Infinity;
  return gap / (PACE * (closing + Math.sqrt(discriminant)));
}

function ticksToCushion(position: number, velocity: number, low: number, high: number): number {
  if (velocity === 0) return Infinity;
  return Math.max(0, ((velocity < 0 ? low : high) - position) / (PACE * velocity));
}

/**
 * A shot as a chain of events: impacts, each solved for its exact moment so that nothing can
 * tunnel, and steps of friction. Ticks only look in between, so they cannot change the outcome.
 */
export class SpinMotion implements Motion {
  readonly #table: Table;
  readonly #materials: Materials;
  /** The balls on the table, as they were at `#time`. */
  #balls: SpinBall[];
  #fallen: readonly SpinBall[] = [];
  #moving: boolean;
  #ticks = 0;
  #time = 0;
  #stepEnds = TICKS_PER_STEP;
  #impacts = 0;
  // The next event: the end of the step, or else `#striker` meets `#struck` or a cushion.
  #nextTime = 0;
  #striker: SpinBall | null = null;
  #struck: SpinBall | null = null;
  #cushion: "x" | "y" = "x";

  constructor(table: Table, materials: Materials, balls: SpinBall[]) {
    this.#table = table;
    this.#materials = materials;
    this.#balls = balls;
    this.#moving = balls.some((ball) => ball.moving);
    this.#findNextEvent();
  }

  get moving(): boolean {
    return this.#moving;
  }

  /** The kinetic energy of all the balls, spin included, for a mass of 2. */
  get energy(): number {
    return this.#balls.reduce((sum, ball) => sum + ball.energy, 0);
  }

  advance(ticks: number, events: BallEvent[]): number {
    if (!this.#moving) return 0;
    const start = this.#ticks;
    while (this.#moving && this.#nextTime <= start + ticks) {
      this.#moveTo(this.#nextTime);
      if (this.#striker) this.#strike(this.#striker, events);
      else this.#rubAll();
      this.#findNextEvent();
    }
    this.#ticks = this.#moving ? start + ticks : this.#time;
    return this.#ticks - start;
  }

  position(number: number): Point | null {
    const ball = this.#balls.find((ball) => ball.number === number);
    if (!ball) return null;
    const since = PACE * (this.#ticks - this.#time);
    return clampToTable(this.#table, { x: ball.x + since * ball.vx, y: ball.y + since * ball.vy });
  }

  velocity(number: number): Point {
    const ball = this.#balls.find((ball) => ball.number === number);
    return { x: ball?.vx ?? 0, y: ball?.vy ?? 0 };
  }

  rolled(number: number): number {
    const isIt = (ball: SpinBall): boolean => ball.number === number;
    return (this.#balls.find(isIt) ?? this.#fallen.find(isIt))?.rolled ?? 0;
  }

  clone(): Motion {
    const copy = new SpinMotion(
      this.#table,
      this.#materials,
      this.#balls.map((ball) => ball.clone()),
    );
    copy.#fallen = this.#fallen;
    copy.#moving = this.#moving;
    copy.#ticks = this.#ticks;
    copy.#time = this.#time;
    copy.#stepEnds = this.#stepEnds;
    copy.#impacts = this.#impacts;
    copy.#findNextEvent();
    return copy;
  }

  #findNextEvent(): void {
    const { left, right, top, bottom } = this.#table;
    const balls = this.#balls;
    const stepLeft = this.#stepEnds - this.#time;
    let soonest = stepLeft;
    this.#striker = null;
    for (let index = 0; index < balls.length; index++) {
      const ball = balls[index];
      if (ball.vx === 0 && ball.vy === 0) continue;
      const toSide = ticksToCushion(ball.x, ball.vx, left, right);
      const toEnd = ticksToCushion(ball.y, ball.vy, top, bottom);
      if (toSide < soonest || toEnd < soonest) {
        soonest = Math.min(toSide, toEnd);
        this.#striker = ball;
        this.#struck = null;
        this.#cushion = toSide <= toEnd ? "x" : "y";
      }
      for (let otherIndex = 0; otherIndex < balls.length; otherIndex++) {
        const other = balls[otherIndex];
        const alreadyTried = otherIndex <= index && (other.vx !== 0 || other.vy !== 0);
        if (alreadyTried) continue;
        const ticks = ticksToContact(ball, other);
        if (ticks >= soonest) continue;
        soonest = ticks;
        this.#striker = ball;
        this.#struck = other;
      }
    }
    this.#nextTime = soonest < stepLeft ? this.#time + soonest : this.#stepEnds;
  }

  #moveTo(time: number): void {
    const distance = PACE * (time - this.#time);
    for (const ball of this.#balls) {
      ball.x += distance * ball.vx;
      ball.y += distance * ball.vy;
    }
    this.#time = time;
  }

  #rubAll(): void {
    let moving = false;
    for (const ball of this.#balls) {
      if (!ball.moving) continue;
      ball.rolled += PACE * TICKS_PER_STEP * (Math.abs(ball.rollX) + Math.abs(ball.rollY));
      rub(ball, this.#materials.cloth);
      moving ||= ball.moving;
    }
    this.#moving = moving;
    this.#stepEnds += TICKS_PER_STEP;
    this.#impacts = 0;
  }

  #strike(ball: SpinBall, events: BallEvent[]): void {
    const other = this.#struck;
    if (++this.#impacts > MOST_IMPACTS_PER_STEP) {
      ball.stop();
      other?.stop();
    } else if (other) {
      collide(ball, other, this.#materials.balls);
      events.push({ kind: "contact", ball: ball.number, other: other.number });
    } else {
      events.push(this.#meetCushion(ball, this.#cushion));
    }
  }

  #meetCushion(ball: SpinBall, axis: "x" | "y"): BallEvent {
    const pocket = pocketAt(this.#table, ball.x, ball.y, axis);
    if (pocket !== 0) {
      this.#balls = this.#balls.filter((other) => other !== ball);
      this.#fallen = [...this.#fallen, ball];
      return { kind: "pocket", ball: ball.number, pocket };
    }
    const { cushions } = this.#materials;
    if (axis === "x") rebound(ball, Math.sign(ball.vx), 0, cushions);
    else rebound(ball, 0, Math.sign(ball.vy), cushions);
    return { kind: "cushion", ball: ball.number };
  }
}
