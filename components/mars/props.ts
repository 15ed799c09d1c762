import type { Workbench } from "../../client/mars/workbench.ts";

export interface BenchProps {
  readonly bench: Workbench;
}
