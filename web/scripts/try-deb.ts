// The browser's part of scripts/try-deb: a game on the public site that the script has set up.
import { expect } from "@playwright/test";
import { STILL, test } from "../tests/e2e/rig/fixtures";

test("the bare name leads to a game over pebble's certificate", async ({ newPlayer }) => {
  const ada = await newPlayer(STILL);
  const front = await ada.page.goto("http://play.coil.test/");
  expect(ada.page.url()).toBe("https://play.coil.test/");
  expect((await front?.securityDetails())?.issuer).toContain("Pebble");

  const socket = ada.page.waitForEvent("websocket");
  await ada.join(ada.page.url());
  expect((await socket).url()).toMatch(/^wss:\/\/play\.coil\.test\//);
  await ada.point(2);
  await ada.expectHeading(2);
  expect(ada.complaints).toEqual([]);
});
