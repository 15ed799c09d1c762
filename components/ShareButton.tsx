import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { replayPath, shareLink } from "../client/share.ts";
import { Dialog } from "./Dialog.tsx";
import { ToolButton, type ToolButtonProps } from "./ToolButton.tsx";

export interface ShareButtonProps
  extends Partial<Pick<ToolButtonProps, "icon" | "label" | "compact" | "primary" | "disabled">> {
  /** Asked for when the button is pressed. */
  code(): string;
  /** The step to link to. Without it the link starts at the beginning. */
  position?(): number;
}

const CONFIRMATION_MS = 2000;

/** The one way to share a replay. */
export function ShareButton({ code, position, ...look }: ShareButtonProps): JSX.Element {
  const copied = useSignal(false);
  const linkToCopyByHand = useSignal("");

  async function share(): Promise<void> {
    const url = location.origin + replayPath(code(), position?.());
    const outcome = await shareLink(url);
    if (outcome === "failed") linkToCopyByHand.value = url;
    copied.value = outcome === "copied";
    setTimeout(() => copied.value = false, CONFIRMATION_MS);
  }

  return (
    <>
      <ToolButton icon="share" label="Share" {...look} onClick={share} />
      <span role="status" class="toast">{copied.value && "Link copied"}</span>
      {linkToCopyByHand.value && (
        <Dialog
          title="Copy this link"
          onClose={() => linkToCopyByHand.value = ""}
        >
          <input
            aria-label="Replay link"
            readOnly
            value={linkToCopyByHand.value}
            onFocus={(event) => event.currentTarget.select()}
          />
        </Dialog>
      )}
    </>
  );
}
