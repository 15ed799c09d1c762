/** Where this page's own build has `client/workers/<name>.ts`. */
export function workerUrl(name: string): string {
  const build = document.querySelector<HTMLMetaElement>('meta[name="build"]')!.content;
  return `/gen/${build}/workers/${name}.js`;
}

export function spawnWorker(name: string): Worker {
  return new Worker(workerUrl(name), { type: "module" });
}
