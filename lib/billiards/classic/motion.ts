import type { BallEvent, Motion, Physics, Stroke } from "../machine/physics.ts";
import { BALL_DIAMETER, MAX_BALLS, pocketAt, type Point, type Table } from "../machine/table.ts";
import { collide } from "./contact.ts";

// A shot's whole state is one array, since a search starts and copies thousands of them a second.
// Each of its fields has two slots per ball: 2·ball for x, and the next for y.
const VELOCITY = 0;
const POSITION = 16;
/** The velocity summed up since the last step. At ±128 the ball steps one pixel. */
const PROGRESS = 32;
/** Steps left until the velocity loses one. */
const WEAR = 48;
const STEPS = 64;
const STATE_SIZE = 80;

const STEP = 128;
const TOUCHING_SQUARED = BALL_DIAMETER * BALL_DIAMETER;
const CLOSEST_SQUARED = 11 * 11;

function lowestBall(mask: number): number {
  return 31 - Math.clz32(mask & -mask);
}

function rounded(value: number): number {
  return Math.sign(value) * Math.floor(Math.abs(value) + 0.5);
}

class ClassicMotion implements Motion {
  readonly #table: Table;
  readonly #state: Int32Array;
  #onTable: number;
  #rolling = 0;

  constructor(table: Table, state: Int32Array, onTable: number) {
    this.#table = table;
    this.#state = state;
    this.#onTable = onTable;
    this.#stopSlowBalls(onTable);
  }

  get moving(): boolean {
    return this.#rolling !== 0;
  }

