// What the console's dashboard says about backups.
import { expect } from "@playwright/test";
import en from "../../src/locales/en.json" with { type: "json" };
import { becomeAdmin } from "./rig/console";
import { STILL, test } from "./rig/fixtures";

const words = en.admin.dashboard;

test("the dashboard shows the newest backup's age, or why there is none", async ({
  serve,
  newPlayer,
}) => {
  const host = await newPlayer(STILL);
  const age = host.page.locator("dt", { hasText: words.backup_age }).locator("+ dd");
  await becomeAdmin(host, await serve({ "room.bots": 0 }));
  await expect(age).toHaveText(/^\d+:\d\d$/);
  await expect(host.page.getByText(words.backup_failed)).toHaveCount(0);

  await becomeAdmin(host, await serve({ "room.bots": 0, "backup.folder": "/dev/null/backups" }));
  await expect(age).toHaveText(words.no_backup);
  await expect(host.page.getByRole("alert").filter({ hasText: words.backup_failed })).toContainText(
    "/dev/null/backups",
  );
});
