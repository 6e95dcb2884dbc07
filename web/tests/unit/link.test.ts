// The link's timing, on a fake clock and socket.
import { readFileSync } from "node:fs";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Link } from "../../src/session/link";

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

function connect() {
  const listener = { opened() {}, received: vi.fn(() => true), troubled: vi.fn(), ended: vi.fn() };
  new Link("ws://127.0.0.1/ws/room", listener);
  return listener;
}

beforeEach(() => {
  sockets = [];
  vi.useFakeTimers().stubGlobal("WebSocket", FakeSocket);
});

afterEach(() => {
  vi.useRealTimers().unstubAllGlobals();
});

test("stalls of half a second are no trouble", () => {
  const listener = connect();
  for (let i = 0; i < 100; i++) {
    vi.advanceTimersByTime(600);
    sockets[0].deliver();
  }
  expect(listener.troubled).not.toHaveBeenCalled();
  expect(sockets).toHaveLength(1);
});

test("a silent socket is replaced, and its late close is not heard", () => {
  const listener = connect();
  vi.advanceTimersByTime(3000);
  expect(listener.troubled).toHaveBeenCalled();
  expect(sockets).toHaveLength(2);
  sockets[0].onclose?.({ code: 4003 });
  expect(listener.ended).not.toHaveBeenCalled();
});

test("an unreadable frame costs the socket, not the seat", () => {
  const listener = connect();
  listener.received.mockReturnValueOnce(false);
  sockets[0].deliver();
  vi.advanceTimersByTime(500);
  expect(sockets[0].close).toHaveBeenCalled();
  expect(sockets).toHaveLength(2);
});

test.each([
  [1006, "lost"],
  [4999, "lost"],
  [4004, "timed_out"],
])("close code %i is retried past the grace period, then ends as %s", (code, ending) => {
  const listener = connect();
  for (let ms = 0; ms < 20_000; ms += 100) {
    sockets.at(-1)?.onclose?.({ code });
    vi.advanceTimersByTime(100);
    if (ms === 13_000) expect(listener.ended).not.toHaveBeenCalled();
  }
  expect(listener.ended.mock.calls).toEqual([[ending]]);
  expect(sockets.length).toBeLessThanOrEqual(30);
});

test("a longer grace period is waited out", () => {
  const ended = vi.fn();
  const link = new Link("ws://127.0.0.1/", {
    opened() {},
    received: () => true,
    troubled() {},
    ended,
  });
  link.graceSeconds = 60;
  vi.advanceTimersByTime(63_000);
  expect(ended).not.toHaveBeenCalled();
  vi.advanceTimersByTime(3000);
  expect(ended).toHaveBeenCalledWith("lost");
});

test("each other close code of the server's ends the link at once, under its own name", () => {
  const header = readFileSync(new URL("../../../src/engine/transport.hpp", import.meta.url));
  const reasons = [...header.toString().matchAll(/k(\w+) = (4\d{3})/g)];
  expect(reasons.length).toBeGreaterThan(1);
  for (const [, name, code] of reasons.filter(
    ([, name]) => !["TimedOut", "Moved"].includes(name),
  )) {
    sockets = [];
    const listener = connect();
    sockets[0].onclose?.({ code: Number(code) });
    vi.advanceTimersByTime(60_000);
    expect(listener.ended.mock.calls).toEqual([[name.replace(/\B[A-Z]/g, "_$&").toLowerCase()]]);
    expect(sockets).toHaveLength(1);
  }
});
