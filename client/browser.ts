// What the pure engines cannot ask for themselves.
import { utcDate } from "../lib/days.ts";

/** Some browsers read a download's content only after their "save as" dialog closes. */
const KEEP_DOWNLOAD_MS = 60_000;

let reducedMotion: MediaQueryList | undefined;
let coarsePointer: MediaQueryList | undefined;

export function today(): string {
  return utcDate(Date.now());
}

export function randomSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}

/** An id for something that the player makes. `crypto.randomUUID` is missing on plain HTTP. */
export function newId(): string {
  return randomSeed().toString(36) + randomSeed().toString(36);
}

/** Whether the visitor has asked for reduced motion. Then nothing moves until they start it. */
export function prefersStillness(): boolean {
  return (reducedMotion ??= matchMedia("(prefers-reduced-motion: reduce)")).matches;
}

export function onTouchScreen(): boolean {
  return (coarsePointer ??= matchMedia("(pointer: coarse)")).matches;
}

/** Calls `open` now, and whenever the address gets another hash. Returns a function that stops. */
export function followAddress(open: () => void): () => void {
  open();
  addEventListener("hashchange", open);
  return () => removeEventListener("hashchange", open);
}

/** Takes the hash out of the address, so that a reload does not open it again. */
export function dropHash(): void {
  if (location.hash) history.replaceState(null, "", location.pathname + location.search);
}

/** Downloads a file. */
export function download(name: string, content: string | Uint8Array<ArrayBuffer>): void {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_DOWNLOAD_MS);
}

/** The address of a file in this page's own build. */
export function builtUrl(path: string): string {
  const build = document.querySelector<HTMLMetaElement>('meta[name="build"]')!.content;
  return `/gen/${build}/${path}`;
}

/** Where this page's own build has `client/<name>_worker.ts`. */
export function workerUrl(name: string): string {
  return builtUrl(`workers/${name}.js`);
}

export function spawnWorker(name: string): Worker {
  return new Worker(workerUrl(name), { type: "module" });
}
