// Logging in where a browser might not keep the cookie.
import { expect } from "@playwright/test";
import en from "../../src/locales/en.json" with { type: "json" };
import { PASSWORD, sheetOf, signUp, submit } from "./rig/accounts";
import { say } from "./rig/chat";
import { STILL, test } from "./rig/fixtures";
import type { Player } from "./rig/player";
import { CALM } from "./rig/server";

/** The browser then keeps no cookie that an answer sets, as if it blocked the site's cookies. */
async function blockCookies({ page }: Player): Promise<void> {
  await page.addInitScript(() => {
    const { fetch } = window;
    window.fetch = (url, options) => fetch(url, { ...options, credentials: "omit" });
  });
}

test("an account works at the plain LAN address of a server whose public_url is https", async ({
  serve,
  newPlayer,
}) => {
  const server = await serve({ ...CALM, public_url: "https://play.example/snake/" });
  const url = `http://lan.test:${new URL(server.url).port}/`;
  const ada = await newPlayer(STILL);
  await signUp(ada, url, "Ada");
  await ada.page.reload();
  await expect(ada.page.getByLabel("Your name")).toHaveValue("Ada");
  await expect(ada.page.getByLabel("Your name")).not.toBeEditable();
});

test("where cookies are blocked, signing up, logging in and chat name the cause", async ({
  serve,
  newPlayer,
}) => {
  const { url } = await serve(CALM);
  const ada = await newPlayer(STILL);
  await blockCookies(ada);
  await ada.page.goto(url);
  await ada.button("Account").click();
  await sheetOf(ada).getByRole("radio", { name: "Sign up" }).check();
  await submit(ada, { Name: "Ada", Password: PASSWORD });
  await ada.expectRefused(en.refusal.cookie_not_kept);
  await expect(sheetOf(ada).getByLabel("Recovery code")).not.toHaveValue("");
  await ada.button("I have saved it").click();
  await submit(ada, { Name: "Ada", Password: PASSWORD });
  await ada.expectRefused(en.refusal.cookie_not_kept);

  await ada.join(url, "Bo");
  await ada.button("Chat").click();
  await ada.expectRefused(en.refusal.cookie_not_kept);
  await say(ada, "hello?");
  await ada.expectRefused(en.refusal.cookie_not_kept);
});

test("where cookies are blocked, the join code names the cause", async ({ serve, newPlayer }) => {
  const ada = await newPlayer(STILL);
  await blockCookies(ada);
  await ada.page.goto((await serve({ ...CALM, "access.join_code": "open sesame" })).url);
  await ada.page.getByLabel(en.join_code.code).fill("open sesame");
  await ada.button(en.join_code.enter).click();
  await ada.expectRefused(en.refusal.cookie_not_kept);
});
