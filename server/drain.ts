export type Handler<Info> = (request: Request, info: Info) => Promise<Response>;

/**
 * Lets a handler finish what it has begun. `Deno.HttpServer.shutdown` alone does not do: it cuts
 * off request bodies that are still arriving.
 */
export function drainable<Info>(
  handler: Handler<Info>,
): { handle: Handler<Info>; drain(): Promise<void> } {
  let underWay = 0;
  let draining = false;
  const drained = Promise.withResolvers<void>();
  return {
    async handle(request, info): Promise<Response> {
      if (draining) return restarting(request);
      underWay++;
      try {
        return await handler(request, info);
      } finally {
        if (--underWay === 0 && draining) drained.resolve();
      }
    },
    drain(): Promise<void> {
      draining = true;
      if (underWay === 0) drained.resolve();
      return drained.promise;
    },
  };
}

function restarting({ url }: Request): Response {
  const error = "The server is shutting down. Try again in a moment.";
  const init = { status: 503, headers: { "retry-after": "5", connection: "close" } };
  const fromApi = new URL(url).pathname.startsWith("/api/");
  return fromApi ? Response.json({ error }, init) : new Response(error, init);
}
