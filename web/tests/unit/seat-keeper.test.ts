// How a seat finds its room again, against a fake API.
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { Seat } from "../../src/api/rooms";
import { SeatKeeper } from "../../src/session/seat-keeper";

vi.mock("i18next", () => ({ exists: () => true }));

const SEAT: Seat = { socket: "ws/a/first", token: "t", id: "first", room: "newest", name: "Bo" };

/** The socket of each room that the API finds, by the name that it is asked for. */
let sockets: Record<string, string>;

function keep(seat: Seat): SeatKeeper {
  return new SeatKeeper(seat, {
    replaceSeat: async (lost) => ({ ...lost, token: "fresh" }),
    seatChanged() {},
  });
}

beforeEach(() => {
  sockets = {};
  vi.useFakeTimers({ toFake: ["performance"] });
  vi.stubGlobal("location", { href: "http://127.0.0.1/" });
  vi.stubGlobal("fetch", async (path: string) => {
    const socket = sockets[path.replace("api/rooms/", "")];
    return { ok: !!socket, json: async () => (socket ? { socket } : { error: "room_not_found" }) };
  });
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("a room that is lost with its node ends the game at once", async () => {
  expect(await keep(SEAT).find(false)).toEqual({ ending: "room_lost" });
});

test("an event is waited for, found by its newest code, and joined again", async () => {
  const keeper = keep({ ...SEAT, event: true });
  expect(await keeper.find(false)).toBeNull();
  vi.advanceTimersByTime(15_000);
  expect(await keeper.find(false)).toBeNull();
  sockets.newest = "ws/b/first";
  expect(await keeper.find(false)).toEqual({ url: "ws://127.0.0.1/ws/b/first" });
  await keeper.find(true);
  expect(keeper.seat.token).toBe("fresh");
});

test("an event that does not come back is said to be gone", async () => {
  const keeper = keep({ ...SEAT, event: true });
  await keeper.find(false);
  vi.advanceTimersByTime(60_000);
  expect(await keeper.find(false)).toEqual({ ending: "room_gone" });
});
