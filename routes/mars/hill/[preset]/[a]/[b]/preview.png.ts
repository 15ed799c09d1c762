import type { Context } from "../../../../../../server/context.ts";
import { hillMatchReplay } from "../../../../../../server/hill/view.ts";
import { limitRate } from "../../../../../../server/limits/mod.ts";
import { BRIEFLY_CACHED, previewResponse } from "../../../../../../server/replays.ts";

export const handler = {
  async GET(ctx: Context): Promise<Response> {
    limitRate(ctx, "play");
    return await previewResponse(ctx, await hillMatchReplay(ctx), BRIEFLY_CACHED);
  },
};
