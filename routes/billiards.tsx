import type { JSX } from "preact";
import Billiards from "../islands/Billiards.tsx";
import type { Context, PageResponse } from "../server/context.ts";

export const handler = {
  GET({ state }: Context): PageResponse {
    state.title = "Billard";
    state.description = "Play the Commodore 64's Billard of 1985: carom and pool, alone, with a " +
      "friend or against the computer, with or without spin.";
    state.styles = ["billiards"];
    return { data: undefined };
  },
};

export default function BilliardsPage(): JSX.Element {
  return (
    <>
      <h1 class="visually-hidden">Billard</h1>
      <Billiards />
    </>
  );
}
