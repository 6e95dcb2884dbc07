// The settings form, and what the browser keeps of it.
import { expect } from "@playwright/test";
import { PHONE, test } from "./rig/fixtures";
import { CALM } from "./rig/server";

test("settings fit a phone, work by keyboard, outlast a reload and survive damage", async ({
  serve,
  newPlayer,
}) => {
  const { page, complaints } = await newPlayer({ ...PHONE, reducedMotion: "reduce", choices: {} });
  const open = () => page.getByRole("button", { name: "Settings" }).press("Enter");
  await page.goto((await serve(CALM)).url);
  await open();
  await expect(page.getByLabel("Reduce motion")).toBeChecked();
  const sides = await page
    .locator(".settings :is(label, button)")
    .evaluateAll((controls) =>
      controls
        .map((control) => control.getBoundingClientRect())
        .flatMap((box) => [box.x, box.right]),
    );
  expect(sides.length).toBeGreaterThan(0);
  expect(sides.filter((x) => x < 0 || x > 360)).toEqual([]);

  await page.getByRole("radio", { name: "Auto" }).focus();
  const keys = "ArrowRight ArrowRight Tab Space Tab Space Tab Tab ArrowLeft Tab Space";
  for (const key of keys.split(" ")) await page.keyboard.press(key);
  await page.reload();
  await open();
  await expect(page.getByRole("radio", { name: "Medium" })).toBeChecked();
  await expect(page.getByLabel("Reduce motion")).not.toBeChecked();
  await expect(page.getByLabel("Statistics overlay")).toBeChecked();
  await expect(page.getByLabel("Debug panel")).not.toBeChecked();
  await expect(page.getByLabel("Volume")).toHaveValue("45");
  await expect(page.getByLabel("Mute")).toBeChecked();

  await page.evaluate(() => localStorage.setItem("coil:/:settings", '{"quality":"low","vol'));
  await page.reload();
  await open();
  await expect(page.getByRole("radio", { name: "Auto" })).toBeChecked();
  expect(complaints).toEqual([]);
});
