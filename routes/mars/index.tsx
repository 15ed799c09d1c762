import type { JSX } from "preact";
import MarsWorkbench from "../../islands/MarsWorkbench.tsx";
import type { Context, PageResponse } from "../../server/context.ts";

export const handler = {
  GET({ state }: Context): PageResponse {
    state.title = "Core War";
    state.description = "Watch programs fight for a computer's memory, then write, debug and " +
      "benchmark a Redcode warrior of your own.";
    state.styles = ["mars", "mars_tools", "mars_editor", "mars_debugger", "mars_results"];
    return { data: undefined };
  },
};

export default function MarsPage(): JSX.Element {
  return <MarsWorkbench />;
}
