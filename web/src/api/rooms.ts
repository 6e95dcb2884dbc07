// The server's HTTP API: seats and rooms.
import type { BOT_LEVELS, ROOM_RULES } from "@wasm/constants";
import type { ModeKey } from "../core/events";
import type { Skin } from "../core/skin";
import { type CallOptions, callApi, type Refusal } from "./request";

export interface SeatRequest {
  name: string;
  /** Without it, an account wears the one that the server keeps. */
  skin?: Skin;
  /** Without it, the server picks a lively public room. */
  room?: string;
  /** Of that public room. */
  mode?: ModeKey;
  owner_key?: string;
  watch?: boolean;
}

export interface Seat {
  /** Relative to the page. */
  socket: string;
  token: string;
  /** The newest invite code that the page knows. */
  room: string;
  /** Names the room whatever its code becomes. */
  id: string;
  /** Whether the seat began by waiting for a host's approval. */
  pending?: boolean;
  /** Whether the room is an event. The page notes it here once the room has said so. */
  event?: boolean;
  /** As the server has it. */
  name: string;
  /** Differs after each start of the server. A seat that an older page stored has none. */
  server_run?: string;
}

export interface ListedRoom {
  room: string;
  mode: ModeKey;
  people: number;
  seats: number;
}

export type RuleKey = keyof typeof ROOM_RULES;

export type Rules = Partial<Record<RuleKey, number | boolean | string>>;
/** What each rule is in a room that does not set it. */
export type UsualRules = Rules;

/** What is played in a room. */
export interface GamePlan {
  name: string;
  mode: ModeKey;
  teams: number;
  power_ups: boolean;
  /** Only those that differ from the server's own. */
  rules: Rules;
  bots: number;
  level: (typeof BOT_LEVELS)[number];
}

/** Who gets into a room. */
export interface RoomAccess {
  locked: boolean;
  approval: boolean;
  hide_code: boolean;
  allow_bots: boolean;
}

export interface RoomPlan extends GamePlan, RoomAccess {
  seats: number;
  event: boolean;
}

export interface DescribedRoom extends ListedRoom, RoomPlan {
  id: string;
  /** Null when no other machine can reach the server. */
  link: string | null;
}

export interface Room extends DescribedRoom {
  socket: string;
  server_run: string;
}

export function requestSeat(request: SeatRequest): Promise<Seat | Refusal> {
  return callApi("POST", "join", request);
}

export function listRooms(): Promise<{ rooms: ListedRoom[] } | Refusal> {
  return callApi("GET", "rooms");
}

export function listOwnEvents(): Promise<{ events: DescribedRoom[] } | Refusal> {
  return callApi("GET", "me/events");
}

export function createRoom(
  plan: RoomPlan,
): Promise<(DescribedRoom & { owner_key: string }) | Refusal> {
  return callApi("POST", "rooms", plan);
}

/** A socket's address is ws/NODE/ROOM in a cluster, and otherwise ws/ROOM. */
export function nodeOf(socket: string): string | null {
  const parts = socket.split("/");
  return parts.length === 3 ? parts[1] : null;
}

export async function findRoom(code: string, options?: CallOptions): Promise<Room | Refusal> {
  // Anything else is no code, and might be read as another path.
  return /^[\w-]{1,32}$/.test(code)
    ? callApi("GET", `rooms/${code}`, undefined, options)
    : "room_not_found";
}

/** Once a room's code has changed, its id finds it only while the server still knows the seat. */
export async function findRoomOfSeat(seat: Seat, options?: CallOptions): Promise<Room | Refusal> {
  const { room, id } = seat;
  const answer = await findRoom(id, options);
  return answer === "room_not_found" && id !== room ? findRoom(room, options) : answer;
}
