/** What the operator can set through the environment. `docs/deploying.md` describes each. */
export interface Config {
  readonly onDeploy: boolean;
  readonly host: string;
  readonly port: number;
  /** How many proxies in front of the server each append an address to X-Forwarded-For. */
  readonly trustedProxies: number;
  /** Requests a minute from one client. */
  readonly rates: { readonly play: number; readonly write: number; readonly challenge: number };
  /** Bytes that each kind of stored data may take. */
  readonly capacities: { readonly links: number; readonly daily: number; readonly hill: number };
  readonly replayWorkers: number;
  readonly replayQueue: number;
  readonly hillQueue: number;
  readonly hillClosed: boolean;
}

/** A setting that makes no sense. The server refuses to start rather than guess. */
export class ConfigError extends Error {
  override readonly name = "ConfigError";
}

type Environment = (name: string) => string | undefined;

const MEGABYTE = 1_000_000;

export function readConfig(environment: Environment): Config {
  function number(name: string, fallback: number, min: number, max: number = 1e9): number {
    const text = environment(name)?.trim();
    if (!text) return fallback;
    const value = /^\d+$/.test(text) ? Number(text) : NaN;
    if (value >= min && value <= max) return value;
    throw new ConfigError(`${name} must be a whole number from ${min} to ${max}, not "${text}"`);
  }
  function limit(name: string, fallback: number, min: number): number {
    return environment(name)?.trim().toLowerCase() === "off"
      ? Infinity
      : number(name, fallback, min);
  }
  function flag(name: string): boolean {
    const text = environment(name)?.trim().toLowerCase() || "false";
    if (["true", "1", "false", "0"].includes(text)) return text === "true" || text === "1";
    throw new ConfigError(`${name} must be true or false, not "${text}"`);
  }

  const onDeploy = environment("DENO_DEPLOY") === "true";
  return {
    onDeploy,
    host: environment("HOST") || (onDeploy ? "0.0.0.0" : "127.0.0.1"),
    port: number("PORT", 8000, 0, 65535),
    trustedProxies: number("TRUSTED_PROXIES", 0, 0, 10),
    rates: {
      play: limit("RATE_PLAY", 1200, 1),
      write: limit("RATE_WRITE", 300, 1),
      challenge: limit("RATE_CHALLENGE", 60, 1),
    },
    capacities: {
      links: limit("STORE_LINKS_MB", 400, 0) * MEGABYTE,
      daily: limit("STORE_DAILY_MB", 300, 0) * MEGABYTE,
      hill: limit("STORE_HILL_MB", 100, 0) * MEGABYTE,
    },
    replayWorkers: number("REPLAY_WORKERS", 2, 1, 64),
    replayQueue: number("REPLAY_QUEUE", 512, 2),
    hillQueue: number("HILL_QUEUE", 40, 0),
    hillClosed: flag("HILL_CLOSED"),
  };
}

let current: Config | undefined;

export function config(): Config {
  return current ??= readConfig((name) => Deno.env.get(name));
}
