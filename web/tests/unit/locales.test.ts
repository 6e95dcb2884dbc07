// The language files, against the English, the code and the server. A missing translation fails no
// test: `npm run check:locales` lists those.
import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { flatten, PLURAL_SUFFIX, readLocale, requiredKeys } from "../../scripts/locales/files";
import { chooseLocale, LANGUAGES } from "../../src/i18n/languages";

const fromRoot = (path: string) => new URL(`../../../${path}`, import.meta.url);
const read = (path: string) => readFileSync(fromRoot(path), "utf8");

function readAll(folder: string, kind: RegExp): string {
  const files = readdirSync(fromRoot(folder), { recursive: true, encoding: "utf8" });
  return files.flatMap((file) => (kind.test(file) ? read(`${folder}/${file}`) : [])).join("\n");
}

const textsOf = (code: string) => flatten(readLocale(code));
const english = textsOf("en");
const stems = [...new Set([...english.keys()].map((key) => key.replace(PLURAL_SUFFIX, "")))];
const placeholders = (text = "") => (text.match(/{{.*?}}|<\w+>|--host 0\.0\.0\.0/g) ?? []).sort();

test("each language has a file, and each file a language", () => {
  const files = Object.keys(LANGUAGES).map((code) => `${code}.json`);
  expect(readdirSync(fromRoot("web/src/locales")).sort()).toEqual(files.sort());
  expect(files.length).toBeGreaterThanOrEqual(35);
});

describe.each(Object.keys(LANGUAGES))("%s", (code) => {
  test("has no key that English lacks, and only its own plural forms", () => {
    const required = new Set(requiredKeys(code, english));
    expect([...textsOf(code).keys()].filter((key) => !required.has(key))).toEqual([]);
  });

  test("keeps every placeholder", () => {
    const rules = new Intl.PluralRules(code);
    const changed = [...textsOf(code)].filter(([key, text]) => {
      const form = key.match(PLURAL_SUFFIX)?.[1];
      const source = english.get(form ? key.replace(PLURAL_SUFFIX, "_other") : key);
      // A form for one number alone may spell it out.
      const numbers = Array.from({ length: 200 }, (_, n) => n + 1).filter(
        (n) => rules.select(n) === form,
      );
      const counts = (name: string) =>
        !(form && form !== "many" && numbers.length <= 1 && name.includes("count"));
      return `${placeholders(text).filter(counts)}` !== `${placeholders(source).filter(counts)}`;
    });
    expect(changed).toEqual([]);
  });

  test("suggests only names that the server takes", () => {
    const texts = new Map([...english, ...textsOf(code)]);
    const longest = (key: string) => {
      const words = (texts.get(`suggestion.${key}`) ?? "").split(", ");
      expect(words.length).toBeGreaterThanOrEqual(12);
      return words.sort((a, b) => b.length - a.length)[0];
    };
    const name = (texts.get("suggestion.name") ?? "")
      .replace("{{adjective}}", longest("adjectives"))
      .replace("{{noun}}", longest("nouns"));
    // With room for the number that is added to one that is taken.
    expect([...name].length, name).toBeLessThanOrEqual(20);
    expect(name).not.toMatch(/\p{Cc}|\p{Bidi_Control}/u);
  });

  test.skipIf(code === "en")("leaves no sentence in English", () => {
    const isSentence = (text: string) =>
      text.replace(/{{.*?}}/g, "").split(/\p{L}{2,}/u).length > 4;
    const same = [...textsOf(code)].filter(([key, text]) => text === english.get(key));
    expect(same.filter(([, text]) => isSentence(text))).toEqual([]);
    expect(same.length / english.size).toBeLessThan(0.2);
  });
});

// tsc refuses a key that the English lacks.
test("the code uses every key", () => {
  const page = readAll("web/src", /\.tsx?$/) + read("web/index.html") + read("web/admin.html");
  const server = readAll("src", /\.[ch]pp$/);
  const words = new Set((page + server).match(/\w+/g));
  const patterns = [...page.matchAll(/`((?:\w+\.)+\w*\${.+?}[\w.]*)`/g)].map(
    ([, template]) =>
      new RegExp(`^${template.replace(/\./g, "\\.").replace(/\${.+?}/g, "([\\w.]+)")}$`),
  );
  // What fills a template must itself be named somewhere, in whole or in its parts.
  const isNamed = (part: string) =>
    /^\d+$/.test(part) || words.has(part) || part.split("_").every((one) => words.has(one));
  const isUsed = (key: string) =>
    page.includes(`"${key.replace(/\.\d+$/, "")}"`) ||
    // The server words link previews.
    (key.startsWith("site.preview.") && server.includes(`"${key}"`)) ||
    page.includes(`{{${key}}}`) ||
    (key.endsWith("_many") && page.includes(`"${key.slice(0, -"_many".length)}"`)) ||
    patterns.some((pattern) => key.match(pattern)?.slice(1).join(".").split(".").every(isNamed));
  expect(stems.filter((key) => !isUsed(key))).toEqual([]);
});

test("every refusal of the server's has a text", () => {
  const thrown = [...readAll("src/server", /\.[ch]pp$/).matchAll(/[({][45]\d\d,\s+"(\w+)"/g)];
  const keys = new Set(thrown.map(([, key]) => key));
  keys.delete("not_found");
  expect(keys.size).toBeGreaterThan(40);
  expect([...keys].filter((key) => !english.has(`refusal.${key}`))).toEqual([]);
});

test("no two settings have the same name", () => {
  const names = [...english].filter(([key]) => key.startsWith("admin.settings.names."));
  expect(new Set(names.map(([, name]) => name)).size).toBe(names.length);
});

test.each([
  [["pt-BR"], "pt", "pt-BR"],
  [["zh-TW"], "zh-Hant", "zh-TW"],
  [["zh-HK", "zh"], "zh-Hant", "zh-HK"],
  [["zh-Hans-HK"], "zh", "zh-Hans-HK"],
  [["zh"], "zh", "zh"],
  [["tl-PH"], "fil", "fil-PH"],
  [["eu", "en_US", "es-419", "en"], "es", "es-419"],
  [["constructor", "eu"], "en", "en"],
])("a browser that prefers %j gets %s", (wishes, language, tag) => {
  expect(chooseLocale("auto", wishes)).toEqual({ language, tag });
});

test("the picker overrides the browser, but keeps its region", () => {
  expect(chooseLocale("de", ["fr", "de-CH"])).toEqual({ language: "de", tag: "de-CH" });
  expect(chooseLocale("ja", ["fr"])).toEqual({ language: "ja", tag: "ja" });
});
