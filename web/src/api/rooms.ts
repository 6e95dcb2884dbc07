// The server's HTTP API: seats and rooms.
import type { BOT_LEVELS } from "@wasm/constants";
import type { Skin } from "../core/skin";
import { callApi, type Refusal } from "./request";

export interface SeatRequest {
  name: string;
  /** Without it, an account wears the one that the server keeps. */
  skin?: Skin;
  /** Without it, the server picks a lively public room. */
  room?: string;
  owner_key?: string;
  watch?: boolean;
}

export interface Seat {
  /** Relative to the page. */
  socket: string;
  token: string;
  room: string;
  /** As the server has it. */
  name: string;
  /** Differs after each start of the server. A seat that an older page stored has none. */
  server_run?: string;
}

export interface ListedRoom {
  room: string;
  people: number;
  seats: number;
}

export interface Room extends ListedRoom {
  /** Null when no other machine can reach the server. */
  link: string | null;
  socket: string;
  server_run: string;
}

export interface RoomPlan {
  seats: number;
  bots: number;
  level: (typeof BOT_LEVELS)[number];
}

export function requestSeat(request: SeatRequest): Promise<Seat | Refusal> {
  return callApi("POST", "join", request);
}

export function listRooms(): Promise<{ rooms: ListedRoom[] } | Refusal> {
  return callApi("GET", "rooms");
}

export function createRoom(plan: RoomPlan): Promise<{ room: string; owner_key: string } | Refusal> {
  return callApi("POST", "rooms", plan);
}

/** A socket's address is ws/NODE/ROOM in a cluster, and otherwise ws/ROOM. */
export function nodeOf(socket: string): string | null {
  const parts = socket.split("/");
  return parts.length === 3 ? parts[1] : null;
}

export async function findRoom(code: string, timeoutMs?: number): Promise<Room | Refusal> {
  // Anything else is no code, and might be read as another path.
  return /^[\w-]{1,32}$/.test(code)
    ? callApi("GET", `rooms/${code}`, undefined, timeoutMs)
    : "room_not_found";
}
