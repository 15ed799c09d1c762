/** A push on a solid ball's surface changes its spin 5/2 times as much as its velocity. */
export const SPIN_PER_PUSH = 2.5;

/** Pixels per tick at speed 1. Sliding costs 2/7 of a stroke, so this is 1.5 times the classic pace. */
export const PACE = 1.5 / 128;

/**
 * A ball in sprite coordinates. Velocities and spins are in units of power, and each spin is given
 * as the speed of the ball's surface.
 */
export class SpinBall {
  readonly number: number;
  // Starting these as numbers lets engines update them in place, without allocating.
  x = 0;
  y = 0;
  vx = 0;
  vy = 0;
  /** The velocity that the ball would have if it rolled with its present spin. */
  rollX = 0;
  rollY = 0;
  /** Spin about the upright axis, clockwise on the screen. */
  side = 0;
  /** Pixels rolled so far. */
  rolled = 0;

  constructor(number: number, x: number, y: number) {
    this.number = number;
    this.x = x;
    this.y = y;
  }

  /** Side spin alone takes a ball nowhere, so it does not count. */
  get moving(): boolean {
    return this.vx !== 0 || this.vy !== 0 || this.rollX !== 0 || this.rollY !== 0;
  }

  /** Kinetic energy, spin included, for a mass of 2. */
  get energy(): number {
    const { vx, vy, rollX, rollY, side } = this;
    return vx * vx + vy * vy + (rollX * rollX + rollY * rollY + side * side) / SPIN_PER_PUSH;
  }

  clone(): SpinBall {
    return Object.assign(new SpinBall(this.number, this.x, this.y), this);
  }

  stop(): void {
    this.vx =
      this.vy =
      this.rollX =
      this.rollY =
      this.side =
        0;
  }
}
