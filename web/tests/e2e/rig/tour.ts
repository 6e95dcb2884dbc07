// Visits every screen of the game and of the console, by keys rather than words, so in any language.
import { readFileSync } from "node:fs";
import { expect, type Locator, type Page } from "@playwright/test";
import { PASSWORD } from "./accounts";
import { ApiUser } from "./api";
import { announce } from "./console";
import { hitTheBorder, runInto, teleport } from "./deaths";
import { STILL } from "./fixtures";
import { whileFramesHeld } from "./frames";
import { hurryRetries } from "./outage";
import type { Player } from "./player";
import { finishRun } from "./replays";
import { askAsHost, endRound, startRound } from "./rooms";
import type { Server, Settings } from "./server";
import { MORTAL } from "./server";

export const TOURED: Settings = {
  ...MORTAL,
  // So that the HUD has a warning to show. It changes nothing for players who are no admins.
  "room.security": "medium",
  "notices.rules": "Be kind.",
  "notices.privacy": "We keep little.",
  "room.grace_seconds": 120,
};

/** For the tour's second player, whose picture nobody looks at. */
export const ONLOOKER = { ...STILL, deviceScaleFactor: 0.25 };

const WIDE_NAME = "W".repeat(24);
const LONG_NAME = "Maximiliane Oberhausen";
const LONG_TEXT = "The server restarts in five minutes, so finish your rounds. "
  .repeat(4)
  .slice(0, 200);

export type Look = (screen: string) => Promise<void>;

export function textsOf(language: string): (key: string) => string {
  const file = new URL(`../../../src/locales/${language}.json`, import.meta.url);
  const texts = JSON.parse(readFileSync(file, "utf8"));
  return (key) => key.split(".").reduce((node, part) => node[part], texts);
}

export class Tour {
  private readonly page: Page;
  private readonly look: Look;
  private readonly text: (key: string) => string;

  constructor(
    private readonly player: Player,
    private readonly server: Server,
    language: string,
    look: Look,
  ) {
    this.page = player.page;
    this.text = textsOf(language);
    this.look = async (screen) => {
      await expect(this.page.getByText(this.text("boot.waiting"), { exact: true })).toHaveCount(0);
      await look(screen);
    };
  }

  async all(newFriend: () => Promise<Player>): Promise<void> {
    await this.menus();
    await this.amongBots();
    const friend = await newFriend();
    await this.publicRoom(friend);
    await this.progress();
    await this.grid();
    await this.console();
    await this.privateRoom(friend);
    await this.modes(friend);
    await friend.page.close();
    await this.troubles();
  }

  private async menus(): Promise<void> {
    const { page, look } = this;
    await page.goto(this.server.url);
    await this.button("action.play").waitFor();
    await look("menu");
    for (const sheet of ["solo", "daily", "skin", "friends", "ranks", "settings", "server"]) {
      await this.press(`menu.${sheet}`);
      await look(sheet);
      await this.closeSheet();
    }
    await this.press("notice.rules");
    await look("rules");
    await this.closeSheet();

    await this.press("menu.account");
    await this.fill({ "account.name": "Nobody", "account.password": "wrong" });
    await page.getByRole("alert").waitFor();
    await look("log in");
    await this.choose("account.sign_up");
    await this.fill({ "account.name": "Ada", "account.password": PASSWORD });
    await this.button("account.kept_code").waitFor();
    await look("recovery code");
    await this.press("account.kept_code");
    await look("profile");
    await this.choose("account.pages.manage");
    await this.unfold();
    await look("manage");
    await this.closeSheet();
  }

  /** A bot may kill the player at any moment, and each step here works either way. */
  private async amongBots(): Promise<void> {
    const { page, look } = this;
    await this.createRoom(30);
    await page.locator(".warning").waitFor();
    await look("room without a link");
    await this.closeSheet();
    await page.locator(".leaderboard").waitFor();
    await look("watching");
    await this.press("action.play");
    await page.locator(".rank:not(:empty), .card").waitFor();
    await look("playing");
    for (const shown of [true, false]) {
      await page.keyboard.press("Escape");
      for (const key of ["settings.show_stats", "settings.show_debug"]) {
        await page.getByLabel(this.text(key)).setChecked(shown);
      }
      if (!shown) break;
      await this.closeSheet();
      await look("instruments");
    }
    await look("settings in a game");
    await this.press("action.leave_game");
    await page.locator(".invitation").waitFor();
    await look("invited");
    await this.press("room.decline");
  }

