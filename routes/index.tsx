import type { JSX } from "preact";
import type { Context, PageResponse } from "../server/context.ts";

export const handler = {
  GET({ state }: Context): PageResponse {
    state.description = "Play Worm, Core War and the C64's Billard, and share any game as a link.";
    return { data: undefined };
  },
};

export default function Home(): JSX.Element {
  return (
    <article class="page">
      <h1>Three classics, typed in again</h1>
    </article>
  );
}
