// The daily challenge, from a pasted link to a pasted result.
import { expect } from "@playwright/test";
import en from "../../src/locales/en.json" with { type: "json" };
import { STILL, test } from "./rig/fixtures";
import { finishRun } from "./rig/replays";
import { CALM } from "./rig/server";

test("a run is checked, outlasts a lost link and a reload, and opens the others' replays", async ({
  serve,
  newPlayer,
}) => {
  const server = await serve(CALM);
  const ada = await newPlayer({ ...STILL, permissions: ["clipboard-read"] });
  await ada.page.goto(server.url);
  await ada.page.getByLabel(en.menu.name).fill("Ada");
  await ada.button(en.menu.daily).click();
  await expect(ada.page.getByText(en.daily.nobody)).toBeVisible();
  await ada.page.getByRole("dialog").getByRole("button", { name: en.action.play }).click();
  await finishRun(ada.page);
  await ada.expectTold("Your place: 1 of 1");
  await expect
    .poll(() => ada.page.evaluate(() => localStorage["coil:/:progress"]))
    .toContain('"streak":1');
  const score = await ada.page.locator(".results dd").first().innerText();
  expect(score).not.toBe("0");
  await ada.button(en.daily.copy).click();
  const pasted = await ada.page.evaluate(() => navigator.clipboard.readText());
  expect(pasted).toContain(`Score ${score}, place 1 of 1`);

  const bob = await newPlayer(STILL);
  const { page } = bob;
  await page.goto(server.url + pasted.match(/\?daily$/)?.[0]);
  const sheet = page.getByRole("dialog");
  await expect(sheet.getByRole("listitem")).toHaveText(`1Ada${score}`);
  await expect(sheet.getByRole("link")).toHaveCount(0);
  const fetched = page.waitForResponse(/assets\/result-.*\.js/);
  await sheet.getByRole("button", { name: en.action.play }).click();
  await fetched;
  await bob.expectPlaying();
  await bob.passTicks(15);
  await server.stop();
  await finishRun(page);
  await bob.expectRefused(en.refusal.unreachable);
  await page.goto("about:blank");
  await server.start();
  await page.goto(`${server.url}?daily`);
  await expect(sheet.getByRole("listitem")).toHaveCount(2);
  await expect(sheet).toContainText("1 day in a row");
  await page.goto(
    server.url + (await sheet.getByRole("link", { name: "Ada" }).getAttribute("href")),
  );
  await expect(page.getByLabel(en.replay.camera).locator("option:checked")).toHaveText("Ada");
});
