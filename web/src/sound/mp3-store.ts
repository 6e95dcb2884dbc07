// Keeps MP3s in the browser's IndexedDB. Every call rejects where storage is blocked or full.
import type { Mp3 } from "./clip";

const STORE = "mp3";

function transact<T>(
  mode: IDBTransactionMode,
  operation: (store: IDBObjectStore) => IDBRequest<T>,
): Promise<T> {
  return new Promise<IDBDatabase>((resolve, reject) => {
    // Servers under different path prefixes of one site share its storage.
    const opening = indexedDB.open(`coil:${new URL(".", location.href).pathname}:sounds`);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(opening.error);
  }).then(
    (database) =>
      new Promise((resolve, reject) => {
        const transaction = database.transaction(STORE, mode);
        const request = operation(transaction.objectStore(STORE));
        transaction.oncomplete = () => resolve(request.result);
        transaction.onabort = () => reject(transaction.error);
        database.close();
      }),
  );
}

export function fetchMp3(key: string): Promise<Mp3 | undefined> {
  return transact("readonly", (store) => store.get(key));
}

/** Keeps bytes and not a Blob, which Safari refuses to store in a private window. */
export async function keepMp3(key: string, { name, bytes }: Mp3): Promise<void> {
  await transact("readwrite", (store) => store.put({ name, bytes }, key));
}

export function forgetMp3(key: string): Promise<void> {
  return transact("readwrite", (store) => store.delete(key));
}
