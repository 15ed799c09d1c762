import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { startDrag } from "../input/drag.ts";
import {
  degreesOf,
  describeImpact,
  type Impact,
  lengthOf,
  minus,
  type Parts,
  partsAfter,
  partsBefore,
  plus,
  times,
  type Vector,
} from "./collision.ts";
import { centreOf, CollisionDrawing, REACH, STROKES } from "./CollisionDrawing.tsx";

/** The fastest that a ball can go in the original. */
const MAX_SPEED = 127;
/** An arrow that is dragged shorter than this leaves its ball lying still. */
const STILL_BELOW = 8;
const KEY_STEP = 5;

const STILL: Vector = { x: 0, y: 0 };
const EXAMPLES: Record<string, Impact> = {
  "Both moving": { degrees: -15, velocities: [{ x: 90, y: -85 }, { x: -25, y: 75 }] },
  "Head-on": { degrees: 0, velocities: [{ x: 110, y: 0 }, STILL] },
  "Glancing": { degrees: -35, velocities: [{ x: 120, y: 0 }, STILL] },
};

const KEY_DIRECTIONS: Record<string, Vector> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** Billard's collision rule, with balls and velocities that the reader can drag. */
export default function CollisionFigure(): JSX.Element {
  const shown = useSignal(EXAMPLES["Both moving"]);
  const impact = shown.value;
  const { degrees, velocities } = impact;
  const [before, after] = [partsBefore(impact), partsAfter(impact)];

  function turnTo(angle: number): void {
    shown.value = { ...shown.value, degrees: (Math.round(angle) + 540) % 360 - 180 };
  }

  function setVelocity(ball: number, wanted: Vector): void {
    const velocity = times(wanted, Math.min(1, MAX_SPEED / lengthOf(wanted)));
    const [first, second] = shown.value.velocities;
    shown.value = { ...shown.value, velocities: ball ? [first, velocity] : [velocity, second] };
  }

  return (
    <figure class="collision">
      <figcaption>
        Drag a ring to change that ball's velocity, or drag a ball to change where they touch. With
        a keyboard, tab to one and use the arrow keys.
      </figcaption>
      <div class="drawings">
        <div>
          <CollisionDrawing title="Before" degrees={degrees} parts={before} arriving />
          {[0, 1].map((ball) => (
            <Handle
              key={ball}
              class="ball"
              label={`Where ball ${ball + 1} touches`}
              at={centreOf(ball, degrees)}
              range={[-180, degrees, 180]}
              valueText={`${degrees} degrees`}
              onDrag={(point) => turnTo(degreesOf(point) + (ball ? 0 : 180))}
              onKey={({ x, y }) => turnTo(shown.value.degrees + (x - y) * KEY_STEP)}
            />
          ))}
          {velocities.map((velocity, ball) => (
            <Handle
              key={ball}
              class="ring"
              label={`Ball ${ball + 1}'s velocity`}
              at={minus(centreOf(ball, degrees), velocity)}
              range={[0, Math.round(lengthOf(velocity)), MAX_SPEED]}
              valueText={`Normal ${whole(before[ball].normal)}, tangential ${
                whole(before[ball].tangential)
              }`}
              onDrag={(point) => {
                const wanted = minus(centreOf(ball, degrees), point);
                setVelocity(ball, lengthOf(wanted) < STILL_BELOW ? STILL : wanted);
              }}
              onKey={(direction) =>
                setVelocity(ball, plus(shown.value.velocities[ball], times(direction, -KEY_STEP)))}
            />
          ))}
        </div>
        <CollisionDrawing title="After" degrees={degrees} parts={after} arriving={false} />
      </div>
      <p role="status">{describeImpact(impact)}</p>
      <table aria-label="Each part before and after the impact">
        <thead>
          <tr>
            <th scope="col">Ball</th>
            <PartTitle kind="normal" title="Normal" />
            <PartTitle kind="tangential" title="Tangential" />
          </tr>
        </thead>
        <tbody>
          {[0, 1].map((ball) => (
            <tr key={ball}>
              <th scope="row">{ball + 1}</th>
              <td>{whole(before[ball].normal)} → {whole(after[ball].normal)}</td>
              <td>{whole(before[ball].tangential)} → {whole(after[ball].tangential)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <div class="toolbar" role="group" aria-label="Examples">
        {Object.entries(EXAMPLES).map(([name, example]) => (
          <button
            key={name}
            type="button"
            aria-pressed={example === impact}
            onClick={() => shown.value = example}
          >
            {name}
          </button>
        ))}
      </div>
    </figure>
  );
}

function whole(value: number): string {
  return String(Math.round(value)).replace("-", "−");
}

function PartTitle({ kind, title }: { kind: keyof Parts; title: string }): JSX.Element {
  return (
    <th scope="col">
      {title}{" "}
      <svg width="20" height="8" aria-hidden="true">
        <path d="M0 4H20" {...STROKES[kind]} />
      </svg>
    </th>
  );
}

interface HandleProps {
  readonly class: string;
  readonly label: string;
  /** In the drawing's coordinates, as is the point of a drag. */
  readonly at: Vector;
  readonly range: readonly [min: number, now: number, max: number];
  readonly valueText: string;
  onDrag(point: Vector): void;
  onKey(direction: Vector): void;
}

/** Something to drag, laid over the drawing that it shares a parent with. */
function Handle(props: HandleProps): JSX.Element {
  const { at, range: [min, now, max] } = props;
  /** From the pointer to the handle's centre, so that taking hold of it moves nothing. */
  const grip = useRef(STILL);

  function pointOf(
    { currentTarget, clientX, clientY }: JSX.TargetedPointerEvent<HTMLElement>,
  ): Vector {
    const { left, top, width } = currentTarget.parentElement!.getBoundingClientRect();
    const fromCorner = times({ x: clientX - left, y: clientY - top }, 2 * REACH / width);
    return minus(fromCorner, { x: REACH, y: REACH });
  }

  return (
    <div
      class={`handle ${props.class}`}
      style={{ left: `${50 + 50 * at.x / REACH}%`, top: `${50 + 50 * at.y / REACH}%` }}
      role="slider"
      tabIndex={0}
      aria-label={props.label}
      aria-valuemin={min}
      aria-valuenow={now}
      aria-valuemax={max}
      aria-valuetext={props.valueText}
      onPointerDown={(event) => {
        startDrag(event);
        grip.current = minus(at, pointOf(event));
      }}
      onPointerMove={(event) => {
        if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
        props.onDrag(plus(pointOf(event), grip.current));
      }}
      onKeyDown={(event) => {
        const direction = KEY_DIRECTIONS[event.key];
        if (!direction) return;
        event.preventDefault();
        props.onKey(direction);
      }}
    />
  );
}
