// Has the browser keep the game for when there is no network.
import { isFramed } from "../browser/frame";

/** Only a secure context has service workers. Elsewhere the game just does not start offline. */
export async function keepForOffline(): Promise<void> {
  // Whoever visits the page around the frame has not asked for the whole game.
  if (isFramed) return;
  try {
    await navigator.serviceWorker.register("sw.js");
  } catch {
    // Or the browser blocks storage.
  }
}
