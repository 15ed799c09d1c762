import { SPIN_PER_PUSH, type SpinBall } from "./ball.ts";

/** What the cloth takes from a ball in one step of friction. */
export interface Cloth {
  /** Speed, while the ball slides. */
  readonly sliding: number;
  /** Speed, while it rolls... */
  readonly rolling: number;
  /** ...and on top of that, this share of its speed. */
  readonly drag: number;
  /** Side spin. */
  readonly boring: number;
  /** A rolling ball stops at this speed. */
  readonly stop: number;
}

/** One step of friction. The slip keeps its direction, so a ball starts to roll at the exact speed. */
export function rub(ball: SpinBall, cloth: Cloth): void {
  ball.side -= Math.max(-cloth.boring, Math.min(cloth.boring, ball.side));
  const slipX = ball.vx - ball.rollX;
  const slipY = ball.vy - ball.rollY;
  if (slipX === 0 && slipY === 0) return roll(ball, cloth);

  const shareToGrip = 1 / (1 + SPIN_PER_PUSH);
  const share = Math.min(shareToGrip, cloth.sliding / Math.sqrt(slipX * slipX + slipY * slipY));
  ball.vx -= share * slipX;
  ball.vy -= share * slipY;
  const grips = share === shareToGrip;
  ball.rollX = grips ? ball.vx : ball.rollX + SPIN_PER_PUSH * share * slipX;
  ball.rollY = grips ? ball.vy : ball.rollY + SPIN_PER_PUSH * share * slipY;
}

function roll(ball: SpinBall, cloth: Cloth): void {
  const speed = Math.sqrt(ball.vx * ball.vx + ball.vy * ball.vy);
  const slower = speed * (1 - cloth.drag) - cloth.rolling;
  if (slower <= cloth.stop) return ball.stop();
  ball.rollX = ball.vx *= slower / speed;
  ball.rollY = ball.vy *= slower / speed;
}
