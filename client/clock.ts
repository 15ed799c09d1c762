import { useEffect } from "preact/hooks";
import { useLatest } from "./latest.ts";
import { Pacer, type Stepped } from "./pacer.ts";

export interface Clocked extends Stepped {
  /** Called once a frame, after the steps, `fraction` of the way to the next one. */
  draw(fraction: number): void;
  /** The tab was hidden. The clock stops by itself; a game of reflexes should also stay paused. */
  onHidden?(): void;
}

/** A game that asks for more steps than fit in this time runs slower, and the page stays alive. */
const STEP_BUDGET_MS = 10;

/** The frame clock: runs `game` in fixed steps while the component is on a visible page. */
export function useClock(game: Clocked): void {
  const latest = useLatest(game);
  useEffect(() => {
    const pacer = new Pacer({
      stepMs: () => latest.current.stepMs(),
      step: (offsetMs) => latest.current.step(offsetMs),
    });
    let previous: number | undefined;
    let request = requestAnimationFrame(function frame(now: number): void {
      request = requestAnimationFrame(frame);
      if (document.hidden) return;
      const deadline = performance.now() + STEP_BUDGET_MS;
      const fraction = pacer.frame(now - (previous ?? now), () => performance.now() > deadline);
      previous = now;
      latest.current.draw(fraction);
    });
    function onVisibilityChange(): void {
      previous = undefined;
      if (document.hidden) latest.current.onHidden?.();
    }
    document.addEventListener("visibilitychange", onVisibilityChange);
    return () => {
      cancelAnimationFrame(request);
      document.removeEventListener("visibilitychange", onVisibilityChange);
    };
  }, []);
}
