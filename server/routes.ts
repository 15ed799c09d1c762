// How a file in routes/ becomes an address and its handlers, by Fresh's rules.
import type { ComponentType } from "preact";
import type { Context, PageProps, PageResponse } from "./context.ts";
import { HttpError } from "./http.ts";

type Answer = Response | PageResponse<unknown>;
export type Handler = (ctx: Context) => Answer | Promise<Answer>;

export interface Route {
  readonly handler?: Handler | Record<string, Handler>;
  readonly default?: ComponentType<PageProps<unknown>>;
}

/** `replay/[code].tsx` becomes `/replay/:code`. */
export function patternOf(file: string): string {
  return `/${file}`.replace(/(\/index)?\.tsx?$/, "").replace(/\[(\w+)\]/g, ":$1") || "/";
}

/** Throws a 405 for a method that the route does not take. */
export function handlerFor({ handler }: Route, method: string): Handler {
  if (typeof handler === "function") return handler;
  const handlers: Record<string, Handler> = handler ?? { GET: () => ({ data: undefined }) };
  const name = method === "HEAD" ? "GET" : method;
  if (Object.hasOwn(handlers, name)) return handlers[name];
  const allow = Object.keys(handlers).join(", ");
  throw new HttpError(405, `This address takes only ${allow} requests.`, { allow });
}
