import type { Context } from "../../../server/context.ts";
import { limitRate } from "../../../server/limits/mod.ts";
import { LONG_CACHED, previewResponse } from "../../../server/replays.ts";

export const handler = {
  GET(ctx: Context): Promise<Response> {
    limitRate(ctx, "play");
    return previewResponse(ctx, ctx.params.code, LONG_CACHED);
  },
};
