// Fetches one language's texts. The last that was used is kept, for when there is no network.
import type { Language } from "./languages";

const URLS = import.meta.glob<string>("../locales/*.json", {
  query: "?url",
  import: "default",
  eager: true,
});

export type Texts = { [key: string]: string | Texts };

/** Null outside a secure context, and where storage is blocked. */
async function openShelf(): Promise<Cache | null> {
  try {
    return await caches.open(`coil-language:${new URL(".", location.href).pathname}`);
  } catch {
    return null;
  }
}

async function keepOnly(shelf: Cache, url: string, response: Response): Promise<void> {
  const others = await shelf.keys();
  await shelf.put(url, response);
  await Promise.all(others.map((other) => shelf.delete(other)));
}

/** Rejects if they are neither kept nor to be had. */
export async function fetchTexts(language: Language): Promise<Texts> {
  const url = URLS[`../locales/${language}.json`];
  const shelf = await openShelf();
  const kept = await shelf?.match(url, { ignoreVary: true });
  if (kept) return kept.json();
  const response = await fetch(url);
  const copy = response.clone();
  const texts = await response.json();
  if (!response.ok) throw new Error(`${url} answered ${response.status}.`);
  if (shelf) await keepOnly(shelf, url, copy).catch(() => {});
  return texts;
}

/** Whichever language was last used, of whichever release. */
export async function keptTexts(): Promise<{ language: string; texts: Texts } | null> {
  const [kept] = (await (await openShelf())?.matchAll()) ?? [];
  const language = kept?.url.match(/\/([a-z]+(?:-Hant)?)-[\w-]{8}\.json$/)?.[1];
  return language ? { language, texts: await kept.json() } : null;
}
