/** 32768 × the sine of the quarter circle's 23 angles, in steps of 90°/22. */
// deno-fmt-ignore
const SINES: readonly number[] = [
  0, 2338, 4663, 6965, 9232, 11451, 13612, 15704, 17716, 19637, 21458, 23170,
  24764, 26232, 27566, 28760, 29807, 30702, 31441, 32019, 32434, 32685, 32768,
];
const RIGHT_ANGLE = 22;
const ROW = 128;

export const MAX_SPEED = 127;

/** The article's multiplication table: for each angle, the bytes 0 to 127 times its sine. */
const PRODUCTS = /* @__PURE__ */ Uint8Array.from(
  { length: SINES.length * ROW },
  (_, i) => ((i % ROW) * SINES[Math.floor(i / ROW)] + 16384) >> 15,
);

/** `value` times the sine of an angle from −22 to 22. */
function times(value: number, angle: number): number {
  const row = Math.abs(angle) * ROW;
  const size = Math.abs(value);
  // After several contacts a speed can reach 127√2, which takes two look-ups.
  const product = size < ROW
    ? PRODUCTS[row + size]
    : PRODUCTS[row + MAX_SPEED] + PRODUCTS[row + size - MAX_SPEED];
  return (value ^ angle) < 0 ? -product | 0 : product;
}

function nearestAngle(across: number, down: number): number {
  const fit = (angle: number): number => across * SINES[RIGHT_ANGLE - angle] + down * SINES[angle];
  let angle = 0;
  while (angle < RIGHT_ANGLE && fit(angle + 1) > fit(angle)) angle++;
  return angle;
}

type Parts = [normalX: number, normalY: number, tangentialX: number, tangentialY: number];

/** From this speed on, both parts of a velocity are kept within 3° of a right angle. */
const TRUE_ANGLE_SPEED = 15;

/** Four roundings can add up to just over 3°. One unit off the slower part takes that back. */
function squareUp(parts: Parts): Parts {
  const [nx, ny, tx, ty] = parts;
  const normal = nx * nx + ny * ny;
  const tangential = tx * tx + ty * ty;
  const skew = nx * tx + ny * ty;
  const slow = Math.min(normal, tangential) < TRUE_ANGLE_SPEED * TRUE_ANGLE_SPEED;
  // The sine of 3° is just over 1/20.
  if (slow || 400 * skew * skew <= normal * tangential) return parts;
  const culprit = (normal < tangential ? 0 : 2) + (nx * tx * skew > 0 ? 0 : 1);
  parts[culprit] -= Math.sign(parts[culprit]);
  return parts;
}

function split(vx: number, vy: number, cos: number, sin: number): Parts {
  const normal = times(vy, sin) + times(vx, cos);
  const tangential = times(vx, sin) - times(vy, cos);
  // Rounding twice would lose or gain a unit, and a central hit must hand on its speed exactly.
  if (tangential === 0) return [vx, vy, 0, 0];
  return squareUp([
    times(normal, cos),
    times(normal, sin),
    times(tangential, sin),
    -times(tangential, cos),
  ]);
}

function toByte(velocity: number): number {
  return Math.max(-MAX_SPEED, Math.min(velocity, MAX_SPEED));
}

/** Below this sum of squared velocities, what rounding adds can outweigh the weakest damping. */
const SLOW_ENERGY = 400;

function energyOf(velocity: Int32Array, slots: readonly number[]): number {
  return slots.reduce((sum, slot) => sum + velocity[slot] * velocity[slot], 0);
}

/** Slows the fastest component until a contact has gained nothing, or a crowd could jostle for ever. */
function shedGain(velocity: Int32Array, slots: readonly number[], energy: number): void {
  while (energyOf(velocity, slots) > energy) {
    const fastest = slots.reduce((a, b) => Math.abs(velocity[b]) > Math.abs(velocity[a]) ? b : a);
    velocity[fastest] -= Math.sign(velocity[fastest]);
  }
}

/**
 * Each ball keeps its tangential velocity and takes the other's normal one. `velocity` holds x and
 * y side by side at `one` and at `other`, whose ball lies (dx, dy) from the first.
 */
export function collide(
  velocity: Int32Array,
  one: number,
  other: number,
  dx: number,
  dy: number,
): void {
  const angle = nearestAngle(Math.abs(dx), Math.abs(dy));
  const cos = dx < 0 ? angle - RIGHT_ANGLE : RIGHT_ANGLE - angle;
  const sin = dy < 0 ? 0 - angle : angle;
  const slots = [one, one + 1, other, other + 1];
  const energy = energyOf(velocity, slots);
  const first = split(velocity[one], velocity[one + 1], cos, sin);
  const second = split(velocity[other], velocity[other + 1], cos, sin);
  for (let axis = 0; axis < 2; axis++) {
    velocity[one + axis] = toByte(second[axis] + first[2 + axis]);
    velocity[other + axis] = toByte(first[axis] + second[2 + axis]);
  }
  if (energy < SLOW_ENERGY) shedGain(velocity, slots, energy);
}
