import type { JSX } from "preact";
import ReplayPage from "../../islands/ReplayPage.tsx";
import type { Context, PageProps, PageResponse } from "../../server/context.ts";
import { limitRate } from "../../server/limits/mod.ts";
import { replayPage, type ReplayPageData } from "../../server/replays.ts";
import { store } from "../../server/services.ts";
import { findLink } from "../../server/store/links.ts";

export const handler = {
  async GET(ctx: Context): Promise<PageResponse<ReplayPageData>> {
    limitRate(ctx, "play");
    const { code } = await findLink(store(), ctx.params.id);
    return await replayPage(ctx, code, `/s/${ctx.params.id}`);
  },
};

export default function ShortLink({ data }: PageProps<ReplayPageData>): JSX.Element {
  return <ReplayPage {...data} />;
}
