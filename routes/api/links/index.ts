import * as v from "valibot";
import type { Context } from "../../../server/context.ts";
import { limitRate, readJson } from "../../../server/limits/mod.ts";
import { runJob, store } from "../../../server/services.ts";
import { checkStorable, MAX_CODE_REQUEST_BYTES, shorten } from "../../../server/store/links.ts";

const BODY = v.object({ code: v.string() });

export const handler = {
  async POST(ctx: Context): Promise<Response> {
    limitRate(ctx, "write");
    const { code } = await readJson(ctx.req, BODY, MAX_CODE_REQUEST_BYTES);
    checkStorable(code);
    await runJob(ctx, "judge", code);
    return Response.json({ id: await shorten(store(), code) });
  },
};
