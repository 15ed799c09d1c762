/** The UTC date as YYYY-MM-DD, which names the daily games. */
export function today(): string {
  return new Date().toISOString().slice(0, 10);
}
