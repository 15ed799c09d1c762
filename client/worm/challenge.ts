import { complete } from "../../lib/pool/mod.ts";
import { ReplayError } from "../../lib/replay/mod.ts";
import { decodeRecording, type Recording, Rerun } from "../../lib/worm/mod.ts";

/** What the page's address asks to play. */
export type Challenge =
  | { readonly kind: "free"; readonly problem?: string }
  | { readonly kind: "daily" }
  | { readonly kind: "race"; readonly ghost: Recording; readonly score: number };

/** Reads `?daily` or `#ghost=<code>`. A ghost that cannot be played leaves a free game, and says why. */
export function challengeAt({ search, hash }: Pick<Location, "search" | "hash">): Challenge {
  const code = new URLSearchParams(hash.slice(1)).get("ghost");
  if (code === null) return { kind: new URLSearchParams(search).has("daily") ? "daily" : "free" };
  try {
    const ghost = decodeRecording(code);
    return { kind: "race", ghost, score: complete(new Rerun(ghost).toEnd()).score };
  } catch (error) {
    if (error instanceof ReplayError) return { kind: "free", problem: error.message };
    throw error;
  }
}
