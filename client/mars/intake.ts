import type { Workbench } from "./workbench.ts";

/** Takes in warriors that are dropped or pasted anywhere on the page, until `signal` aborts. */
export function listenForWarriors(bench: Workbench, signal: AbortSignal): void {
  const carriesFiles = (event: DragEvent): boolean => !!event.dataTransfer?.types.includes("Files");
  // Capturing keeps a file that lands on the editor out of the text being edited.
  const options = { signal, capture: true };

  addEventListener("dragover", (event) => {
    if (!carriesFiles(event)) return;
    event.preventDefault();
    bench.dropping.value = true;
  }, options);
  addEventListener("dragleave", (event) => {
    if (!event.relatedTarget) bench.dropping.value = false;
  }, options);
  addEventListener("drop", async (event) => {
    if (!carriesFiles(event)) return;
    event.preventDefault();
    event.stopPropagation();
    bench.dropping.value = false;
    // The browser empties the transfer as soon as this handler waits.
    const entries = [...event.dataTransfer!.items].filter(({ kind }) => kind === "file")
      .map((item) => item.webkitGetAsEntry());
    const files = [...event.dataTransfer!.files];
    (await import("./import.ts")).importDropped(bench, files, entries);
  }, options);
  addEventListener("paste", async ({ target, clipboardData }) => {
    if ((target as Element).closest?.("input, textarea, [contenteditable]")) return;
    const files = [...clipboardData?.files ?? []];
    const text = clipboardData?.getData("text/plain").trim();
    if (text && files.length === 0) files.push(new File([`${text}\n`], ""));
    if (files.length > 0) (await import("./import.ts")).importPicked(bench, files);
  }, { signal });
}
