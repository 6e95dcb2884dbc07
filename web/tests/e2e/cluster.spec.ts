// The page on a real cluster, behind nginx, while nodes are drained and killed.
import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect } from "@playwright/test";
import { STILL, test } from "./rig/fixtures";
import type { Player } from "./rig/player";
import { CALM } from "./rig/server";

const PORT = 18100;
const URL_OF_PROXY = `http://127.0.0.1:${PORT}/`;
const SCRIPT = fileURLToPath(new URL("../../../scripts/cluster", import.meta.url));
const FLAGS = Object.entries({ ...CALM, "arena.food_density": 0, "cluster.drain_seconds": 0 })
  .filter(([key]) => key !== "arena.start_mass")
  .map(([key, value]) => `--set ${key}=${value}`);

async function control(...words: string[]): Promise<string> {
  const env = { ...process.env, CLUSTER_PORT: `${PORT}`, CLUSTER_FLAGS: FLAGS.join(" ") };
  return (await promisify(execFile)(SCRIPT, words, { env })).stdout;
}

/** Gives the node and the room of the latest socket that has brought a frame. */
function followSockets({ page }: Player): () => string[] {
  let latest: string[] = [];
  page.on("websocket", (socket) =>
    socket.once("framereceived", () => {
      latest = socket.url().split("/").slice(-2);
    }),
  );
  return () => latest;
}

test.afterEach(() => control("stop"));

test("a player keeps their mass and chat through a drain, and gets a new game after a crash", async ({
  newPlayer,
}) => {
  const setupLink = (await control("start")).trim();
  const admin = await newPlayer(STILL);
  const api = admin.page.request;
  const token = setupLink.split("=").pop();
  await api.post(`${URL_OF_PROXY}api/setup`, {
    data: { token, name: "Root", password: "correct horse" },
  });
  const setMass = (mass: string | null) =>
    api.patch(`${URL_OF_PROXY}api/admin/settings`, { data: { "arena.start_mass": mass } });

  await setMass("777");
  const player = await newPlayer(STILL);
  const place = followSockets(player);
  await player.join(URL_OF_PROXY);
  await setMass(null);
  const [first, room] = place();

  await admin.page.goto(`${URL_OF_PROXY}admin`);
  await expect(admin.page.getByRole("heading", { name: "Nodes" })).toBeVisible();
  await admin.button("c").click();
  await expect(admin.page.getByRole("heading", { name: "Node c" })).toBeVisible();
  await admin.page.goto("about:blank");

  await control("stop", first);
  await expect.poll(() => place()[0]).not.toBe(first);
  expect(place()[1]).toBe(room);
  await player.expectPlaying();
  await expect.poll(async () => (await player.look()).own?.mass).toBe(777);
  await expect(async () => {
    await api.post(`${URL_OF_PROXY}api/admin/announcements`, {
      data: { room, text: "Still here" },
    });
    await expect(player.page.getByText("Still here")).toBeVisible({ timeout: 1000 });
  }).toPass();

  const killedMs = Date.now();
  await control("kill", place()[0]);
  await expect.poll(() => place()[1], { intervals: [100] }).not.toBe(room);
  console.log(`In a new game after ${Date.now() - killedMs} ms`);
  await player.expectPlaying();
  await expect.poll(async () => (await player.look()).own?.mass).toBe(10);
});
