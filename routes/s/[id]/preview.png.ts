import type { Context } from "../../../server/context.ts";
import { limitRate } from "../../../server/limits/mod.ts";
import { BRIEFLY_CACHED, previewResponse } from "../../../server/replays.ts";
import { store } from "../../../server/services.ts";
import { findLink } from "../../../server/store/links.ts";

export const handler = {
  async GET(ctx: Context): Promise<Response> {
    limitRate(ctx, "play");
    const { code } = await findLink(store(), ctx.params.id);
    return await previewResponse(ctx, code, BRIEFLY_CACHED);
  },
};
