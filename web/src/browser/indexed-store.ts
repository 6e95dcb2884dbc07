// Values too large for localStorage, in IndexedDB. Every call rejects where storage is blocked or full.

/** Keep bytes and not a Blob, which Safari refuses to store in a private window. */
export class IndexedStore<Value> {
  constructor(
    private readonly database: string,
    private readonly store: string,
  ) {}

  get(key: string): Promise<Value | undefined> {
    return this.transact("readonly", (store) => store.get(key));
  }

  async put(key: string, value: Value): Promise<void> {
    await this.transact("readwrite", (store) => store.put(value, key));
  }

  delete(key: string): Promise<void> {
    return this.transact("readwrite", (store) => store.delete(key));
  }

  private async transact<T>(
    mode: IDBTransactionMode,
    operation: (store: IDBObjectStore) => IDBRequest<T>,
  ): Promise<T> {
    const database = await new Promise<IDBDatabase>((resolve, reject) => {
      // Servers under different path prefixes of one site share its storage.
      const opening = indexedDB.open(
        `coil:${new URL(".", location.href).pathname}:${this.database}`,
      );
      opening.onupgradeneeded = () => opening.result.createObjectStore(this.store);
      opening.onsuccess = () => resolve(opening.result);
      opening.onerror = () => reject(opening.error);
    });
    return new Promise((resolve, reject) => {
      const transaction = database.transaction(this.store, mode);
      const request = operation(transaction.objectStore(this.store));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
      database.close();
    });
  }
}