  private async publicRoom(friend: Player): Promise<void> {
    const { page, look } = this;
    await this.press("action.play");
    await page.locator(".stamina").waitFor();
    // Looking at a screen can take long, and the snake must not reach the border meanwhile.
    await teleport(this.player, 0, 0);
    await expect(page.locator("meta[name=viewport]")).not.toHaveAttribute("content", /maximum/);
    await this.press("chat.title");
    const { room } = await this.post(friend, "join", { name: WIDE_NAME });
    await this.post(friend, "chat", { room, channel: "room", text: `مرحبا ${"W".repeat(60)}` });
    await page.locator(".messages .link").click();
    await look("chat");
    await this.press("report.action");
    await look("report");
    await this.fill({ "report.reason": "Testing" });
    await page.locator("dialog").waitFor({ state: "detached" });
    await this.press("chat.close");
    await hitTheBorder(this.player);
    await this.button("action.play_again").waitFor();
    await page.locator(".gains").waitFor();
    await this.press("replay.save");
    await this.button("replay.watch_clip").waitFor();
    await look("game over");
    await whileFramesHeld(page, async () => {
      await this.press("kill_cam.title");
      await page.locator(".kill-cam").waitFor();
      await look("kill cam");
      await this.press("kill_cam.skip");
    });
    await this.press("action.menu");
    await this.press("menu.ranks");
    await page.locator(".standings").waitFor();
    await look("leaderboard");
    await this.choose("records.views.players");
    await page.locator(".status").first().waitFor();
    await look("players");
    await this.closeSheet();
    await this.press("menu.friends");
    await page.locator(".rooms").nth(1).waitFor();
    await this.choose("modes.hill.title");
    await this.unfold();
    await look("public rooms");
    await this.closeSheet();
  }

  /** After a game, whose clip has been saved. */
  private async progress(): Promise<void> {
    const { page, look } = this;
    await this.press("menu.progress");
    await page.locator(".figures").waitFor();
    await look("bests");
    await this.choose("progress.pages.goals");
    await look("achievements");
    await this.closeSheet();

    await this.press("menu.daily");
    await page.locator("dialog .primary").press("Enter");
    await finishRun(page);
    await this.button("daily.copy").waitFor();
    await look("end of a daily run");
    await this.press("daily.board");
    await look("daily leaderboard");

    await page.goto(`${this.server.url}?replay`);
    await page.getByRole("listitem").waitFor();
    await look("clips");
    await page.getByRole("listitem").getByRole("link").click();
    await page.locator(".replay-leaders").waitFor();
    await page.locator(".camera").selectOption("free");
    await look("replay");
    await this.press("replay.share");
    await look("sharing a replay");
    await page.goto(this.server.url);
  }

  private async grid(): Promise<void> {
    const { page, look } = this;
    await this.press("menu.solo");
    await this.press("grid.battle.title");
    await page.getByRole("slider").first().fill("10");
    await look("battle options");
    await whileFramesHeld(page, async () => {
      await this.press("grid.start");
      await look("battle");
      await this.press("grid.pause");
    });
    await look("paused");
    await this.press("grid.resume");
    await this.button("action.play_again").waitFor();
    await look("battle over");
    await this.press("action.menu");
    await this.press("menu.solo");
    await this.press("grid.solver.title");
    await whileFramesHeld(page, async () => {
      await this.press("grid.start");
      await look("solver");
    });
  }

