// The addresses that can be clicked in a host's notice.
import { expect, test } from "vitest";
import { splitAtLinks } from "../../src/menu/links";

test.each([
  ["See https://a.example/rules.", ["https://a.example/rules"]],
  [
    "(HTTP://a.example/x_(y)), or www.b.example!",
    ["http://a.example/x_(y)", "https://www.b.example/"],
  ],
  ["Write to ada+coil@club.example.\nThanks", ["mailto:ada+coil@club.example"]],
  ["详见https://a.example/x。谢谢", ["https://a.example/x"]],
  ["انظر https://a.example/x، شكرا", ["https://a.example/x"]],
  ['<a href="https://a.example/"onclick="x">', ["https://a.example/"]],
  ["https://a.example/\u202egpj.exe", ["https://a.example/"]],
  ["javascript:alert(1) data:text/html,x ftp://a.example https://... file.txt", []],
  ["https://bank.example@other.example/", []],
])("%j links to %j, and keeps its text", (whole, hrefs) => {
  const parts = splitAtLinks(whole);
  expect(parts.flatMap(({ href }) => href ?? [])).toEqual(hrefs);
  expect(parts.map(({ text }) => text).join("")).toBe(whole);
});
