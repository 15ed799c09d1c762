import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { ToolButton } from "../../components/ToolButton.tsx";
import { replayPath } from "../../lib/format.ts";
import { download } from "../browser.ts";
import { storageMayExpire } from "../stored.ts";
import type { ResumeItem } from "./resume.ts";
import { savedFrames } from "./saved.ts";

function when(savedAt: number): string {
  if (!savedAt) return "";
  return new Date(savedAt).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
}

function saveLinks(): void {
  const frames = Object.values(savedFrames.peek());
  const links = frames.map(({ code }) => `${location.origin}${replayPath(code)}\n`);
  download("billard-frames.txt", links.join(""));
}

/** Everything that can be resumed. */
export function SavedFrames({ items }: { items: readonly ResumeItem[] }): JSX.Element {
  // A removed row keeps its place, so that a second tap does not land on the next one.
  const removed = useSignal<readonly ResumeItem[]>([]);
  const gone = removed.value.filter(({ id }) => !items.some((item) => item.id === id));
  const rows = [...items, ...gone].sort((one, other) =>
    other.savedAt - one.savedAt || one.id.localeCompare(other.id)
  );

  function remove(item: ResumeItem): void {
    removed.value = [...gone, item];
    item.remove();
  }

  return (
    <>
      <ul class="saved">
        {rows.map((item) => (
          <li key={item.id}>
            <button type="button" class="tile" disabled={gone.includes(item)} onClick={item.open}>
              <b>
                <bdi>{item.title}</bdi>
              </b>{" "}
              <small>
                <bdi>{item.detail}</bdi>
              </small>{" "}
              <small>{gone.includes(item) ? "Removed" : when(item.savedAt)}</small>
            </button>
            <ToolButton
              icon="close"
              label="Remove"
              compact
              disabled={gone.includes(item)}
              onClick={() => remove(item)}
            />
          </li>
        ))}
      </ul>
      {storageMayExpire.value && (
        <p>This browser may clear its storage if you stay away for long.</p>
      )}
      <button type="button" onClick={saveLinks}>Save the frames' links as a file</button>
    </>
  );
}
