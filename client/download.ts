/** Some browsers read the content only after their "save as" dialog closes. */
const KEEP_MS = 60_000;

/** Hands the visitor a file. */
export function download(name: string, content: string | Uint8Array<ArrayBuffer>): void {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}
