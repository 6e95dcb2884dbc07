// The results of the newest rooms that this browser has hosted, which outlast those rooms.
import { Stored } from "../browser/storage";

const MAX_ROOMS = 10;
const DAY_SECONDS = 24 * 3600;

export interface HostedResults {
  key: string;
  name: string;
  /** In Unix seconds. */
  playedAt: number;
}

const stored = new Stored("localStorage", "hosted-results");

function load(): HostedResults[] {
  const { rooms } = stored.getObject();
  return Array.isArray(rooms) ? rooms : [];
}

/** Those that the server still keeps, newest first. */
export function hostedResults(keptDays: number): HostedResults[] {
  return load().filter(({ playedAt }) => playedAt > Date.now() / 1000 - keptDays * DAY_SECONDS);
}

export function rememberResults(key: string, name: string): void {
  const others = load().filter((room) => room.key !== key);
  const rooms = [{ key, name, playedAt: Math.floor(Date.now() / 1000) }, ...others];
  stored.set(JSON.stringify({ rooms: rooms.slice(0, MAX_ROOMS) }));
}
