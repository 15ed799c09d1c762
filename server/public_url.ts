/** The origin to put in og tags and printed links: `PUBLIC_URL`, or else `fallback`. */
export function publicOrigin(fallback: string = "http://localhost:8000"): string {
  return Deno.env.get("PUBLIC_URL")?.replace(/\/+$/, "") || fallback;
}
