// An admin makes an API token in the console, a script uses it, and the admin revokes it.
import { expect } from "@playwright/test";
import { sheetOf } from "./rig/accounts";
import { violations } from "./rig/axe";
import { becomeAdmin, box, confirm, openTab } from "./rig/console";
import { STILL, test } from "./rig/fixtures";
import { CALM } from "./rig/server";

test("a token is shown once, works within its scopes, is named in the log, and is revoked", async ({
  serve,
  newPlayer,
}) => {
  const server = await serve(CALM);
  const host = await newPlayer(STILL);
  const { page } = host;
  await becomeAdmin(host, server);
  await openTab(host, "API tokens");
  const list = box(host, "API tokens");
  await expect(list).toContainText("There are no tokens.");

  const name = "<b>cron</b> مهمة";
  await host.button("Create a token").click();
  const sheet = sheetOf(host);
  await page.keyboard.type(name);
  await page.keyboard.press("Enter");
  await expect(sheet.getByRole("alert")).toHaveText("Choose at least one scope.");
  await sheet.getByLabel("Create and run rooms and events").check();
  await sheet.getByLabel("Days until it expires").fill("7");
  expect(await violations(page)).toEqual([]);
  await sheet.getByRole("button", { name: "Create a token" }).dblclick();
  const field = sheet.getByRole("textbox", { name: "API token" });
  await expect(field).toHaveValue(/^coil_/);
  const secret = await field.inputValue();
  await sheet.getByRole("button", { name: "Copy" }).click();
  await expect(sheet).toContainText("Copied");

  const asScript = async (path: string, body?: object): Promise<number> => {
    const answer = await fetch(`${server.url}api/admin/${path}`, {
      method: body ? "POST" : "GET",
      headers: { Authorization: `Bearer ${secret}` },
      body: body && JSON.stringify(body),
    });
    return answer.status;
  };
  expect(await asScript("announcements", { text: "From a script" })).toBe(200);
  expect(await asScript("users")).toBe(403);
  const [token] = (await (await page.request.get(`${server.url}api/admin/tokens`)).json()).rows;
  expect(token.expires_at - token.created_at).toBe(7 * 86_400);

  await page.reload();
  const row = list.locator("tbody tr");
  await expect(row).toContainText(name);
  await expect(row).toContainText("rooms");
  await expect(row).not.toContainText("Never");
  expect(await page.content()).not.toContain(secret);

  await confirm(host, "Revoke", row);
  await expect(page.locator(".result")).toContainText("Revoked a token");
  expect(await asScript("rooms")).toBe(401);
  await openTab(host, "Audit log");
  await expect(page.getByRole("row").filter({ hasText: "From a script" })).toContainText(
    /With the token “.?<b>cron<\/b> مهمة.?”/,
  );
});
