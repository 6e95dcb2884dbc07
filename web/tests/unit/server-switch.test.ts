// Addresses and codes as people type them, and the name and skin in a URL's fragment.
import { expect, test } from "vitest";
import type { Skin } from "../../src/core/skin";
import { typedCode } from "../../src/session/invitation";
import { decodeIdentity, encodeIdentity, serverPage } from "../../src/session/server-switch";

const skin: Skin = {
  head: 3,
  body: [0, 255],
  trail: "fire",
  markings: "neon",
  eyes: "cat",
  hat: "top_hat",
  burst: "frost",
};

test.each([
  [" Coil.Example.org\n", "https://coil.example.org/"],
  ["example.org/games/snake", "https://example.org/games/snake/"],
  ["example.org:443", "https://example.org/"],
  ["example.org:8080?room=abc", "http://example.org:8080/?room=abc"],
  ["192.168.1.20", "http://192.168.1.20/"],
  ["localhost:8080", "http://localhost:8080/"],
  ["laptop.local", "http://laptop.local/"],
  ["[::1]:8080", "http://[::1]:8080/"],
  ["HTTP://example.org/index.html", "http://example.org/index.html"],
  ["https://192.168.1.20:8443", "https://192.168.1.20:8443/"],
])("%j leads to %s", (typed, page) => {
  expect(serverPage(typed)?.href).toBe(page);
});

test.each([
  "",
  "two words",
  "javascript:alert(1)",
  "javascript://example.org/%0aalert(1)",
  "data:text/html,x",
  "file:///etc/passwd",
  "ws://example.org",
  "example.org@example.net",
])("%j leads nowhere", (typed) => {
  expect(serverPage(typed)).toBeNull();
});

test.each(["", "a+b & #c=%20", "👨‍👩‍👧 蛇 ثعبان", "🐍".repeat(24)])(
  "the name %j travels",
  (name) => {
    expect(decodeIdentity(encodeIdentity({ name, skin }))).toEqual({ name, skin });
  },
);

test("what is not valid is left behind, and the rest arrives", () => {
  for (const name of ["x".repeat(25), "a\nb", "\u202eab"]) {
    expect(decodeIdentity(encodeIdentity({ name, skin }))).toEqual({ skin });
  }
  for (const json of ["{", "null", '{"head":256,"body":[1],"trail":"none"}']) {
    expect(decodeIdentity(`#name=Ada&skin=${json}`)).toEqual({ name: "Ada" });
  }
  expect(decodeIdentity(`#name=Ada&skin=${"[".repeat(5000)}`)).toEqual({});
});

test("a code may be typed with spaces, or pasted as its link", () => {
  expect(typedCode(" abc 123\n")).toBe("abc123");
  expect(typedCode("Join me: http://example.org/?from=chat&room=abc123.")).toBe("abc123");
});
