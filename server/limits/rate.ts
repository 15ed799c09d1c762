import { type Config, config } from "../config.ts";
import type { Context } from "../context.ts";
import { HttpError } from "../http_error.ts";
import { clientKey } from "./client_address.ts";
import { RateLimiter } from "./rate_limiter.ts";

/** `play` covers whatever assembles, simulates, draws or reads the database. */
export type RateKind = keyof Config["rates"];

const NOUNS: Record<RateKind, string> = {
  play: "requests",
  write: "submissions",
  challenge: "challenges",
};

const limiters: Partial<Record<RateKind, RateLimiter>> = {};

export type Visit = Pick<Context, "req" | "info">;

export function clientOf({ req, info }: Visit): string {
  const peer = "hostname" in info.remoteAddr ? info.remoteAddr.hostname : "local";
  return clientKey(peer, req.headers.get("x-forwarded-for"), config().trustedProxies);
}

/** Counts this request against its client's allowance, and throws a 429 once that is used up. */
export function limitRate(visit: Visit, kind: RateKind): void {
  const { rates } = config();
  if (rates[kind] === Infinity) return;
  const client = clientOf(visit);
  const wait = (limiters[kind] ??= new RateLimiter(rates[kind])).take(client, performance.now());
  if (wait === 0) return;
  throw new HttpError(
    429,
    `Too many ${NOUNS[kind]} from your address: the limit is ${rates[kind]} a minute. ` +
      `Try again in ${wait} s.`,
    { "retry-after": String(wait) },
  );
}
