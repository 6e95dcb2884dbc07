// A private room that a test runs through the API, and a crowd of simulated players for it.
import { type ChildProcess, spawn } from "node:child_process";
import { text } from "node:stream/consumers";
import { expect } from "@playwright/test";
import type { ApiUser } from "./api";
import { test as base } from "./fixtures";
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

interface Crowd {
  /** Ends the load, and resolves to its report. */
  stop(): Promise<object>;
}

/** Its players are called "Load 1" and so on. */
type SendCrowd = (url: string, code: string, players: number) => Crowd;

export const test = base.extend<{ sendCrowd: SendCrowd }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads dependencies from the pattern.
  async sendCrowd({}, use, { timeout }) {
    const loads: ChildProcess[] = [];
    await use((url, room, players) => {
      const options = Object.entries({ url, room, players, seconds: timeout / 1000 });
      const flags = options.map(([name, value]) => `--${name}=${value}`);
      const load = spawn(BINARY, ["load", "--json", ...flags], { stdio: "pipe" });
      loads.push(load);
      const [report, log] = [text(load.stdout), text(load.stderr)];
      return {
        async stop() {
          load.kill("SIGINT");
          expect(await report, await log).not.toBe("");
          return JSON.parse(await report);
        },
      };
    });
    for (const load of loads) load.kill();
  },
});
