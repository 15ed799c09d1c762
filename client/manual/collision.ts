// The article's collision rule in exact arithmetic, for the figure. The game's is in whole bytes.

export interface Vector {
  readonly x: number;
  readonly y: number;
}

export type Pair<T> = readonly [T, T];

/** Two balls at the moment that they touch. Screen coordinates: y is downwards. */
export interface Impact {
  /** The direction from the first ball's centre to the second's, clockwise from the right. */
  readonly degrees: number;
  readonly velocities: Pair<Vector>;
}

/** A velocity, measured along the line of centres and across it. */
export interface Parts {
  readonly normal: number;
  readonly tangential: number;
}

export function plus(a: Vector, b: Vector): Vector {
  return { x: a.x + b.x, y: a.y + b.y };
}

export function minus(a: Vector, b: Vector): Vector {
  return { x: a.x - b.x, y: a.y - b.y };
}

export function times({ x, y }: Vector, factor: number): Vector {
  return { x: x * factor, y: y * factor };
}

export function lengthOf({ x, y }: Vector): number {
  return Math.hypot(x, y);
}

export function degreesOf({ x, y }: Vector): number {
  return Math.atan2(y, x) * 180 / Math.PI;
}

/** The vector that has these parts, where the normal points in the given direction. */
export function join({ normal, tangential }: Parts, degrees: number): Vector {
  const [cos, sin] = cosAndSin(degrees);
  return { x: normal * cos - tangential * sin, y: normal * sin + tangential * cos };
}

export function partsBefore({ degrees, velocities }: Impact): Pair<Parts> {
  const [cos, sin] = cosAndSin(degrees);
  const split = ({ x, y }: Vector): Parts => (
    { normal: x * cos + y * sin, tangential: y * cos - x * sin }
  );
  return [split(velocities[0]), split(velocities[1])];
}

/** Balls that touch without closing in on each other do not collide. */
export function collides(impact: Impact): boolean {
  const [first, second] = partsBefore(impact);
  return first.normal > second.normal;
}

export function partsAfter(impact: Impact): Pair<Parts> {
  const [first, second] = partsBefore(impact);
  if (!collides(impact)) return [first, second];
  return [{ ...first, normal: second.normal }, { ...second, normal: first.normal }];
}

/** What is worth noticing about this impact. */
export function describeImpact(impact: Impact): string {
  if (!collides(impact)) return "The balls are not closing in on each other, so nothing changes.";
  const [first, second] = partsBefore(impact);
  const isStill = ({ normal, tangential }: Parts): boolean => Math.hypot(normal, tangential) < 0.5;
  if (!isStill(first) && !isStill(second)) {
    return "The normal parts change places, and each ball keeps its tangential part.";
  }
  const [moving, still] = isStill(second) ? [1, 2] : [2, 1];
  return partsAfter(impact).some(isStill)
    ? `Head-on: ball ${moving} stops dead, and ball ${still} takes all of its speed.`
    : `Ball ${still} was lying still, so the two leave at a right angle.`;
}

function cosAndSin(degrees: number): Pair<number> {
  const radians = degrees * Math.PI / 180;
  return [Math.cos(radians), Math.sin(radians)];
}
