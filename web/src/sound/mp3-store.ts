// Keeps MP3s in the browser's IndexedDB. Every call rejects where storage is blocked or full.
import { IndexedStore } from "../browser/indexed-store";
import type { Mp3 } from "./clip";

const mp3s = new IndexedStore<Mp3>("sounds", "mp3");

export function fetchMp3(key: string): Promise<Mp3 | undefined> {
  return mp3s.get(key);
}

export function keepMp3(key: string, { name, bytes }: Mp3): Promise<void> {
  return mp3s.put(key, { name, bytes });
}

export function forgetMp3(key: string): Promise<void> {
  return mp3s.delete(key);
}
