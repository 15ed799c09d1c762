/** The address of a replay, at its start or at one step. */
export function replayPath(code: string, position?: number): string {
  return `/replay/${code}${position === undefined ? "" : `?at=${position}`}`;
}

/** Opens the share sheet on a phone and copies the link elsewhere. `failed` leaves it to the user. */
export async function shareLink(url: string): Promise<"shared" | "copied" | "failed"> {
  try {
    if ("share" in navigator && matchMedia("(pointer: coarse)").matches) {
      await navigator.share({ url });
      return "shared";
    }
    await navigator.clipboard.writeText(url);
    return "copied";
  } catch (error) {
    const dismissed = error instanceof DOMException && error.name === "AbortError";
    return dismissed ? "shared" : "failed";
  }
}
