import type { Context } from "../server/context.ts";

export default async function middleware(ctx: Context): Promise<Response> {
  const response = await ctx.next();
  // A replay's address is the replay, so it is not passed on to other sites.
  response.headers.set("referrer-policy", "no-referrer");
  return response;
}
