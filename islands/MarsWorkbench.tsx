import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { useClock } from "../client/clock.ts";
import { useControls } from "../client/input/controls.ts";
import { listenForWarriors } from "../client/mars/intake.ts";
import { MapView } from "../client/mars/map_view.ts";
import { shortcutsFor } from "../client/mars/shortcuts.ts";
import { Workbench } from "../client/mars/workbench.ts";
import { CoreMap } from "../components/mars/CoreMap.tsx";
import { Narration } from "../components/mars/Narration.tsx";
import { Notices } from "../components/mars/Notices.tsx";
import { Sides } from "../components/mars/Sides.tsx";
import { ToolPanel, ToolTabs } from "../components/mars/Tools.tsx";
import { Transport } from "../components/mars/Transport.tsx";

export default function MarsWorkbench(): JSX.Element {
  const bench = useMemo(() => new Workbench(), []);
  const view = useMemo(() => new MapView(), []);
  const { stage } = bench;

  useEffect(() => {
    const life = new AbortController();
    bench.open(life.signal);
    listenForWarriors(bench, life.signal);
    return () => life.abort();
  }, []);
  useClock({
    stepMs: () => stage.stepMs(),
    step: (offsetMs) => stage.step(offsetMs),
    draw(): void {
      stage.endFrame();
      view.paint(stage.moment.value, stage.glowTurns);
    },
  });
  useControls({ stick: "none", shortcuts: shortcutsFor(bench, view) });

  return (
    <div class="workbench" data-tool={bench.tool.value ?? undefined}>
      <h1 class="visually-hidden">Core War</h1>
      <Sides bench={bench} />
      <CoreMap bench={bench} view={view} />
      <Narration bench={bench} />
      <Transport bench={bench} />
      <ToolTabs bench={bench} />
      <ToolPanel bench={bench} />
      <Notices bench={bench} />
    </div>
  );
}
