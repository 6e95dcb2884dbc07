// The server's HTTP API: seats and rooms.
import type { Skin } from "../skins/skin";

export interface SeatRequest {
  name: string;
  skin: Skin;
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
}

export interface ListedRoom {
  room: string;
  people: number;
  seats: number;
}

export interface Room extends ListedRoom {
  /** Null when no other machine can reach the server. */
  link: string | null;
}

export const LEVELS = ["mixed", "easy", "medium", "hard"] as const;

export interface RoomPlan {
  seats: number;
  bots: number;
  level: (typeof LEVELS)[number];
}

const REFUSALS = [
  "bad_request",
  "name_too_long",
  "name_invalid",
  "skin_invalid",
  "room_not_found",
  "room_full",
  "kicked",
  "too_many_requests",
  "too_many_rooms",
  "rooms_off",
  "server_full",
  "server_busy",
  "forbidden_origin",
  "stopping",
  "unreachable",
] as const;

export type Refusal = (typeof REFUSALS)[number];

const TIMEOUT_MS = 15_000;

async function ask<Answer>(path: string, body?: object): Promise<Answer | Refusal> {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), TIMEOUT_MS);
  const post = body && {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  };
  try {
    const response = await fetch(`api/${path}`, { ...post, signal: abort.signal });
    const answer = await response.json();
    if (response.ok) return answer;
    return REFUSALS.includes(answer.error) ? answer.error : "bad_request";
  } catch {
    // No answer, or a proxy's error page in place of the server's JSON.
    return "unreachable";
  } finally {
    clearTimeout(timer);
  }
}

export function requestSeat(request: SeatRequest): Promise<Seat | Refusal> {
  return ask("join", request);
}

export function listRooms(): Promise<{ rooms: ListedRoom[] } | Refusal> {
  return ask("rooms");
}

export function createRoom(plan: RoomPlan): Promise<{ room: string; owner_key: string } | Refusal> {
  return ask("rooms", plan);
}

export async function findRoom(code: string): Promise<Room | Refusal> {
  // Anything else is no code, and might be read as another path.
  return /^[\w-]{1,32}$/.test(code) ? ask(`rooms/${code}`) : "room_not_found";
}
