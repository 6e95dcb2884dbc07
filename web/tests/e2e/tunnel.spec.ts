// Chat, announcements and the dashboard behind a proxy that buffers event streams.
import { expect } from "@playwright/test";
import en from "../../src/locales/en.json" with { type: "json" };
import { PASSWORD } from "./rig/accounts";
import { apiAdmin } from "./rig/api";
import { test } from "./rig/buffering-proxy";
import { chatTexts } from "./rig/chat";
import { STILL } from "./rig/fixtures";
import { CALM } from "./rig/server";

test("chat, announcements and the dashboard pass a proxy that buffers", async ({
  serve,
  newPlayer,
  tunnel,
}) => {
  const server = await serve(CALM);
  const host = await apiAdmin(server);
  const history = Array.from({ length: 4 }, () => "long ".repeat(39).trim());
  for (const text of history) await host.say(text);
  const url = await tunnel.listen(server.url);
  const ada = await newPlayer(STILL);
  await ada.join(url);
  await ada.button("Chat").click();
  await ada.page.getByLabel("Everyone").check();
  await expect(chatTexts(ada)).toHaveText(history);
  await host.say("short");
  await expect(chatTexts(ada)).toHaveText([...history, "short"]);
  await host.ask("POST", "admin/announcements", { text: "Hear ye" });
  await expect(ada.page.locator(".banner bdi")).toHaveText("Hear ye");

  await ada.page.request.post(`${url}api/login`, { data: { name: "Host", password: PASSWORD } });
  await ada.page.goto(`${url}admin`);
  await expect(ada.page.locator(".gauge").first()).toBeVisible();
  expect(ada.complaints).toEqual([]);
});

test("where no stream passes at all, the chat says so until one does", async ({
  serve,
  newPlayer,
  tunnel,
}) => {
  tunnel.refusesStreamSockets = true;
  const ada = await newPlayer(STILL);
  await ada.join(await tunnel.listen((await serve(CALM)).url));
  await ada.button("Chat").click();
  await expect(ada.page.getByText(en.chat.disconnected)).toBeVisible();
  tunnel.refusesStreamSockets = false;
  await expect(ada.page.getByText(en.chat.disconnected)).toBeHidden();
});