  private async console(): Promise<void> {
    const { page, look, server } = this;
    await page.goto(`${server.url}admin`);
    await page.locator("form").waitFor();
    await look("console log-in");
    await page.goto(server.url + server.output().match(/admin#setup=\S+/)?.[0]);
    await this.button("admin.become").waitFor();
    await this.fill({ "account.name": "Ada", "account.password": PASSWORD });
    await page.locator(".gauges").first().waitFor();
    const terms = { kind: "mute", address: "192.0.2.1", minutes: 60 };
    await this.post(this.player, "admin/sanctions", {
      ...terms,
      name: WIDE_NAME,
      reason: LONG_TEXT,
    });
    for (const tab of ["dashboard", "reports", "replays", "bans", "audit", "settings"]) {
      await this.openTab(tab);
      await look(`console ${tab}`);
    }
    await page.locator('[id="room.seats"]').fill("0");
    await page.keyboard.press("Enter");
    await page.getByRole("alert").first().waitFor();
    await look("console refused setting");
    const scopes = ["stats", "rooms", "users", "moderation", "settings"];
    await this.post(this.player, "admin/tokens", { name: WIDE_NAME, scopes });
    await this.openTab("tokens");
    await this.button("admin.tokens.revoke").waitFor();
    await look("console tokens");
    await this.press("admin.tokens.create");
    await look("new token");
    await this.closeSheet();
    await this.openTab("users");
    await look("console users");
    await page.locator("main").getByRole("button", { name: "Ada" }).click();
    await this.unfold();
    await look("user");
    await this.closeSheet();
    await this.press("admin.prune.title");
    await look("prune");
    await this.closeSheet();
    await page.request.post(`${server.url}api/join`, { data: { name: "Ada" } });
    const event = { event: true, name: LONG_NAME, mode: "royale" };
    await page.request.post(`${server.url}api/rooms`, { data: event });
    await this.openTab("rooms");
    await this.button("admin.rooms.close").first().waitFor();
    await look("rooms");
    const row = page.getByRole("row").filter({ hasText: this.text("admin.rooms.public") });
    await row.getByRole("button").click();
    await page.locator(".ghost .list button").first().click();
    await look("ghost");
    await this.press("admin.actions.ban");
    await look("ban");
  }

  /** As a guest, at an address that others can reach. The admin's login is for the other one. */
  private async privateRoom(friend: Player): Promise<void> {
    const { page, look, player, server } = this;
    await page.goto(server.url.replace("127.0.0.1", "lan.test"));
    await page.getByLabel(this.text("menu.name")).fill(WIDE_NAME);
    await this.createRoom(0);
    const room = new URL(page.url()).searchParams.get("room");
    await friend.join(`${server.url}?room=${room}`, LONG_NAME);
    await this.button("room.manage").waitFor();
    await page.locator(".qr").waitFor();
    await look("room");
    for (const key of ["room.manage", "host.change_game", "host.close_room"]) {
      await this.press(key);
      await look(key);
      await this.closeSheet();
    }
    await askAsHost(player, "PATCH", "", { approval: true });
    await new ApiUser(server.url).ask("POST", "join", { name: LONG_NAME, room });
    await this.button("access.admit").waitFor();
    await look("arrivals");
    await this.press("access.decline");
    await this.press("action.play");
    await page.locator(".stamina").waitFor();
    await this.startRound(friend);
    await runInto(player, friend);
    // Minutes away from the border, and before the player has a new snake to land on.
    await teleport(friend, 2500, 0);
    await this.button("action.play_again").waitFor();
    await look("game over in a round");
    await this.press("action.play_again");
    await page.locator(".stamina").waitFor();
    await teleport(player, -2500, 0);
    await this.post(friend, "chat", { room, channel: "room", text: LONG_TEXT });
    await page.locator(".hud .recent-lines p").waitFor();
    await look("round");
    await this.announce();
    await look("announcement");
    await this.dismiss();

    await this.press("room.open");
    await page.locator(".qr").waitFor();
    await look("room in a round");
    await this.press("round.end");
    await page.locator(".round-podium").waitFor();
    await look("podium");
    await this.startRound(friend);
    await hitTheBorder(player);
    await this.button("action.play_again").waitFor();
    await this.endRound();
    await look("game over with a podium");
    await this.press("action.watch");
    await page.locator(".spectating").waitFor();
    await this.startRound(friend);
    await this.endRound();
    await look("watching a podium");
    await this.press("room.open");
    await look("last round");
  }

  /** In the private room, with the fullest panels that its modes have. */
  private async modes(friend: Player): Promise<void> {
    const { page, look, player } = this;
    await this.closeSheet();
    await askAsHost(player, "PATCH", "", { mode: "hill", teams: 4, bots: 1 });
    await this.press("action.play");
    await page.locator(".stamina").waitFor();
    await startRound(player, 600, 2);
    await page.locator(".tally .team-totals").waitFor();
    await askAsHost(player, "POST", "/round", { action: "pause" });
    await page.locator(".pause").waitFor();
    await look("paused round of teams");
    await this.endRound();
    await look("podium of a series");
    await askAsHost(player, "POST", "/round", { action: "end_series" });

    await askAsHost(player, "PATCH", "", { mode: "royale", teams: 0 });
    await this.startRound(friend);
    await teleport(friend, 0, 0);
    await hitTheBorder(player);
    await page.locator(".card .clock").waitFor();
    await look("out of a round");
    await page.locator(".card .primary").press("Enter");
    await page.locator(".spectating .waiting").waitFor();
    await look("waiting for a round");

    const { results_key } = await askAsHost<{ results_key: string }>(player, "GET", "/state");
    await page.goto(`${this.server.url}?results=${results_key}`);
    await page.getByRole("table").first().waitFor();
    await look("results");
  }

  /** The last, since it stops the server. */
  private async troubles(): Promise<void> {
    const { page, look } = this;
    await page.route("**/api/hello", (route) => route.abort());
    await page.goto(this.server.url);
    await page.getByText(this.text("offline.title")).waitFor();
    await look("offline");
    await page.unroute("**/api/hello");
    await this.button("offline.go_online").waitFor();
    await this.press("grid.battle.title");
    await page.locator(".offer").waitFor();
    await look("the server is back");
    await this.press("offline.go_online");
    await this.press("action.play");
    await page.locator(".stamina").waitFor();
    await this.announce();
    await this.page.keyboard.press("Escape");
    await look("announcement in a sheet");
    await this.press("action.leave_game");
    await this.dismiss();
    await this.announce();
    await look("announcement on the menu");
    await this.dismiss();
    await this.press("action.play");
    await page.locator(".stamina").waitFor();
    await this.server.stop();
    await page.locator(".toast").waitFor();
    await look("restarting");
    await hurryRetries(page);
    await page.getByRole("alertdialog").waitFor();
    await look("disconnected");
  }

  private async createRoom(bots: number): Promise<void> {
    await this.press("menu.friends");
    await this.page.getByRole("slider").last().fill(`${bots}`);
    await this.press("friends.create");
    await this.button("round.start").waitFor();
  }

  private async startRound(friend: Player): Promise<void> {
    await startRound(this.player, 600);
    for (const one of [this.player, friend]) await one.page.getByRole("timer").waitFor();
    // Until then, the page may still draw the snakes from before the round.
    await this.player.passTicks(15);
  }

  private async announce(): Promise<void> {
    await announce(this.player, this.server.url, LONG_TEXT);
  }

  /** A podium shows for 12 seconds, so each look at one needs its own. */
  private async endRound(): Promise<void> {
    await endRound(this.player);
    await this.page.locator(".podium:visible").first().waitFor();
  }

  /** It may also have gone by itself. */
  private async dismiss(): Promise<void> {
    await this.page.evaluate(() => document.querySelector<HTMLElement>(".banner button")?.click());
    await this.page.locator(".banner").waitFor({ state: "detached" });
  }

  private async post(sender: Player, path: string, data: object): Promise<{ room?: string }> {
    const answer = await sender.page.request.post(`${this.server.url}api/${path}`, { data });
    await expect(answer).toBeOK();
    return answer.json();
  }

  private button(key: string): Locator {
    return this.player.button(this.text(key)).last();
  }

  private async press(key: string): Promise<void> {
    await this.button(key).press("Enter");
  }

  private async choose(key: string): Promise<void> {
    await this.page
      .getByRole("radio", { name: this.text(key), exact: true })
      .last()
      .press("Space");
  }

  private async fill(fields: Record<string, string>): Promise<void> {
    for (const [key, value] of Object.entries(fields)) {
      await this.page
        .getByLabel(this.text(key), { exact: true })
        .filter({ visible: true })
        .last()
        .fill(value);
    }
    await this.page.keyboard.press("Enter");
  }

  private async closeSheet(): Promise<void> {
    const sheets = this.page.locator("dialog");
    const open = await sheets.count();
    await this.page.keyboard.press("Escape");
    await expect(sheets).toHaveCount(open - 1);
  }

  private async unfold(): Promise<void> {
    await this.page.locator("dialog summary").first().press("Enter");
  }

  private async openTab(tab: string): Promise<void> {
    await this.page.locator(`nav [href="#${tab}"]`).press("Enter");
    await expect(this.page.locator("main h1")).toHaveText(this.text(`admin.tabs.${tab}`));
    await this.page.locator(".box").first().waitFor();
  }
}
