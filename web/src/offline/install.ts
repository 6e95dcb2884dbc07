// Has the browser keep the game for when there is no network.

/** Only a secure context has service workers. Elsewhere the game just does not start offline. */
export async function keepForOffline(): Promise<void> {
  try {
    await navigator.serviceWorker.register("sw.js");
  } catch {
    // Or the browser blocks storage.
  }
}
