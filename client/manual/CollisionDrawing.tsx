// One half of the collision figure. It carries its own colours, as docs/figures/collision.svg must.
import type { JSX } from "preact";
import {
  degreesOf,
  join,
  lengthOf,
  minus,
  type Pair,
  type Parts,
  plus,
  type Vector,
} from "./collision.ts";

/** The drawing runs from minus this to this on both axes, with the balls touching at 0, 0. */
export const REACH = 170;
const RADIUS = 32;
const HEAD = 10;

export const STROKES = {
  velocity: { stroke: "#e9e9f2", "stroke-width": 3 },
  normal: { stroke: "#edf171", "stroke-width": 2.5, "stroke-dasharray": "8 4" },
  tangential: { stroke: "#75cec8", "stroke-width": 2.5, "stroke-dasharray": "2 3" },
} as const;

export function centreOf(ball: number, degrees: number): Vector {
  return join({ normal: ball === 0 ? -RADIUS : RADIUS, tangential: 0 }, degrees);
}

export interface CollisionDrawingProps {
  readonly title: string;
  readonly degrees: number;
  readonly parts: Pair<Parts>;
  /** Before the impact an arrow ends at its ball. Afterwards it starts there. */
  readonly arriving: boolean;
}

export function CollisionDrawing(props: CollisionDrawingProps): JSX.Element {
  const { title, degrees, parts, arriving } = props;
  return (
    <svg
      viewBox={`${-REACH} ${-REACH} ${2 * REACH} ${2 * REACH}`}
      role="img"
      aria-label={`${title} the impact`}
      font-size="13"
      text-anchor="middle"
      fill="#e9e9f2"
    >
      <rect x={-REACH} y={-REACH} width={2 * REACH} height={2 * REACH} rx="6" fill="#1c1c2b" />
      <text x={12 - REACH} y={24 - REACH} text-anchor="start" font-size="16" font-weight="700">
        {title}
      </text>
      <Axis name="normal" degrees={degrees} colour={STROKES.normal.stroke} />
      <Axis name="tangent" degrees={degrees - 90} colour={STROKES.tangential.stroke} />
      {[0, 1].map((ball) => {
        const { x, y } = centreOf(ball, degrees);
        return (
          <g key={ball} transform={`translate(${x} ${y})`}>
            <circle r={RADIUS} fill={ball === 0 ? "#4a4a66" : "#813338"} stroke="#a9a9c2" />
          </g>
        );
      })}
      {parts.map(({ normal, tangential }, ball) => {
        const along = join({ normal, tangential: 0 }, degrees);
        const velocity = join({ normal, tangential }, degrees);
        const centre = centreOf(ball, degrees);
        const from = arriving ? minus(centre, velocity) : centre;
        const across = minus(velocity, along);
        // The number keeps to the side of the ball that the arrows leave free.
        const side = (tangential < 0) === arriving ? -1 : 1;
        const label = plus(centre, join({ normal: 0, tangential: 19 * side }, degrees));
        return (
          <g key={ball}>
            <text x={label.x} y={label.y + 6} font-size="16" font-weight="700">{ball + 1}</text>
            <Arrow from={from} by={velocity} kind="velocity" />
            <Arrow from={arriving ? plus(from, across) : from} by={along} kind="normal" />
            <Arrow from={arriving ? from : plus(from, along)} by={across} kind="tangential" />
          </g>
        );
      })}
    </svg>
  );
}

function Axis(
  { name, degrees, colour }: { name: string; degrees: number; colour: string },
): JSX.Element {
  const end = REACH - 8;
  const isUpsideDown = join({ normal: 1, tangential: 0 }, degrees).x < 0;
  return (
    <g transform={`rotate(${degrees})`}>
      <path d={`M${-end} 0H${end}`} stroke={colour} opacity="0.35" />
      <g transform={`translate(${end - 24}) rotate(${isUpsideDown ? 180 : 0})`}>
        <text y="-6" fill={colour}>{name}</text>
      </g>
    </g>
  );
}

function Arrow(
  { from, by, kind }: { from: Vector; by: Vector; kind: keyof typeof STROKES },
): JSX.Element | null {
  const length = lengthOf(by);
  if (length < 1) return null;
  const head = Math.min(HEAD, length);
  return (
    <g transform={`translate(${from.x} ${from.y}) rotate(${degreesOf(by)})`}>
      <path d={`M0 0H${length - head}`} {...STROKES[kind]} />
      <path d={`M${length} 0l${-head} ${head / 2}v${-head}z`} fill={STROKES[kind].stroke} />
    </g>
  );
}
