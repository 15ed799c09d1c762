/** The build that this page came from. */
function buildId(): string {
  return document.querySelector<HTMLMetaElement>('meta[name="build"]')!.content;
}

/** Where this page's own build has `client/workers/<name>.ts`. */
export function workerUrl(name: string): string {
  return `/gen/${buildId()}/workers/${name}.js`;
}

export function spawnWorker(name: string): Worker {
  return new Worker(workerUrl(name), { type: "module" });
}

/** Has this build kept for offline play. Where the browser refuses, the site simply needs a network. */
export function installServiceWorker(): void {
  navigator.serviceWorker?.register(`/sw.js?v=${buildId()}`).catch(() => {});
}
