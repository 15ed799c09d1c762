const MINUTE_MS = 60_000;

/** Allows each client a burst of `perMinute` requests, and refills that evenly over a minute. */
export class RateLimiter {
  readonly #intervalMs: number;
  readonly #maxClients: number;
  /** When each client's allowance is whole again, with the longest-idle client first. */
  readonly #restoredAt = new Map<string, number>();

  constructor(perMinute: number, maxClients: number = 100_000) {
    this.#intervalMs = MINUTE_MS / perMinute;
    this.#maxClients = maxClients;
  }

  /** Counts a request and returns 0, or refuses it and returns the seconds to wait. */
  take(client: string, nowMs: number): number {
    const restoredAt = Math.max(this.#restoredAt.get(client) ?? 0, nowMs) + this.#intervalMs;
    const waitMs = Math.round(restoredAt - nowMs - MINUTE_MS);
    if (waitMs > 0) return Math.ceil(waitMs / 1000);
    this.#restoredAt.delete(client);
    this.#restoredAt.set(client, restoredAt);
    if (this.#restoredAt.size > this.#maxClients) this.#forgetIdlest();
    return 0;
  }

  /** A tenth at a time, because finding the first key is slow in a map with many deleted ones. */
  #forgetIdlest(): void {
    for (const client of this.#restoredAt.keys()) {
      if (this.#restoredAt.size <= this.#maxClients * 0.9) return;
      this.#restoredAt.delete(client);
    }
  }
}
