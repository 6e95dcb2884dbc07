// The server's HTTP API: what the hosts of a private room can do with it.
import type { Badge } from "../core/events";
import { callApi, type Method, type Refusal } from "./request";
import type { DescribedRoom, GamePlan, RoomAccess, Seat } from "./rooms";

export interface HostedMember extends Badge {
  member: number;
  pending: boolean;
}

export interface HostedRoom extends DescribedRoom {
  projector_key: string;
  /** Null when no other machine can reach the server. */
  projector_link: string | null;
  members: HostedMember[];
}

export type RoundAction =
  | { action: "start"; seconds?: number; rounds?: number }
  | { action: "end" | "end_series" | "pause" | "resume" };

export type MemberAction =
  | { action: "admit_all" }
  | { action: "kick" | "admit" | "decline" | "add_co_host" | "remove_co_host"; member: number }
  | { action: "set_team"; member: number; team: number };

type Answer = Promise<HostedRoom | Refusal>;

/** The seat's token stands for its role in the room. */
function callAsHost(seat: Seat, method: Method, path: string, body?: object): Answer {
  return callApi(method, `rooms/${seat.id}${path}`, body, { key: seat.token });
}

export function fetchRoomState(seat: Seat): Answer {
  return callAsHost(seat, "GET", "/state");
}

export function actOnRound(seat: Seat, action: RoundAction): Answer {
  return callAsHost(seat, "POST", "/round", action);
}

export function actOnMember(seat: Seat, action: MemberAction): Answer {
  return callAsHost(seat, "POST", "/members", action);
}

export function changeRoom(seat: Seat, changes: Partial<GamePlan & RoomAccess>): Answer {
  return callAsHost(seat, "PATCH", "", changes);
}

export function changeCode(seat: Seat): Answer {
  return callAsHost(seat, "POST", "/code", {});
}

export function closeRoom(seat: Seat): Promise<object | Refusal> {
  return callAsHost(seat, "DELETE", "");
}
