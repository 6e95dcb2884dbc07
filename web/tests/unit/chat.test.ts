// What the page keeps of a stream's events.
import { expect, test } from "vitest";
import { Chat, type ChatEvent, KEPT_PER_CHANNEL } from "../../src/session/chat";
import { MAX_MUTES, Mutes } from "../../src/session/mutes";

function message(id: number, channel: "room" | "global" = "global"): ChatEvent {
  const badge = { name: "Ada", colour: 0, account: false };
  return { type: "chat", id, channel, sender: "g1", text: "", sent_at: 0, ...badge };
}

function handleEvent(chat: Chat, ...events: ChatEvent[]) {
  for (const event of events) chat.handleEvent(event);
  return chat.shown().map(({ id }) => id);
}

test("a new stream's history replaces what was held, and does not count as unread", () => {
  const chat = new Chat();
  handleEvent(chat, message(1), message(2));
  chat.unread = false;
  chat.expectHistory();
  expect(handleEvent(chat, message(3), message(2, "room"))).toEqual([1, 2]);
  expect(handleEvent(chat, { type: "live", own: [] }, message(3))).toEqual([2, 3]);
  expect(chat.unread).toBe(false);
  expect(handleEvent(chat, message(4), { type: "unsay", id: 3 })).toEqual([2, 4]);
  expect(chat.unread).toBe(true);
});

test("a busy channel keeps its latest, and pushes none of the other's out", () => {
  const flood = Array.from({ length: 500 }, (_, i) => message(2 + i));
  const ids = handleEvent(new Chat(), message(1, "room"), ...flood);
  expect([ids.length, ids[0], ids.at(-1)]).toEqual([KEPT_PER_CHANNEL + 1, 1, 501]);
});

test("the mute list forgets its oldest", () => {
  const mutes = new Mutes();
  for (let i = 0; i <= MAX_MUTES; i++) mutes.set(`g${i}`, "Pest");
  expect([mutes.names.size, mutes.names.has("g0")]).toEqual([MAX_MUTES, false]);
});
