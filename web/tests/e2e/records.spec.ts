// What the account's sheet and the leaderboards say, also when the server is slow or says no.
import { expect } from "@playwright/test";
import en from "../../src/locales/en.json" with { type: "json" };
import { sheetOf } from "./rig/accounts";
import { giveAccount } from "./rig/api";
import { freePort, inCheckout, test } from "./rig/deployment";
import { STILL } from "./rig/fixtures";
import { BINARY, CALM } from "./rig/server";

test("a failed save clears its box, and a refused export is no download", async ({
  serve,
  newPlayer,
}) => {
  const { url } = await serve(CALM);
  const ada = await newPlayer(STILL);
  const { page } = ada;
  await giveAccount(ada, url, "Ada");
  await page.goto(url);
  await ada.button("Account").click();
  await page.getByLabel("Manage").check();
  await page.route("**/api/me", (route) => route.abort());
  for (const attempt of ["first", "second"]) {
    const box = page.getByLabel(en.account.hide_status);
    await Promise.all([page.waitForEvent("requestfailed"), box.click()]);
    await expect(box, attempt).not.toBeChecked();
  }

  await page.unroute("**/api/me");
  await page.getByLabel(en.account.hide_status).check();
  await expect(page.getByRole("alert")).toHaveCount(0);
  const downloads: string[] = [];
  page.on("download", (download) => downloads.push(download.suggestedFilename()));
  await page.getByText(en.account.data, { exact: true }).click();
  // The allowance comes back with time, so it is used up again before each try.
  await expect(async () => {
    while ((await page.request.get(`${url}api/me/export`)).ok());
    await page.getByText(en.account.export, { exact: true }).click();
    await expect(page.getByRole("alert")).toBeVisible({ timeout: 5000 });
  }).toPass({ timeout: 30_000 });
  expect(downloads.filter((name) => name !== "coil-account.json")).toEqual([]);
});

test("a board shows no other board's rows, and a profile with totals has had games", async ({
  machine,
  newPlayer,
}) => {
  const [port, data] = [await freePort(), machine.path("data")];
  machine.run(BINARY, "import", inCheckout("tests/cli/accounts.json"), "--data", data);
  const modes = ["--set", "room.modes=free,hill"];
  await machine.start(port, BINARY, "serve", "--port", `${port}`, "--data", data, ...modes);
  const guest = await newPlayer(STILL);
  const { page } = guest;
  await page.goto(`http://127.0.0.1:${port}/`);
  await guest.button("Leaderboards").click();
  await page.getByLabel("Players").check();
  await guest.button("Ada").click();
  await expect(sheetOf(guest).locator(".totals")).toContainText("Kills30");
  await expect(sheetOf(guest).locator(".empty")).toHaveText(en.records.no_recent);
  await sheetOf(guest).getByLabel(en.modes.hill.title).check();
  await expect(sheetOf(guest).locator(".totals")).toContainText("Kills0");
  await page.keyboard.press("Escape");

  await page.getByLabel("All time").check();
  await page.getByLabel("By K/D").check();
  await expect(sheetOf(guest).locator(".by-kd")).toContainText("Ada");
  await sheetOf(guest).getByLabel(en.modes.hill.title).check();
  await expect(sheetOf(guest).getByText(en.records.nobody)).toBeVisible();
  await sheetOf(guest).getByLabel(en.modes.free.title).check();
  await expect(sheetOf(guest).locator(".by-kd")).toContainText("Ada");
  await page.route("**/api/leaderboard*", () => {});
  await page.getByLabel("Today").check();
  await expect(sheetOf(guest).getByRole("row")).toHaveCount(0);
});
