// The link's timing, on a fake clock and socket.
import { CLOSE_REASONS } from "@wasm/constants";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Link, type Lookup } from "../../src/session/link";

let sockets: FakeSocket[];

class FakeSocket {
  onmessage?: (event: { data: ArrayBuffer }) => void;
  onclose?: (event: { code: number }) => void;
  close = vi.fn();

  constructor() {
    sockets.push(this);
  }

  deliver() {
    this.onmessage?.({ data: new ArrayBuffer(1) });
  }
}

const URL = "ws://127.0.0.1/ws/room";

/** The server's API answers each lookup with `lookup`, or not at all if that is null. */
function connect(lookup: Lookup = { url: URL }) {
  const listener = {
    opened() {},
    received: vi.fn(() => true),
    statusChanged: vi.fn(),
    ended: vi.fn(),
  };
  const find = vi.fn(async (_tokenRefused: boolean) => lookup);
  const link = new Link(URL, listener, { canMove: false, find });
  const statuses = () => listener.statusChanged.mock.calls.flat();
  return { ...listener, link, find, statuses };
}

const pass = (ms: number) => vi.advanceTimersByTimeAsync(ms);

beforeEach(() => {
  sockets = [];
  // The middle of the jitter's range, so that each tick takes half a second.
  vi.spyOn(Math, "random").mockReturnValue(0.5);
  vi.useFakeTimers().stubGlobal("WebSocket", FakeSocket);
});

afterEach(() => {
  vi.useRealTimers().unstubAllGlobals().restoreAllMocks();
});

test("stalls of half a second are not reported", async () => {
  const { statuses } = connect();
  for (let i = 0; i < 100; i++) {
    await pass(600);
    sockets[0].deliver();
  }
  expect(statuses()).toEqual([]);
  expect(sockets).toHaveLength(1);
});

test("a silent socket is replaced, and its late close is ignored", async () => {
  const { statuses, ended } = connect();
  await pass(3000);
  expect(statuses()).toEqual(["reconnecting"]);
  expect(sockets).toHaveLength(2);
  sockets[0].onclose?.({ code: 4003 });
  expect(ended).not.toHaveBeenCalled();
});

test("an unreadable frame costs the socket, not the seat", async () => {
  const { received } = connect();
  received.mockReturnValueOnce(false);
  sockets[0].deliver();
  await pass(500);
  expect(sockets[0].close).toHaveBeenCalled();
  expect(sockets).toHaveLength(2);
});

test.each([1006, 4999, 4004])("after close code %i it reconnects with no lookup", async (code) => {
  const { statuses, find } = connect();
  sockets[0].deliver();
  sockets[0].onclose?.({ code });
  await pass(500);
  sockets[1].deliver();
  expect(statuses()).toEqual(["reconnecting", "connected"]);
  expect(find).not.toHaveBeenCalled();
});

test("a stopped server is polled twice a second, then slowly, and gets no socket until it answers", async () => {
  const { statuses, find } = connect(null);
  sockets[0].onclose?.({ code: 4007 });
  await pass(30_000);
  expect(find).toHaveBeenCalledTimes(60);
  await pass(30_000);
  expect(find).toHaveBeenCalledTimes(70);
  expect(sockets).toHaveLength(1);

  find.mockResolvedValue({ url: URL });
  await pass(3000);
  sockets[1].deliver();
  expect(statuses()).toEqual(["restarting", "connected"]);
});

test("pages that lost the same server try again at different times", async () => {
  const tries = async (random: number) => {
    vi.mocked(Math.random).mockReturnValue(random);
    const { find, link } = connect(null);
    sockets.at(-1)?.onclose?.({ code: 4007 });
    await pass(5000);
    link.close();
    return find.mock.calls.length;
  };
  expect(await tries(0)).toBeGreaterThan(await tries(0.99));
});

test.each([1006, 4007])(
  "after close code %i it gives up in five minutes, until a retry",
  async (code) => {
    const { statuses, find, link, ended } = connect(null);
    sockets[0].deliver();
    sockets[0].onclose?.({ code });
    await pass(299_000);
    expect(statuses()).toHaveLength(1);
    await pass(1000);
    expect(statuses().at(-1)).toBe("gave_up");
    find.mockClear().mockResolvedValue({ url: URL });
    await pass(60_000);
    expect(find).not.toHaveBeenCalled();

    link.retry();
    await pass(500);
    sockets.at(-1)?.deliver();
    expect(statuses().slice(1)).toEqual(["gave_up", "reconnecting", "connected"]);
    expect(ended).not.toHaveBeenCalled();
  },
);

test("a link that has never worked gives up in 15 seconds", async () => {
  const { statuses } = connect();
  await pass(15_000);
  expect(statuses()).toEqual(["reconnecting", "gave_up"]);
});

test("a refused token is looked into, and the lookup may end the link", async () => {
  const { find, ended } = connect({ ending: "unknown_seat" });
  sockets[0].onclose?.({ code: 4002 });
  await pass(60_000);
  expect(find.mock.calls).toEqual([[true]]);
  expect(ended.mock.calls).toEqual([["unknown_seat"]]);
});

test("a moved room is followed at once, with no notice", async () => {
  const { statuses } = connect({ url: "ws://127.0.0.1/ws/b/room" });
  sockets[0].onclose?.({ code: 4014 });
  await pass(0);
  sockets[1].deliver();
  expect(statuses()).toEqual([]);
});

const RETRIED = ["timed_out", "stopping", "moved", "unknown_seat", "no_bots"];

test.each(Object.entries(CLOSE_REASONS).filter(([, reason]) => !RETRIED.includes(`${reason}`)))(
  "close code %s ends the link at once, as %s",
  async (code, reason) => {
    const { ended } = connect();
    sockets[0].onclose?.({ code: Number(code) });
    await pass(60_000);
    expect(ended.mock.calls).toEqual([[reason]]);
    expect(sockets).toHaveLength(1);
  },
);
