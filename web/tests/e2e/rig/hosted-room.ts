// A private room that a test runs through the API, and a crowd of simulated players for it.
import { execFile } from "node:child_process";
import { expect } from "@playwright/test";
import type { ApiUser } from "./api";
import { BINARY } from "./server";

export interface MemberState {
  member: number;
  name: string;
  connected: boolean;
  alive: boolean;
  points: number;
  kills: number;
  best_size: number;
}

export interface RoomState {
  /** The present invite code. */
  room: string;
  id: string;
  projector_key: string;
  results_key: string;
  round: { phase: string; seconds_left: number; paused: boolean; round: number };
  members: MemberState[];
}

/** Longer than any test, so that rounds and breaks end only when the test says so. */
const ENDLESS_SECONDS = 600;

export class HostedRoom {
  private constructor(
    private readonly admin: ApiUser,
    readonly keys: Pick<RoomState, "room" | "id" | "projector_key" | "results_key">,
  ) {}

  static async create(admin: ApiUser, plan: object): Promise<HostedRoom> {
    return new HostedRoom(admin, await admin.ask<RoomState>("POST", "rooms", plan));
  }

  ask(method: string, path = "", body?: object): Promise<RoomState> {
    return this.admin.ask(method, `rooms/${this.keys.id}${path}`, body);
  }

  state(): Promise<RoomState> {
    return this.ask("GET", "/state");
  }

  /** In a series' break, it starts the next round. */
  start(rounds = 1): Promise<RoomState> {
    const lengths = { seconds: ENDLESS_SECONDS, break_seconds: ENDLESS_SECONDS };
    return this.ask("POST", "/round", { action: "start", rounds, ...lengths });
  }

  act(action: "end" | "end_series" | "pause" | "resume"): Promise<RoomState> {
    return this.ask("POST", "/round", { action });
  }

  async expectMembers(count: number, such: (member: MemberState) => boolean): Promise<void> {
    const found = async () => (await this.state()).members.filter(such).length;
    await expect.poll(found, { intervals: [200] }).toBeGreaterThanOrEqual(count);
  }
}

export interface Crowd {
  /** Ends the load, and resolves to its report. */
  stop(): Promise<{ desyncs: number; errors: number; restart?: Record<string, number> }>;
}

/** They are called "Load 1" and so on. They also stop when their server is gone for good. */
export function sendCrowd(url: string, code: string, players: number, seconds: number): Crowd {
  const flags = Object.entries({ url, room: code, players, seconds });
  const call = ["load", "--json", ...flags.map(([name, value]) => `--${name}=${value}`)];
  let report = (_output: string): void => {};
  const reported = new Promise<string>((resolve) => {
    report = resolve;
  });
  const child = execFile(BINARY, call, (_error, output, log) => report(output || log));
  return {
    async stop() {
      child.kill("SIGINT");
      return JSON.parse(await reported);
    },
  };
}
