// What the console asks of the server.
import { callApi, type Method, type Refusal } from "../api/request";
import type { Badge } from "../core/events";

export function admin<Answer extends object>(
  method: Method,
  path: string,
  body?: object,
): Promise<Answer | Refusal> {
  return callApi(method, `admin/${path}`, body);
}

export interface Rows<Row> {
  rows: Row[];
  more?: boolean;
}

/** Someone who can be muted or banned. */
export interface Target extends Badge {
  person: string;
  /** Empty once it has been dropped. */
  address: string;
}

export interface RoomRow {
  /** Empty outside a cluster. */
  node: string;
  room: string;
  private: boolean;
  event: boolean;
  /** Empty unless its owner has given it one. */
  name: string;
  mode: string;
  people: number;
  seats: number;
}

export interface MemberRow {
  member: number;
  player: Target;
  /** A spectator. A player who has no snake is between lives. */
  watching: boolean;
  snake: { key: number; x: number; y: number; size: number; frozen: boolean } | null;
}
