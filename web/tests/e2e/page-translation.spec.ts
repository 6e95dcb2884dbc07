// The page under a browser's translation, which swaps its text nodes for <font> elements.
import { expect, type Page } from "@playwright/test";
import { becomeAdmin, box, openTab } from "./rig/console";
import { STILL, test } from "./rig/fixtures";
import { createRoom, startRound } from "./rig/rooms";
import { CALM } from "./rig/server";

/** Puts every text in «», and each new one too, as Chrome does. `stop` is its "Show original". */
function translate(page: Page) {
  return page.evaluateHandle(() => {
    const originals = new Map<Element, string>();
    const timer = setInterval(() => {
      const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      const texts: Text[] = [];
      while (walker.nextNode()) texts.push(walker.currentNode as Text);
      for (const text of texts) {
        if (!text.data.trim() || text.parentElement?.closest("font")) continue;
        const font = document.createElement("font");
        font.appendChild(document.createElement("font")).textContent = `«${text.data}»`;
        originals.set(font, text.data);
        text.before(font);
        text.remove();
      }
    }, 50);
    return {
      stop() {
        clearInterval(timer);
        for (const [font, text] of originals) font.replaceWith(text);
      },
    };
  });
}

test("the clock and the score go on, translated, and the original comes back", {
  tag: "@firefox",
}, async ({ serve, newPlayer }) => {
  const player = await newPlayer(STILL);
  const { page } = player;
  await createRoom(player, (await serve({ ...CALM, "arena.speed_boost": 21 })).url);
  await page.getByRole("dialog").getByRole("button", { name: "Play" }).click();
  await player.expectPlaying();
  await startRound(player, 300);
  const clock = page.getByRole("timer");
  await expect(clock).toBeVisible();

  const translator = await translate(page);
  const expectToChange = async (selector: string) => {
    const translated = async () =>
      (await page.locator(selector).textContent())?.match(/^(«[^«»]+»\s*)+$/)?.[0];
    await expect.poll(translated).toBeDefined();
    const before = await translated();
    await expect.poll(async () => ((await translated()) ?? before) !== before).toBe(true);
  };
  await expectToChange("[role=timer]");
  await page.keyboard.down("Space");
  await expectToChange(".size");
  await page.keyboard.up("Space");

  await translator.evaluate(({ stop }) => stop());
  await expect(page.locator("font")).toHaveCount(0);
  await expect(clock).toHaveText(/^\D*\d:\d\d$/);
  await expect(page.locator(".leaderboard bdi")).toHaveText("Ada");
  expect(player.complaints).toEqual([]);
});

test("the console's texts follow its tabs", async ({ serve, newPlayer }) => {
  const host = await newPlayer(STILL);
  await becomeAdmin(host, await serve(CALM));
  await expect(box(host, "Server")).toBeVisible();
  await translate(host.page);
  const title = host.page.locator("main h1");
  await expect(title).toHaveText("«Dashboard»");
  await openTab(host, "Users");
  await expect(title).toHaveText("«Users»");
  expect(host.complaints).toEqual([]);
});

test("a button that a translator replaces with a copy is put back", async ({
  serve,
  newPlayer,
}) => {
  const player = await newPlayer(STILL);
  await player.page.goto((await serve(CALM)).url);
  await player.button("Skin").evaluate((button) => {
    const font = document.createElement("font");
    font.append(button.cloneNode(true));
    button.replaceWith(font);
  });
  await player.button("Skin").click();
  await expect(player.page.getByRole("dialog")).toBeVisible();
});
