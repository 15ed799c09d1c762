import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { useClock } from "../client/clock.ts";
import { Display } from "../client/display.ts";
import { Demo } from "../client/worm/demo.ts";

/** The autopilot at play, on a canvas that fills its parent `.stage`. */
export default function WormDemo(): JSX.Element {
  const display = useMemo(() => new Display(), []);
  useClock(useMemo(() => new Demo(display), []));
  return <canvas ref={display.attach} role="img" aria-label="Worm, played by its autopilot" />;
}
