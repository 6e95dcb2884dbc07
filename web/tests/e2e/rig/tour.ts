// Visits every screen of the game and of the console, by keys rather than words, so in any language.
import { readFileSync } from "node:fs";
import { expect, type Locator, type Page } from "@playwright/test";
import { PASSWORD } from "./accounts";
import { hitTheBorder } from "./deaths";
import type { Player } from "./player";
import type { Server, Settings } from "./server";
import { MORTAL } from "./server";

export const TOURED: Settings = {
  ...MORTAL,
  "notices.rules": "Be kind.",
  "arena.world_area_min": 20,
  "room.grace_seconds": 120,
};

export type Look = (screen: string) => Promise<void>;

export function textsOf(language: string): (key: string) => string {
  const file = new URL(`../../../src/locales/${language}.json`, import.meta.url);
  const texts = JSON.parse(readFileSync(file, "utf8"));
  return (key) => key.split(".").reduce((node, part) => node[part], texts);
}

export class Tour {
  private readonly page: Page;
  private readonly text: (key: string) => string;

  constructor(
    private readonly player: Player,
    private readonly server: Server,
    language: string,
    private readonly look: Look,
  ) {
    this.page = player.page;
    this.text = textsOf(language);
  }

  async all(): Promise<void> {
    await this.menus();
    await this.arena();
    await this.grid();
    await this.console();
    await this.troubles();
  }

  private async menus(): Promise<void> {
    const { page, look } = this;
    await page.goto(this.server.url);
    await this.button("action.play").waitFor();
    await look("menu");
    for (const sheet of ["skin", "friends", "ranks", "settings", "server"]) {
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

  private async arena(): Promise<void> {
    const { page, look } = this;
    await this.press("menu.friends");
    await page.getByRole("slider").last().fill("0");
    await this.press("friends.create");
    await this.button("invite.project").or(this.button("round.start")).first().waitFor();
    await look("room");
    await this.closeSheet();
    await look("watching");
    await this.press("action.play");
    await page.locator(".stamina").waitFor();
    await expect(page.locator("meta[name=viewport]")).not.toHaveAttribute("content", /maximum/);
    await this.press("chat.title");
    await page.keyboard.type("Hello مرحبا");
    await page.keyboard.press("Enter");
    await page.locator(".messages .link").click();
    await look("chat");
    await this.press("report.action");
    await look("report");
    await this.fill({ "report.reason": "Testing" });
    await this.press("chat.close");
    await look("playing");
    await hitTheBorder(this.player);
    await this.button("action.play_again").waitFor();
    await look("game over");
    await this.press("replay.title");
    await look("kill cam");
  }

  private async grid(): Promise<void> {
    const { page, look } = this;
    await page.evaluate(() => sessionStorage.clear());
    await page.goto(this.server.url);
    await this.press("grid.battle.title");
    await page.getByRole("slider").first().fill("10");
    await look("battle");
    await this.press("grid.start");
    await this.press("grid.pause");
    await look("paused");
    await this.press("grid.resume");
    await this.button("action.play_again").waitFor();
    await look("battle over");
    await this.press("action.menu");
    await this.press("grid.solver.title");
    await this.press("grid.start");
    await look("solver");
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
    await page.request.post(`${server.url}api/admin/sanctions`, {
      data: { kind: "mute", address: "192.0.2.1", minutes: 60, name: "Pest", reason: "Spam" },
    });
    for (const tab of ["dashboard", "reports", "bans", "settings", "audit", "users"]) {
      await this.openTab(tab);
      await look(tab);
    }
    await page.locator("main").getByRole("button", { name: "Ada" }).click();
    await this.unfold();
    await look("user");
    await this.closeSheet();
    await this.press("admin.prune.title");
    await look("prune");
    await this.closeSheet();
    await page.request.post(`${server.url}api/join`, { data: { name: "Ada" } });
    await this.openTab("rooms");
    await look("rooms");
    const row = page.getByRole("row").filter({ hasText: this.text("admin.rooms.public") });
    await row.getByRole("button").click();
    await page.locator(".ghost .list button").first().click();
    await look("ghost");
    await this.press("admin.deeds.ban");
    await look("ban");
  }

  /** The last, since it stops the server. */
  private async troubles(): Promise<void> {
    const { page, look } = this;
    await page.route("**/api/hello", (route) => route.abort());
    await page.goto(this.server.url);
    await page.getByText(this.text("offline.title")).waitFor();
    await look("offline");
    await page.unroute("**/api/hello");
    await this.press("offline.go_online");
    await this.press("action.play");
    await page.locator(".stamina").waitFor();
    await this.server.stop();
    await page.getByRole("alertdialog").waitFor();
    await look("disconnected");
  }

  private button(key: string): Locator {
    return this.player.button(this.text(key)).last();
  }

  private async press(key: string): Promise<void> {
    await this.button(key).press("Enter");
  }

  private async choose(key: string): Promise<void> {
    await this.page.getByRole("radio", { name: this.text(key), exact: true }).press("Space");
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
    await this.page.keyboard.press("Escape");
    await this.page.locator("dialog").waitFor({ state: "detached" });
  }

  private async unfold(): Promise<void> {
    await this.page.locator("dialog summary").first().press("Enter");
  }

  private async openTab(tab: string): Promise<void> {
    await this.page.locator(`nav [href="#${tab}"]`).press("Enter");
    await expect(this.page.locator("main h1")).toHaveText(this.text(`admin.tabs.${tab}`));
    await expect(this.page.getByText(this.text("boot.waiting"), { exact: true })).toHaveCount(0);
  }
}
