// The cache in which the page and its service worker keep the language in use.

/** Null outside a secure context, and where storage is blocked. */
export async function openLanguageCache(): Promise<Cache | null> {
  try {
    return await caches.open(`coil-language:${new URL(".", location.href).pathname}`);
  } catch {
    return null;
  }
}

export async function cacheOnly(cache: Cache, response: Response): Promise<void> {
  const others = (await cache.keys()).filter(({ url }) => url !== response.url);
  await cache.put(response.url, response);
  await Promise.all(others.map((other) => cache.delete(other)));
}

/** The language in a file of any release. */
export function languageOfFile(url: string): string | undefined {
  return url.match(/\/([a-z]+(?:-Hant)?)-[\w-]{8}\.json$/)?.[1];
}
