// Every screen of the game and the console fits every phone: see rig/layout-faults.ts for the rules.
import { expect } from "@playwright/test";
import { LANGUAGES } from "../../src/i18n/languages";
import { PHONE, STILL, test } from "./rig/fixtures";
import { CALM } from "./rig/server";
import { type Device, type Still, Sweep } from "./rig/sweep";
import { ONLOOKER, TOURED, Tour, textsOf } from "./rig/tour";

const TOUCH: Device = {
  touch: true,
  leastTargetPx: 44,
  sizes: [
    [320, 454],
    [320, 568],
    [360, 640],
    [412, 780],
    [568, 260],
    [667, 320],
    [780, 280],
    [802, 293],
    [640, 360],
    [768, 950],
    [1024, 690],
  ],
};

const MOUSE: Device = {
  touch: false,
  leastTargetPx: 36,
  sizes: [
    [660, 520],
    [1280, 720],
  ],
};

/** Only the copies are measured, so the game itself may be drawn cheaply. */
const SMALL_PHONE = { ...PHONE, ...STILL, deviceScaleFactor: 0.5 };

// German has long words, and Arabic runs from the right.
for (const locale of ["en", "de", "ar"]) {
  test(`every screen fits every size, in ${locale}`, async ({ browser, serve, newPlayer }) => {
    test.setTimeout(300_000);
    const player = await newPlayer({ ...SMALL_PHONE, locale });
    const sweep = await Sweep.over(browser, locale === "en" ? [TOUCH, MOUSE] : [TOUCH]);
    const stills = new Map<string, Still>();
    const tour = new Tour(player, await serve(TOURED), locale, async (screen) => {
      stills.set(screen, await sweep.copy(player.page));
    });
    await tour.all(() => newPlayer(ONLOOKER));
    await player.page.close();
    for (const [screen, still] of stills) await sweep.check(screen, still);
    expect(sweep.faults).toEqual([]);
  });
}

test("in every language the menu and its sheets fit the smallest phone", async ({
  browser,
  serve,
  newPlayer,
}) => {
  test.setTimeout(300_000);
  const player = await newPlayer(SMALL_PHONE);
  const { page } = player;
  const sizes: Device["sizes"] = [
    [320, 454],
    [568, 260],
  ];
  const sweep = await Sweep.over(browser, [{ ...TOUCH, sizes }]);
  await page.goto((await serve(CALM)).url);
  for (const language of Object.keys(LANGUAGES)) {
    const text = textsOf(language);
    const look = async (name: string) => sweep.check(`${language} ${name}`, await sweep.copy(page));
    const press = (key: string) => player.button(text(key)).dispatchEvent("click");
    await page.locator(".language select").selectOption(language);
    await expect(page.locator(".tagline")).toHaveText(text("menu.tagline"));
    await look("menu");
    for (const sheet of ["solo", "friends", "ranks", "settings"]) {
      await press(`menu.${sheet}`);
      await page.locator("dialog:not(:has(.loading))").waitFor();
      await look(sheet);
      await press("action.close");
      await page.locator("dialog").waitFor({ state: "detached" });
    }
  }
  expect(sweep.faults).toEqual([]);
});
