// An account's life, from signing up to deletion, and the record that it keeps.
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import en from "../../src/locales/en.json" with { type: "json" };
import { logIn, PASSWORD, sheetOf, signUp, submit } from "./rig/accounts";
import { hitTheBorder, runInto } from "./rig/deaths";
import { STILL, test } from "./rig/fixtures";
import { CALM, MORTAL } from "./rig/server";

const NAME = "<i>&amp; 蛇/ثعبان?🐍";

test("an account keeps its name, skin and record, and can be exported and deleted", async ({
  serve,
  newPlayer,
}) => {
  const { url } = await serve(MORTAL);
  const [ada, other] = [await newPlayer(STILL), await newPlayer(STILL)];
  const { page } = ada;
  await signUp(ada, url, NAME);
  await ada.button("Skin").click();
  // The one trail that no newcomer's random skin has.
  const noTrail = { name: en.trail.none };
  await Promise.all([page.waitForResponse("**/api/me"), page.getByRole("radio", noTrail).check()]);
  await page.reload();
  await expect(page.getByLabel("Your name")).toHaveValue(NAME);
  await ada.button("Play").click();
  await ada.expectPlaying();

  await other.ask(url, NAME.toUpperCase());
  await other.expectRefused(en.refusal.name_reserved);
  await other.join(url, "Bo");
  await runInto(other, ada);
  await expect(page.locator(".leaderboard li", { hasText: NAME })).toContainText("1.00");
  await other.button("Menu").click();
  await other.button("Leaderboards").click();
  await other.page.getByLabel("Players").check();
  await expect(sheetOf(other).getByRole("row", { name: NAME })).toContainText("Playing");

  await hitTheBorder(ada);
  await other.page.getByLabel("Today").check();
  await expect(sheetOf(other).getByRole("row", { name: NAME })).toContainText(/^1.*1\.00$/);
  await other.button(NAME).click();
  await expect(sheetOf(other).getByRole("heading", { name: NAME })).toBeVisible();
  await expect(sheetOf(other).locator(".totals")).toContainText("Games1Kills1Deaths1");
  await expect(other.page.getByLabel(en.records.chart_one).locator("canvas")).toBeVisible();

  await other.page.reload();
  await logIn(other, NAME);
  await expect(sheetOf(other).getByRole("heading", { name: NAME })).toBeVisible();
  await other.button("Close").click();
  await other.button("Skin").click();
  await expect(other.page.getByRole("radio", noTrail)).toBeChecked();
  await other.button("Close").click();

  await ada.button("Menu").click();
  await ada.button("Account").click();
  await page.getByLabel("Manage").check();
  await page.getByText(en.account.data, { exact: true }).click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    ada.button("Download").click(),
  ]);
  const exported = JSON.parse(readFileSync(await download.path(), "utf8"));
  expect(exported).toMatchObject({ account: { name: NAME }, games: [{ kills: 1 }] });
  expect(ada.complaints).toEqual([]);

  await page.getByText(en.account.deletion).click();
  await submit(ada, { Password: "not the password" });
  await ada.expectRefused(en.refusal.wrong_password);
  await submit(ada, { Password: PASSWORD });
  await expect(ada.button("Log in")).toBeVisible();
  await expect(other.page.getByLabel("Your name")).toBeEditable();
  await other.join(url, NAME);
});

test("under a prefix, a password is recovered and changed, and logins end everywhere", async ({
  serve,
  reverseProxy,
  newPlayer,
}) => {
  const url = await reverseProxy.listen((await serve(CALM)).url);
  const [home, phone] = [await newPlayer(STILL), await newPlayer(STILL)];
  const code = await signUp(home, url, "Ada");

  await phone.page.goto(url);
  await logIn(phone, "Ada", "forgotten");
  await phone.expectRefused(en.refusal.wrong_password);
  await phone.button(en.account.forgot).click();
  await submit(phone, { Name: "ada", "Recovery code": code, "New password": "short" });
  await phone.expectRefused(en.refusal.password_too_short);
  await submit(phone, { "New password": "second secret" });
  await phone.button("I have saved it").click();
  await phone.page.getByLabel("Manage").check();
  await phone.page.locator("summary", { hasText: "Password" }).click();
  await submit(phone, { "Current password": "second secret", "New password": "third secret" });
  await expect(phone.page.getByText(en.account.password_changed)).toBeVisible();

  await expect(home.page.getByLabel("Your name")).toBeEditable();
  await logIn(home, "Ada", "third secret");
  await expect(sheetOf(home).getByRole("heading", { name: "Ada" })).toBeVisible();
  await home.button("Close").click();
  await home.button("Play").click();
  await home.expectPlaying();
  await phone.button(en.account.log_out_everywhere).click();
  await home.expectTold(en.ending.logged_out);
  expect(reverseProxy.strays).toEqual([]);
});

test("a guest whose suggested name is an account's still plays with one click", async ({
  serve,
  newPlayer,
}) => {
  const { url } = await serve(CALM);
  const player = await newPlayer(STILL);
  const data = { name: "Bold Boa", password: PASSWORD };
  await player.page.request.post(`${url}api/accounts`, { data });
  await player.page.context().clearCookies();
  await player.join(url, "Bold Boa");
  await expect(player.page.locator(".leaderboard bdi")).toHaveText(/^Bold Boa \d+$/);
});
