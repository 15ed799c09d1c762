import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { useClock } from "../client/clock.ts";
import { Display } from "../client/display.ts";
import { ReplayLoop } from "../client/replay_loop.ts";
import { openReplay } from "../lib/arcade/mod.ts";

export interface ReplayDemoProps {
  readonly code: string;
  /** The step to begin at. Under reduced motion it is the only one shown. */
  readonly from: number;
  readonly label: string;
}

/** An attract mode: one replay, silent and for ever, on a canvas that fills its parent `.stage`. */
export default function ReplayDemo({ code, from, label }: ReplayDemoProps): JSX.Element {
  const display = useMemo(() => new Display(), []);
  useClock(useMemo(() => new ReplayLoop(() => openReplay(code).replay, from, display), [code]));
  return <canvas ref={display.attach} role="img" aria-label={label} />;
}
