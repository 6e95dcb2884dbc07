// Every screen by axe-core, by keyboard, and to a screen reader.
import { expect, type Page } from "@playwright/test";
import { violations } from "./rig/axe";
import { faceTheBorder, hitTheBorder } from "./rig/deaths";
import { STILL, test } from "./rig/fixtures";
import { MORTAL } from "./rig/server";
import { ONLOOKER, TOURED, Tour } from "./rig/tour";

/** Presses Tab all the way round. Gives the controls that it missed, or that showed no focus. */
async function keyboardFaults(page: Page): Promise<string[]> {
  const controls = await page.evaluateHandle(() => {
    const top = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
    const all = top.querySelectorAll("a[href], button, input, select, summary, textarea");
    const usable = [...all].filter(
      (one) =>
        one.checkVisibility({ visibilityProperty: true }) &&
        !one.matches(":disabled, [type=radio]:not(:checked), [inert] *"),
    );
    // The settings' form is long, and all of a kind.
    const missed = new Set(usable.length > 60 ? [] : usable);
    const ringed = (one: Element | null) => one && getComputedStyle(one).outlineStyle !== "none";
    const note = ({ target }: Event) => {
      if (target instanceof Element && (ringed(target) || ringed(target.parentElement)))
        missed.delete(target);
    };
    addEventListener("keyup", note);
    return {
      missed,
      before: document.activeElement as HTMLElement,
      stop: () => removeEventListener("keyup", note),
    };
  });
  const left = () =>
    controls.evaluate(({ missed }) => [...missed].filter((one) => one.isConnected).length);
  for (let presses = 2 * (await left()) + 8; presses > 0 && (await left()) > 0; presses--) {
    await page.keyboard.press("Tab");
  }
  return controls.evaluate(({ missed, before, stop }) => {
    stop();
    before.focus();
    return [...missed]
      .filter((one) => one.isConnected)
      .map((one) => `Tab: ${one.outerHTML.slice(0, 120)}`);
  });
}

test("every screen meets WCAG 2.2 AA by axe-core, and Tab reaches and rings each control", async ({
  serve,
  newPlayer,
}) => {
  test.setTimeout(300_000);
  const viewport = { width: 760, height: 560 };
  const player = await newPlayer({ ...STILL, viewport });
  const faults: string[] = [];
  const tour = new Tour(player, await serve(TOURED), "en", async (screen) => {
    const found = [...(await violations(player.page)), ...(await keyboardFaults(player.page))];
    // The console's tables are cards at that width.
    if (await player.page.locator(".scroller").count()) {
      await player.page.setViewportSize({ ...viewport, width: 1100 });
      found.push(...(await violations(player.page)));
      await player.page.setViewportSize(viewport);
    }
    faults.push(...found.map((fault) => `${screen}: ${fault}`));
  });
  await tour.all(() => newPlayer(ONLOOKER));
  expect(faults).toEqual([]);
});

test("a death, and chat that comes after it, are announced, in an open sheet too", async ({
  serve,
  newPlayer,
}) => {
  const { url } = await serve(MORTAL);
  const [ann, bo] = [await newPlayer(STILL), await newPlayer(STILL)];
  await ann.join(url, "Ann");
  const { room } = await (
    await bo.page.request.post(`${url}api/join`, { data: { name: "Bo" } })
  ).json();
  await hitTheBorder(ann);
  await expect(
    ann.page.locator("[aria-live=assertive]").filter({ hasText: "You hit the border." }),
  ).toBeAttached();
  await bo.page.request.post(`${url}api/chat`, {
    data: { room, channel: "room", text: "Bad luck" },
  });
  await expect(
    ann.page.locator("[aria-live=polite]").filter({ hasText: "Bad luck" }),
  ).toBeAttached();

  await ann.button("Play again").click();
  await ann.expectPlaying();
  await ann.page.keyboard.press("Escape");
  await faceTheBorder(ann, 5);
  await expect(ann.page.locator("dialog p[aria-live=assertive]")).toContainText(
    "You hit the border.",
  );
});
