// What the page keeps of a stream's events.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Chat, type ChatEvent, KEPT_PER_CHANNEL } from "../../src/chat/chat";
import { MAX_MUTES, Mutes } from "../../src/chat/mutes";

function message(id: number, channel: "room" | "global" = "global"): ChatEvent {
  const badge = { name: "Ada", colour: 0, account: false };
  return { type: "chat", id, channel, sender: "g1", text: "", sent_at: 0, ...badge };
}

function hear(chat: Chat, ...events: ChatEvent[]) {
  for (const event of events) chat.hear(event);
  return chat.shown().map(({ id }) => id);
}

test("a new stream's history replaces what was held, and is not news", () => {
  const chat = new Chat();
  hear(chat, message(1), message(2));
  chat.unread = false;
  chat.expectHistory();
  expect(hear(chat, message(3), message(2, "room"))).toEqual([1, 2]);
  expect(hear(chat, { type: "live", own: [] }, message(3))).toEqual([2, 3]);
  expect(chat.unread).toBe(false);
  expect(hear(chat, message(4), { type: "unsay", id: 3 })).toEqual([2, 4]);
  expect(chat.unread).toBe(true);
});

test("a busy channel keeps its latest, and pushes none of the other's out", () => {
  const flood = Array.from({ length: 500 }, (_, i) => message(2 + i));
  const ids = hear(new Chat(), message(1, "room"), ...flood);
  expect([ids.length, ids[0], ids.at(-1)]).toEqual([KEPT_PER_CHANNEL + 1, 1, 501]);
});

test("a page keeps fewer lines than the server, which must know each that is reported", () => {
  const header = readFileSync(
    new URL("../../../src/server/chat/chat.hpp", import.meta.url),
    "utf8",
  );
  expect(Number(header.match(/kHistory = (\d+)/)?.[1])).toBeGreaterThan(KEPT_PER_CHANNEL);
});

test("the mute list forgets its oldest", () => {
  const mutes = new Mutes();
  for (let i = 0; i <= MAX_MUTES; i++) mutes.set(`g${i}`, "Pest");
  expect([mutes.names.size, mutes.names.has("g0")]).toEqual([MAX_MUTES, false]);
});
