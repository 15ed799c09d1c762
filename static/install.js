// Has this page's build kept for offline play. Where the browser refuses, the site needs a network.
navigator.serviceWorker?.register(`/sw.js${new URL(import.meta.url).search}`).catch(() => {});
