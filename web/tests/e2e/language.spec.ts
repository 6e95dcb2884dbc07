// Which language the page speaks, and how it is laid out.
import { expect, type Page, type Route } from "@playwright/test";
import { PHONE, STILL, test } from "./rig/fixtures";
import { CALM } from "./rig/server";
import { textsOf } from "./rig/tour";

function noteLanguageFiles(page: Page): string[] {
  const fetched: string[] = [];
  page.context().on("request", (request) => {
    const language = request.url().match(/assets\/([a-z]+(?:-Hant)?)-[\w-]{8}\.json$/)?.[1];
    if (language) fetched.push(language);
  });
  return fetched;
}

test("the browser chooses the language, the picker overrides it, and no other is fetched", async ({
  serve,
  newPlayer,
}) => {
  const { url } = await serve(CALM);
  const player = await newPlayer({ ...STILL, locale: "zh-TW" });
  const { page } = player;
  const [chinese, german] = [textsOf("zh-Hant"), textsOf("de")];
  const fetched = noteLanguageFiles(page);
  await page.goto(url);
  await expect(player.button(chinese("action.play"))).toBeVisible();

  await page.getByLabel(chinese("language.title")).selectOption("de");
  await expect(player.button(german("action.play"))).toBeVisible();
  const [adjective] = (await page.getByLabel(german("menu.name")).inputValue()).split(" ");
  expect(german("suggestion.adjectives").split(", ")).toContain(adjective);
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("lang", "de");
  await page.goto(`${url}admin`);
  await expect(page.getByText(german("admin.sign_in"))).toBeVisible();
  expect(fetched).toEqual(["zh-Hant", "de"]);
});

test("offline, the language in use is there, and another is refused with no change", async ({
  serve,
  newPlayer,
}) => {
  const server = await serve(CALM);
  const { page } = await newPlayer({ ...STILL, locale: "ja", serviceWorkers: "allow" });
  const japanese = textsOf("ja");
  const fetched = noteLanguageFiles(page);
  await page.goto(server.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  expect(fetched).toEqual(["ja"]);
  await server.stop();
  await page.reload();
  await expect(page.getByRole("heading", { name: japanese("offline.title") })).toBeVisible();

  await page.getByLabel(japanese("language.title")).selectOption("fi");
  await expect(page.getByRole("alert")).toHaveText(japanese("language.failed"));
  await expect(page.getByLabel(japanese("language.title"))).toHaveValue("auto");
});

test("Arabic mirrors the game's screen, and Egypt has its own digits", async ({
  serve,
  newPlayer,
}) => {
  const { url } = await serve(CALM);
  const player = await newPlayer({ ...PHONE, ...STILL, locale: "ar-EG" });
  const { page } = player;
  const arabic = textsOf("ar");
  await page.goto(url);
  await player.button(arabic("action.play")).click();
  const stamina = page.getByLabel(arabic("hud.stamina"));
  await expect(stamina).toBeVisible();
  expect((await stamina.boundingBox())?.x).toBeGreaterThan(180);
  await expect(page.getByText(/١.*١/).first()).toBeVisible();
});

test("the wait for the game is in the language, and a change in play reaches the name tags", async ({
  serve,
  newPlayer,
}) => {
  const { url } = await serve({
    ...CALM,
    "room.bots": 30,
    "arena.world_area_min": 4,
    "arena.view_small": 3000,
    "arena.view_large": 3000,
  });
  const player = await newPlayer({ ...STILL, locale: "ja" });
  const { page } = player;
  const [japanese, russian] = [textsOf("ja"), textsOf("ru")];
  const painted = () => page.evaluate(() => window.painted);
  const download = new Promise<Route>((hold) => page.route("**/*.wasm", hold));
  await page.goto(url);
  await expect(page.getByText(japanese("boot.waiting"))).toBeVisible();
  await (await download).continue();

  await player.button(japanese("action.play")).click();
  await expect.poll(painted).toContain(japanese("snake.bot"));
  await page.keyboard.press("Escape");
  await page.getByLabel(japanese("language.title")).selectOption("ru");
  await expect.poll(painted).toContain(russian("snake.bot"));
});
