// Keyboard, gamepad and fingers, and the browser's own gestures in and out of play.
import { expect, type Page } from "@playwright/test";
import { LANGUAGES } from "../../src/i18n/languages";
import { PHONE, STILL, test } from "./rig/fixtures";
import { CALM } from "./rig/server";
import { textsOf } from "./rig/tour";

const LONG_BOOST = { ...CALM, "arena.speed_boost": 60, "arena.stamina_seconds": 600 };

const GESTURES = [
  "wheel",
  "pinch",
  "Safari pinch",
  "zoom in",
  "zoom out",
  "reset",
  "page",
  "arrow",
];

const [A, B, RIGHT_TRIGGER, START, UP, DOWN, LEFT, RIGHT] = [0, 1, 7, 9, 12, 13, 14, 15];

/** Each call holds the pad so for at least a frame. */
function gamepadOf(page: Page) {
  return (down: number[], axes = [0.2, -0.2]) =>
    page.evaluate(
      async ({ down, axes }) => {
        const buttons = Array.from({ length: 17 }, (_, i) => ({ pressed: down.includes(i) }));
        navigator.getGamepads = () => [null, { axes, buttons } as unknown as Gamepad];
        dispatchEvent(new Event("gamepadconnected"));
        await new Promise(requestAnimationFrame);
      },
      { down, axes },
    );
}

/** The gestures whose events the page cancels. */
function blockedGestures(page: Page) {
  return page.evaluate((names) => {
    const init = { bubbles: true, cancelable: true };
    const key = (key: string, more = {}) =>
      new KeyboardEvent("keydown", { ...init, key, code: key, ...more });
    const events = [
      new WheelEvent("wheel", { ...init, deltaY: 100 }),
      new WheelEvent("wheel", { ...init, deltaY: -100, ctrlKey: true }),
      new Event("gesturestart", init),
      key("+", { ctrlKey: true }),
      key("-", { metaKey: true }),
      key("0", { ctrlKey: true }),
      key("PageDown"),
      key("ArrowDown"),
    ];
    const blocked = names.filter((_, i) => !document.body.dispatchEvent(events[i]));
    dispatchEvent(new KeyboardEvent("keyup", { code: "ArrowDown" }));
    return blocked;
  }, GESTURES);
}

test("a keyboard alone joins, steers and boosts, and gestures are blocked only in play", {
  tag: "@firefox",
}, async ({ serve, player }) => {
  const { page } = player;
  const { keyboard } = page;
  await page.goto((await serve(LONG_BOOST)).url);
  await expect(page.getByLabel("Your name")).toBeFocused();
  expect(await blockedGestures(page)).toEqual([]);
  await keyboard.type("wasd d");
  await expect(page.getByLabel("Your name")).toHaveValue(/wasd d$/);
  await keyboard.press("Enter");
  await player.expectPlaying();

  await keyboard.down("ArrowUp");
  await player.expectHeading(-Math.PI / 2);
  await keyboard.down("KeyA");
  await player.point(0);
  await keyboard.down("Shift");
  await player.expectBoost(true);
  await player.expectHeading(-0.75 * Math.PI);
  for (const key of ["Shift", "KeyA", "ArrowUp"]) await keyboard.up(key);
  await player.expectBoost(false);
  await player.point(2);
  await player.expectHeading(2);

  expect(await blockedGestures(page)).toEqual(GESTURES);
  await keyboard.press("Escape");
  await expect.poll(() => blockedGestures(page)).toEqual([]);
  expect(player.complaints).toEqual([]);
});

test("a gamepad works the menus, steers by stick and d-pad, and boosts", async ({
  serve,
  player,
}) => {
  const { page } = player;
  const hold = gamepadOf(page);
  await page.goto((await serve(LONG_BOOST)).url);
  await expect(page.getByLabel("Your name")).toBeFocused();
  await hold([DOWN]);
  await expect(page.getByLabel("Your name")).not.toBeFocused();
  await hold([UP]);
  await expect(page.getByLabel("Your name")).toBeFocused();
  await hold([A]);
  await player.expectPlaying();

  await hold([A], [Math.cos(2), Math.sin(2)]);
  await player.expectHeading(2);
  expect((await player.own()).boost, "A is still down from the menu").toBeLessThan(0.1);
  await hold([RIGHT_TRIGGER]);
  await player.expectBoost(true);
  await hold([]);
  await player.expectBoost(false);
  await player.expectHeading(2);
  await hold([DOWN, A]);
  await player.expectHeading(Math.PI / 2);
  await player.expectBoost(true);

  await hold([START]);
  await page.getByLabel("Volume").focus();
  await hold([RIGHT]);
  await hold([B]);
  await expect(page.getByRole("dialog")).toBeHidden();
  await hold([START]);
  await expect(page.getByLabel("Volume")).toHaveValue("55");
});

test("a gamepad goes the way it is pushed in Arabic too, and picks a language", async ({
  serve,
  newPlayer,
}) => {
  const player = await newPlayer({ ...STILL, locale: "ar" });
  const { page } = player;
  const hold = gamepadOf(page);
  const arabic = textsOf("ar");
  const focusX = async () => (await page.locator(":focus").boundingBox())?.x ?? Number.NaN;
  await page.goto((await serve(CALM)).url);
  await player.button(arabic("menu.skin")).focus();
  const before = await focusX();
  await hold([LEFT]);
  expect(await focusX()).toBeLessThan(before);

  await page.getByLabel(arabic("language.title")).focus();
  await hold([RIGHT]);
  await expect(page.locator("html")).toHaveAttribute("lang", Object.keys(LANGUAGES).at(-1) ?? "");
});

test("two fingers zoom the menu, but in play they steer under a stick and boost", async ({
  serve,
  newPlayer,
}) => {
  const player = await newPlayer(PHONE);
  const { page } = player;
  const screen = await page.context().newCDPSession(page);
  const touch = (type: string, ...touchPoints: { x: number; y: number }[]) =>
    screen.send("Input.dispatchTouchEvent", { type: type as "touchStart", touchPoints });
  const spread = async () => {
    const fingers = (gap: number) => [-gap, gap].map((y, id) => ({ x: 100, y: 400 + y, id }));
    await touch("touchStart", ...fingers(20));
    for (const gap of [45, 70, 100]) await touch("touchMove", ...fingers(gap));
  };
  const zoom = () => page.evaluate(() => visualViewport?.scale);

  await page.goto((await serve(LONG_BOOST)).url);
  await page.getByLabel("Your name").waitFor();
  await spread();
  await touch("touchEnd");
  await expect.poll(zoom).toBeGreaterThan(1);
  await page.getByLabel("Your name").press("Enter");
  await player.expectPlaying();
  await expect.poll(zoom).toBe(1);

  const stick = page.locator(".touch-stick");
  await spread();
  await player.expectHeading(-Math.PI / 2);
  await player.expectBoost(true);
  expect(await zoom()).toBe(1);
  expect(await stick.boundingBox()).toEqual({ x: 44, y: 288, width: 112, height: 112 });
  await touch("touchEnd");
  await expect(stick).toBeHidden();
  await player.expectBoost(false);
});
