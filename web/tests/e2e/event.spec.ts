// One whole event, from its creation to its results in a spreadsheet's file.
import { expect } from "@playwright/test";
import en from "../../src/locales/en.json" with { type: "json" };
import { apiAdmin } from "./rig/api";
import { parseCsv } from "./rig/csv";
import { STILL } from "./rig/fixtures";
import { HostedRoom, type MemberState, test } from "./rig/hosted-room";
import type { Player } from "./rig/player";

const CROWD = 200;
const AWKWARD_NAME = '=1+1, "نور"';
/** The server puts it before a name that a spreadsheet would convert. */
const ZERO_WIDTH_SPACE = "\u200B";

type CsvRow = Record<string, string>;

/** What the API and a player's page said of a round, as it ended. */
interface Podium {
  members: MemberState[];
  steps: string[];
  ownPlace: string | null;
}

async function endRound(room: HostedRoom, { page }: Player): Promise<Podium> {
  const { members, round } = await room.act("end");
  expect(round.phase).toBe("podium");
  const podium = page.getByRole("region", { name: en.round.over });
  await expect(podium.locator("li")).toHaveCount(3);
  const ownPlace = await podium.locator(".own-place").textContent();
  return { members, steps: await podium.locator("li").allTextContents(), ownPlace };
}

async function expectRunning({ page }: Player): Promise<void> {
  await expect(page.getByRole("timer")).toBeVisible();
  await expect(page.getByRole("region", { name: en.round.over })).toHaveCount(0);
}

function figures(players: (CsvRow | MemberState)[]): string[] {
  const line = ({ name, points, kills, best_size }: CsvRow | MemberState) =>
    `${name}: ${[points, kills, best_size]}`;
  return players.map(line).sort();
}

function expectAgreement(rows: CsvRow[], { members, steps, ownPlace }: Podium): void {
  expect(figures(rows)).toEqual(figures(members));
  const shown = ({ name, place, kills, best_size }: CsvRow) =>
    `${name}${place}${kills} ${kills === "1" ? "kill" : "kills"}Size ${best_size}`;
  expect(rows.slice(0, 3).map(shown)).toEqual(steps);
  const own = rows.find(({ name }) => name === AWKWARD_NAME);
  expect(ownPlace).toBe(`Your place: ${own?.place} of ${rows.length}`);
}

function expectSums(standings: CsvRow[], rounds: CsvRow[]): void {
  const expected = standings.map((standing) => {
    const column = (figure: string) =>
      rounds.filter(({ name }) => name === standing.name).map((row) => Number(row[figure]));
    const sums = ["points", "kills", "deaths", "series_points"].map((figure) => [
      figure,
      `${column(figure).reduce((sum, one) => sum + one)}`,
    ]);
    const best_size = `${Math.max(...column("best_size"))}`;
    return { ...standing, ...Object.fromEntries(sums), best_size };
  });
  expect(standings).toEqual(expected);
  const points = standings.map(({ series_points }) => Number(series_points));
  expect(points).toEqual([...points].sort((one, other) => other - one));
}

test("200 players and two browsers play three rounds through a pause, a kick and a restart", async ({
  serve,
  newPlayer,
  sendCrowd,
}) => {
  const server = await serve({ "limits.private_rooms": 0 });
  // A crowded field, so that a few seconds bring kills.
  const plan = { event: true, name: "Cup", seats: CROWD + 10, bots: 0, preset: "crowded" };
  const room = await HostedRoom.create(await apiAdmin(server), plan);
  const link = `${server.url}?room=${room.keys.room}`;
  const [nour, troll] = [await newPlayer(STILL), await newPlayer(STILL)];
  await nour.join(link, AWKWARD_NAME);
  await troll.join(link, "Troll");
  const crowd = sendCrowd(server.url, room.keys.room, CROWD);
  await room.expectMembers(CROWD + 2, ({ connected }) => connected);
  const expectKills = () => room.expectMembers(3, ({ kills }) => kills > 0);
  const podiums: Podium[] = [];

  await test.step("round one, with a pause", async () => {
    await room.start(3);
    await expectKills();
    const before = await room.act("pause");
    await expect(nour.page.getByText(en.grid.paused).first()).toBeVisible();
    await nour.passTicks(45);
    const { round, members } = await room.state();
    expect(round).toEqual({ ...before.round, paused: true });
    expect(figures(members)).toEqual(figures(before.members));
    await room.act("resume");
    const secondsLeft = async () => (await room.state()).round.seconds_left;
    await expect.poll(secondsLeft, { intervals: [200] }).toBeLessThan(round.seconds_left);
    podiums.push(await endRound(room, nour));
  });

  await test.step("round two, with a kick and a restart", async () => {
    const { members } = await room.start();
    await expectRunning(nour);
    const { member } = members.find(({ name }) => name === "Troll") as MemberState;
    await room.ask("POST", "/members", { action: "kick", member });
    await room.ask("PATCH", "", { locked: true });
    await troll.expectTold(en.ending.kicked);
    await troll.page.context().close();
    await expectKills();

    const before = await room.state();
    await server.stop();
    await server.start();
    await room.expectMembers(CROWD + 1, ({ connected }) => connected);
    const after = await room.state();
    expect(after.round).toMatchObject({ phase: "running", round: 2 });
    const fewerKills = before.members.filter(
      ({ member, kills }, nth) =>
        after.members[nth].member !== member || after.members[nth].kills < kills,
    );
    expect(fewerKills).toEqual([]);

    const disguised = await newPlayer(STILL);
    await disguised.ask(link, "Not a troll");
    await disguised.expectRefused(en.refusal.room_locked);
    await disguised.page.context().close();
    podiums.push(await endRound(room, nour));
  });

  await test.step("round three", async () => {
    await room.start();
    await expectRunning(nour);
    await expectKills();
    podiums.push(await endRound(room, nour));
  });

  expect((await nour.look()).desyncs).toBe(0);
  expect(await crowd.stop()).toMatchObject({ desyncs: 0, restart: { same_seats: CROWD } });

  const download = async (table: string): Promise<CsvRow[]> => {
    const url = `${server.url}api/results/${room.keys.results_key}/csv?table=${table}`;
    const rows = parseCsv(await (await fetch(url)).text());
    expect(rows.map(({ name }) => name)).toContain(ZERO_WIDTH_SPACE + AWKWARD_NAME);
    return rows.map((row) => ({ ...row, name: row.name.replace(ZERO_WIDTH_SPACE, "") }));
  };
  await expect.poll(async () => (await download("rounds")).at(-1)?.round).toBe("3");
  const [rounds, standings] = [await download("rounds"), await download("standings")];
  expect(podiums.map(({ members }) => members.length)).toEqual([CROWD + 2, CROWD + 1, CROWD + 1]);
  for (const [index, podium] of podiums.entries()) {
    expectAgreement(
      rounds.filter(({ round }) => round === `${index + 1}`),
      podium,
    );
  }
  expect(rounds.filter(({ name }) => name === "Troll").map(({ round }) => round)).toEqual(["1"]);
  expect(standings.map(({ name }) => name).sort()).toEqual(
    podiums[2].members.map(({ name }) => name).sort(),
  );
  expectSums(standings, rounds);
});
