// What a replay costs: its size, the room's CPU time, and a seek in the page.
import { execFile, execFileSync } from "node:child_process";
import { statSync } from "node:fs";
import { promisify } from "node:util";
import { expect } from "@playwright/test";
import { apiAdmin } from "../tests/e2e/rig/api";
import { STILL, test } from "../tests/e2e/rig/fixtures";
import { HostedRoom } from "../tests/e2e/rig/hosted-room";
import { coil, openFile, shownSeconds } from "../tests/e2e/rig/replays";
import { BINARY, CALM } from "../tests/e2e/rig/server";

function recordBots(bots: number, seconds: number): string {
  const path = test.info().outputPath(`${bots}.coil`);
  coil("bench", "match", `--bots=${bots}`, `--seconds=${seconds}`, `--record=${path}`);
  return path;
}

test("a seek in a 30-minute round of 50", async ({ serve, newPlayer }) => {
  // Software WebGL would otherwise be most of what is timed.
  const { page } = await newPlayer({ ...STILL, viewport: { width: 480, height: 320 } });
  await page.goto(`${(await serve(CALM)).url}?replay`);
  await openFile(page, recordBots(50, 1800));
  await expect.poll(() => shownSeconds(page)).toBe(0);
  const times = await page.evaluate(async () => {
    const timeline = document.querySelector(".timeline") as HTMLElement;
    const input = timeline.querySelector("input") as HTMLInputElement;
    const taken: number[] = [];
    for (let nth = 1; nth <= 300; nth++) {
      const start = performance.now();
      input.value = `${(nth * 677) % 1799}`;
      input.dispatchEvent(new Event("input"));
      while (timeline.dataset.shown !== input.value) await new Promise(requestAnimationFrame);
      taken.push(performance.now() - start);
    }
    return taken.sort((one, other) => one - other);
  });
  console.log(
    `From the input to the picture: median ${times[150].toFixed()} ms, worst ${times[299].toFixed()} ms`,
  );
  expect(times[299]).toBeLessThan(200);
});

test("recording's share of a room with no sockets", () => {
  for (const players of [2, 20, 500, 2000]) {
    const words = ["bench", "room", `--players=${players}`, "--seconds=240", "--json"];
    const report = JSON.parse(execFileSync(BINARY, words, { encoding: "utf8" }));
    const percent = (100 * report.by_system.recording) / report.us_per_player_s;
    console.log(`${players} players: ${percent.toFixed(1)}%`);
  }
});

test("the file of a 5-minute round of 20", async ({ serve }) => {
  const sizes: Record<string, number> = { bots: statSync(recordBots(20, 300)).size };
  const server = await serve({});
  const admin = await apiAdmin(server);
  const recordPlayers = async (inputs: number): Promise<void> => {
    const room = await HostedRoom.create(admin, { seats: 20, bots: 0 });
    const options = { url: server.url, room: room.keys.room, players: 20, seconds: 305, inputs };
    const load = promisify(execFile)(BINARY, [
      "load",
      ...Object.entries(options).map(([name, value]) => `--${name}=${value}`),
    ]);
    await room.expectMembers(20, ({ alive }) => alive);
    await room.ask("POST", "/round", { action: "start", seconds: 300 });
    await load;
    const results = await (await fetch(`${server.url}api/results/${room.keys.results_key}`)).json();
    const file = await fetch(
      `${server.url}api/replays/${results.series[0].rounds[0].replays[0]}/file`,
    );
    sizes[`players, --inputs ${inputs}`] = (await file.arrayBuffer()).byteLength;
  };
  await Promise.all([recordPlayers(11), recordPlayers(120)]);
  console.log(sizes);
  for (const [load, size] of Object.entries(sizes))
    expect.soft(size, load).toBeLessThanOrEqual(300_000);
});
