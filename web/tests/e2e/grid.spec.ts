// Classic, Battle and the solo AI, from the main menu.
import { expect } from "@playwright/test";
import { PHONE, STILL, test } from "./rig/fixtures";
import { passFrames, whileFramesHeld } from "./rig/frames";
import {
  expectCrashAt,
  findColour,
  HEAD,
  openSoloGame,
  RIVAL_HEAD,
  startAndTurn,
  startGrid,
  startSoloAndPause,
} from "./rig/grid";
import { CALM } from "./rig/server";

test("over plain HTTP: a demo plays, keys turn by their place, and a pause holds", {
  tag: "@firefox",
}, async ({ serve, newPlayer }) => {
  const player = await newPlayer(STILL);
  const { page } = player;
  await page.goto((await serve(CALM)).url.replace("127.0.0.1", "lan.test"));
  await openSoloGame(player, "Classic");
  await expect.poll(() => findColour(page, HEAD, 40)).not.toBeNull();
  const demoHead = await findColour(page, HEAD, 40);
  await expect.poll(() => findColour(page, HEAD, 40)).not.toEqual(demoHead);
  await page.keyboard.press("Escape");

  await startAndTurn(player, () => page.keyboard.press("Space"));
  await player.expectTold("Paused");
  // Longer than the countdown and a step, in time and in frames, which each count for only so long.
  await Promise.all([page.waitForTimeout(2500), passFrames(page, 30)]);
  expect(await findColour(page, HEAD, 10)).toEqual([3, 4]);
  await whileFramesHeld(page, async () => {
    await page.keyboard.press("Enter");
    // What a French keyboard sends from the place of W.
    await page.locator("body").dispatchEvent("keydown", { key: "z", code: "KeyW" });
  });
  await expectCrashAt(player, 3, 0);
  expect(player.complaints.filter((text) => !text.includes("Opener"))).toEqual([]);
});

test("a swipe turns the snake", async ({ serve, newPlayer }) => {
  const player = await newPlayer({ ...PHONE, ...STILL });
  const { page } = player;
  await page.goto((await serve(CALM)).url);
  const touch = await page.context().newCDPSession(page);
  await startAndTurn(player, async () => {
    for (const [type, y] of [
      ["touchStart", 560],
      ["touchMove", 590],
      ["touchMove", 620],
    ] as const) {
      await touch.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x: 180, y }] });
    }
  });
  await expectCrashAt(player, 3, 9);
});

test("a gamepad starts a game and turns the snake", async ({ serve, newPlayer }) => {
  const player = await newPlayer(STILL);
  const { page } = player;
  await page.goto((await serve(CALM)).url);
  await openSoloGame(player, "Classic");
  await page.getByRole("slider", { name: "Board" }).fill("10");
  await player.button("Start").focus();
  const hold = (button: number) =>
    page.evaluate((held) => {
      const buttons = Array.from({ length: 16 }, (_, i) => ({ pressed: i === held }));
      const pad = { index: 0, mapping: "standard", axes: [0, 0], buttons };
      navigator.getGamepads = () => [pad as unknown as Gamepad];
      dispatchEvent(new Event("gamepadconnected"));
    }, button);
  await whileFramesHeld(page, async (step) => {
    await hold(0);
    await step();
    await page.locator(".grid-game.countdown").waitFor();
    await hold(13);
  });
  await expectCrashAt(player, 3, 9);
});

test("a best score is kept for the next visit", async ({ serve, newPlayer }) => {
  const player = await newPlayer(STILL);
  const { page } = player;
  await page.goto((await serve(CALM)).url);
  await openSoloGame(player, "Classic");
  await page.getByRole("slider", { name: "Board" }).fill("10");
  // Deals again until the fruit is in the snake's column, and then turns towards it.
  await whileFramesHeld(page, async (step) => {
    let fruit: number[] | null = null;
    while (fruit?.[0] !== 3 && !(fruit?.[1] === 4 && fruit[0] > 3)) {
      if (fruit) {
        await page.keyboard.press("KeyP");
        await player.button("Options").dispatchEvent("click");
      }
      await player.button("Start").dispatchEvent("click");
      await step();
      fruit = await findColour(page, 0xff4f6d, 10);
    }
    if (fruit[0] === 3) await page.keyboard.press(fruit[1] < 4 ? "ArrowUp" : "ArrowDown");
  });
  await player.expectTold("A new best!");
  await page.reload();
  await openSoloGame(player, "Classic");
  await player.expectTold("Best: ");
});

test("a battle has a green rival that moves", async ({ serve, newPlayer }) => {
  const player = await newPlayer(STILL);
  const { page } = player;
  await page.goto((await serve(CALM)).url);
  await whileFramesHeld(page, async (step) => {
    await startGrid(player, "Battle", 20, 100);
    await step();
    expect(await findColour(page, RIVAL_HEAD, 20)).toEqual([15, 13]);
    while ((await findColour(page, RIVAL_HEAD, 20))?.join() === "15,13") await step();
    expect(await findColour(page, RIVAL_HEAD, 20)).not.toBeNull();
  });
  await player.expectTold("AI crashes");
});

test("the perfect AI fills the board", async ({ serve, newPlayer }) => {
  const player = await newPlayer(STILL);
  await player.page.goto((await serve(CALM)).url);
  await startGrid(player, "Perfect AI", 12);
  await player.page.getByRole("slider", { name: "Speed" }).fill("13");
  await player.expectTold("Board complete!");
  await player.expectTold("143");
});

test("the solo arena takes no seat, and stands still behind the settings", {
  tag: "@firefox",
}, async ({ serve, newPlayer }) => {
  const player = await newPlayer(STILL);
  const { page } = player;
  const asked: string[] = [];
  page.on("request", (request) => asked.push(request.url()));
  await page.goto((await serve(CALM)).url.replace("127.0.0.1", "lan.test"));
  await page.getByLabel("Your name").fill("Solo 🐍");
  await startSoloAndPause(player);
  await expect(page.locator("[aria-current=true] bdi")).toHaveText("Solo 🐍");
  const own = await player.own();
  await passFrames(page, 30);
  expect((await player.look()).own).toEqual(own);
  await page.keyboard.press("Escape");
  await expect.poll(async () => (await player.look()).own).not.toEqual(own);
  expect(asked.filter((url) => /api\/join|\/ws\//.test(url))).toEqual([]);
});
