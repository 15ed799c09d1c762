import type { JSX } from "preact";
import Worm from "../islands/Worm.tsx";
import type { Context, PageResponse } from "../server/context.ts";

export const handler = {
  GET({ state }: Context): PageResponse {
    state.title = "Worm";
    state.description =
      "Steer the worm, eat, grow and don't bite yourself. Race a ghost, or watch the autopilot fill the board.";
    state.styles = ["worm"];
    return { data: undefined };
  },
};

export default function WormPage(): JSX.Element {
  return <Worm />;
}
