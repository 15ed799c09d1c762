import type { JSX } from "preact";
import Billiards from "../islands/Billiards.tsx";
import type { Context, PageResponse } from "../server/context.ts";
import { gamePage } from "../server/game_pages.ts";
import { describeRoom } from "../server/rooms/service.ts";

const page = gamePage("billiards");

export const handler = {
  async GET(ctx: Context): Promise<PageResponse> {
    const response = page.GET(ctx);
    await describeRoom(ctx);
    return response;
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