  advance(ticks: number, events: BallEvent[]): number {
    const state = this.#state;
    let tick = 0;
    for (; tick < ticks && this.#rolling !== 0; tick++) {
      let changed = 0;
      // A ball struck by a lower-numbered one takes its turn in the same tick.
      for (let waiting = this.#rolling; waiting !== 0;) {
        const ball = lowestBall(waiting);
        const slot = 2 * ball;
        const x = state[PROGRESS + slot] += state[VELOCITY + slot];
        const y = state[PROGRESS + slot + 1] += state[VELOCITY + slot + 1];
        const xDue = x >= STEP || x <= -STEP;
        const yDue = y >= STEP || y <= -STEP;
        if (xDue || yDue) {
          changed |= 1 << ball;
          if ((!xDue || this.#step(ball, 0, events)) && (!yDue || this.#step(ball, 1, events))) {
            changed |= this.#strikeNeighbours(ball, events);
          }
        }
        waiting = (this.#rolling | changed) & (-2 << ball);
      }
      if (changed !== 0) this.#stopSlowBalls(changed);
    }
    return tick;
  }

  position(ball: number): Point | null {
    return this.#onTable & (1 << ball) ? this.#pair(POSITION, ball) : null;
  }

  velocity(ball: number): Point {
    return this.#pair(VELOCITY, ball);
  }

  rolled(ball: number): number {
    return this.#state[STEPS + 2 * ball] + this.#state[STEPS + 2 * ball + 1];
  }

  clone(): Motion {
    return new ClassicMotion(this.#table, this.#state.slice(), this.#onTable);
  }

  #pair(field: number, ball: number): Point {
    return { x: this.#state[field + 2 * ball], y: this.#state[field + 2 * ball + 1] };
  }

  /** Moves a ball by one pixel along an axis. Returns false if it fell. */
  #step(ball: number, axis: 0 | 1, events: BallEvent[]): boolean {
    const state = this.#state;
    const table = this.#table;
    const slot = 2 * ball + axis;
    const direction = state[PROGRESS + slot] < 0 ? -1 : 1;
    state[PROGRESS + slot] -= STEP * direction;
    const next = state[POSITION + slot] + direction;
    const inside = axis === 0
      ? next >= table.left && next <= table.right
      : next >= table.top && next <= table.bottom;
    if (inside) {
      if (this.#hasRoom(ball, axis, direction)) state[POSITION + slot] = next;
      state[STEPS + slot]++;
    } else if (this.#falls(ball, axis, events)) {
      return false;
    } else {
      state[VELOCITY + slot] = -state[VELOCITY + slot];
      state[PROGRESS + slot] = -state[PROGRESS + slot];
      events.push({ kind: "cushion", ball });
    }
    if (--state[WEAR + slot] === 0) {
      state[WEAR + slot] = table.damping;
      state[VELOCITY + slot] -= Math.sign(state[VELOCITY + slot]);
    }
    return true;
  }

  /** A step that would push one ball into another is not taken. */
  #hasRoom(ball: number, axis: 0 | 1, direction: number): boolean {
    const state = this.#state;
    const along = state[POSITION + 2 * ball + axis] + direction;
    const across = state[POSITION + 2 * ball + 1 - axis];
    for (let others = this.#onTable & ~(1 << ball); others !== 0; others &= others - 1) {
      const slot = POSITION + 2 * lowestBall(others);
      const ahead = state[slot + axis] - along;
      const aside = state[slot + 1 - axis] - across;
      if (ahead * ahead + aside * aside < CLOSEST_SQUARED) return false;
    }
    return true;
  }

  #falls(ball: number, axis: 0 | 1, events: BallEvent[]): boolean {
    const { x, y } = this.#pair(POSITION, ball);
    const pocket = pocketAt(this.#table, x, y, axis === 0 ? "x" : "y");
    if (pocket === 0) return false;
    this.#onTable &= ~(1 << ball);
    this.#state[VELOCITY + 2 * ball] = this.#state[VELOCITY + 2 * ball + 1] = 0;
    events.push({ kind: "pocket", ball, pocket });
    return true;
  }

  /** Collides with each ball that this one touches and is closing on. Returns their bits. */
  #strikeNeighbours(ball: number, events: BallEvent[]): number {
    const state = this.#state;
    const slot = 2 * ball;
    let struck = 0;
    for (let others = this.#onTable & ~(1 << ball); others !== 0; others &= others - 1) {
      const other = lowestBall(others);
      const dx = state[POSITION + 2 * other] - state[POSITION + slot];
      const dy = state[POSITION + 2 * other + 1] - state[POSITION + slot + 1];
      if (dx * dx + dy * dy > TOUCHING_SQUARED) continue;
      const closing = (state[VELOCITY + slot] - state[VELOCITY + 2 * other]) * dx +
        (state[VELOCITY + slot + 1] - state[VELOCITY + 2 * other + 1]) * dy;
      if (closing <= 0) continue;
      collide(state, VELOCITY + slot, VELOCITY + 2 * other, dx, dy);
      events.push({ kind: "contact", ball, other });
      struck |= 1 << other;
    }
    return struck;
  }

  #stopSlowBalls(balls: number): void {
    const state = this.#state;
    const { stop } = this.#table;
    for (; balls !== 0; balls &= balls - 1) {
      const ball = lowestBall(balls);
      const slot = VELOCITY + 2 * ball;
      if (Math.abs(state[slot]) > stop || Math.abs(state[slot + 1]) > stop) {
        this.#rolling |= 1 << ball;
      } else {
        state[slot] = state[slot + 1] = 0;
        this.#rolling &= ~(1 << ball);
      }
    }
  }
}

/** The article's physics: whole pixels, one-byte velocities and no spin. */
export const classicPhysics: Physics = {
  name: "classic",
  hasSpin: false,
  start(table: Table, balls: readonly (Point | null)[], stroke: Stroke): Motion {
    const state = new Int32Array(STATE_SIZE).fill((table.damping + 1) >> 1, WEAR, STEPS);
    let onTable = 0;
    for (let ball = 1; ball <= MAX_BALLS; ball++) {
      const position = balls[ball];
      if (!position) continue;
      onTable |= 1 << ball;
      state[POSITION + 2 * ball] = position.x;
      state[POSITION + 2 * ball + 1] = position.y;
      if (!(stroke.balls & (1 << ball))) continue;
      state[VELOCITY + 2 * ball] = rounded(stroke.speed * stroke.direction.x);
      state[VELOCITY + 2 * ball + 1] = rounded(stroke.speed * stroke.direction.y);
    }
    return new ClassicMotion(table, state, onTable);
  },
};
