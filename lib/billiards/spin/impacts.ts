import { SPIN_PER_PUSH, type SpinBall } from "./ball.ts";

export interface Surface {
  /** The share of the closing speed that comes back. */
  readonly bounce: number;
  /** The most sideways push, as a share of the push along the normal. */
  readonly friction: number;
}

/**
 * The friction between two surfaces, as a share of their slip. It ends once they grip, so it can
 * only take energy. `bodies` is how many of the two give way.
 */
function gripShare(limit: number, along: number, down: number, bodies: number): number {
  const slip = Math.sqrt(along * along + down * down);
  return slip === 0 ? 0 : Math.min(limit / slip, 1 / (bodies * (1 + SPIN_PER_PUSH)));
}

/**
 * Pushes a ball at the point of its equator that faces (nx, ny): `back` away from it, `along`
 * clockwise and `down` towards the cloth. Balls never jump, so the last only changes the spin.
 */
function push(
  ball: SpinBall,
  nx: number,
  ny: number,
  back: number,
  along: number,
  down: number,
): void {
  ball.vx -= back * nx + along * ny;
  ball.vy -= back * ny - along * nx;
  ball.side += SPIN_PER_PUSH * along;
  ball.rollX += SPIN_PER_PUSH * down * nx;
  ball.rollY += SPIN_PER_PUSH * down * ny;
}

/** Two touching balls. Their friction throws the struck ball off line. */
export function collide(a: SpinBall, b: SpinBall, surface: Surface): void {
  const dx = b.x - a.x, dy = b.y - a.y;
  const distance = Math.sqrt(dx * dx + dy * dy);
  const nx = dx / distance, ny = dy / distance;
  const closing = (a.vx - b.vx) * nx + (a.vy - b.vy) * ny;
  const back = closing * (1 + surface.bounce) / 2;
  const along = (a.vy - b.vy) * nx - (a.vx - b.vx) * ny + a.side + b.side;
  const down = (a.rollX + b.rollX) * nx + (a.rollY + b.rollY) * ny;
  const share = gripShare(surface.friction * back, along, down, 2);
  push(a, nx, ny, back, -share * along, -share * down);
  push(b, -nx, -ny, back, -share * along, share * down);
}

/** A ball at the cushion that lies towards (nx, ny). */
export function rebound(ball: SpinBall, nx: number, ny: number, surface: Surface): void {
  const closing = ball.vx * nx + ball.vy * ny;
  const back = closing * (1 + surface.bounce);
  const along = ball.vy * nx - ball.vx * ny + ball.side;
  const down = ball.rollX * nx + ball.rollY * ny;
  const share = gripShare(surface.friction * back, along, down, 1);
  push(ball, nx, ny, back, -share * along, -share * down);
}
