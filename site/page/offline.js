// Starts the service worker that keeps the site's files. A page on plain HTTP has none.

export function keepOffline() {
  navigator.serviceWorker?.register("service_worker.js").catch(() => {});
}

/** Call it once Yosys has been fetched. */
export async function keepYosysOffline() {
  (await navigator.serviceWorker?.ready)?.active?.postMessage("keep Yosys");
}
