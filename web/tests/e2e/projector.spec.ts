// The projector view, which nobody touches once it has its link.
import { expect } from "@playwright/test";
import en from "../../src/locales/en.json" with { type: "json" };
import { apiAdmin } from "./rig/api";
import { violations } from "./rig/axe";
import { HostedRoom, test } from "./rig/hosted-room";

test("the projector follows a series, keeps a hidden code back, and outlasts a restart", async ({
  serve,
  newPlayer,
  sendCrowd,
}) => {
  const server = await serve({ public_url: "http://coil.test" });
  const admin = await apiAdmin(server);
  const room = await HostedRoom.create(admin, { name: "Cup", mode: "hill", teams: 2, bots: 4 });
  sendCrowd(server.url, room.keys.room, 2);
  await room.expectMembers(2, ({ alive }) => alive);
  await admin.ask("PATCH", "admin/settings", { "access.join_code": "open sesame" });
  await admin.ask("POST", "join-code", { code: "open sesame" });

  const { page } = await newPlayer({ viewport: { width: 800, height: 450 } });
  await page.goto(`${server.url}?projector=${room.keys.projector_key}`);
  await page.getByLabel(en.join_code.code).fill("open sesame");
  await page.keyboard.press("Enter");
  await expect(page.getByText(en.modes.hill.how_to_win)).toBeVisible();
  await expect(page.locator(".attendance li")).toHaveCount(2);
  await expect(page.locator(".shown-snake")).toContainText("Load");
  await expect(page.locator("button, input, a")).toHaveCount(0);

  expect(page.url()).not.toContain(room.keys.projector_key);

  await page.keyboard.press("Space");
  await page.reload();
  await expect.poll(() => page.evaluate(() => window.painted.at(-1))).toMatch(/^Load/);
  await expect(page.locator(".picture")).toHaveAttribute("data-view", "field");
  const { room: code } = await room.ask("POST", "/code");
  await expect(page.getByText(`http://coil.test/?room=${code}`)).toBeVisible();
  expect(await violations(page)).toEqual([]);
  await room.ask("PATCH", "", { hide_code: true });
  await expect(page.getByRole("img", { name: en.invite.qr })).toHaveCount(0);
  await expect(page.locator("body")).not.toContainText(code);

  await room.start(2);
  await expect(page.getByText("Round 1 of 2")).toBeVisible();
  await expect(page.locator(".team-scores li")).toHaveCount(2);
  await room.act("pause");
  await expect(page.locator(".pause-sign")).toHaveText(en.grid.paused);
  expect(await violations(page)).toEqual([]);

  await server.stop();
  await expect(page.getByText(en.link.restarting)).toBeVisible();
  await server.start();
  await room.act("end");
  await expect(page.getByRole("region", { name: en.round.over })).toBeVisible();
  await expect(page.getByRole("region", { name: en.results.standings })).toContainText("Load 1");

  await expect(page.locator(".champions")).toBeHidden();
  await room.start();
  await room.expectMembers(2, ({ alive }) => alive);
  await room.act("end");
  await expect(page.locator(".champions")).toContainText("Load");

  await room.ask("DELETE");
  await expect(page.getByText(en.refusal.room_not_found)).toBeVisible();
});
