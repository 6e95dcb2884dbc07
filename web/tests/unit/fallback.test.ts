// What the page shows where a translation, or a setting's text, is missing, and what the check lists.
import i18next, { t } from "i18next";
import { expect, test } from "vitest";
import { withFallback } from "../../scripts/locales/fallback";
import { flatten, missingKeys } from "../../scripts/locales/files";
import { modeProblems } from "../../scripts/locales/modes";
import { builtFile } from "../../scripts/locales/plugin";
import { settingProblems } from "../../scripts/locales/settings";
import { helpFor, nameOf, type Setting } from "../../src/admin/settings/setting";
import type { Language } from "../../src/i18n/languages";
import { i18nextOptions, mergeTexts, type Texts } from "../../src/i18n/options";

const ENGLISH = {
  action: { play: "Play", menu: "Menu" },
  round: { kills_one: "{{count}} kill", kills_other: "{{count}} kills" },
  skin: { swatches: ["Red", "Green"] },
  suggestion: { nouns: "Adder, Boa" },
};

/** Builds the language's file and loads it, as the build and the page do. */
async function load(language: Language, texts: object): Promise<void> {
  const file = JSON.stringify(withFallback(language, texts, ENGLISH));
  await i18next.init(i18nextOptions(language, JSON.parse(file)));
}

const kills = (...counts: number[]) => counts.map((count) => t("round.kills", { count }));

test("a missing or blank text is shown in English, beside the translated ones", async () => {
  await load("de", { action: { play: "Spielen", menu: " " }, skin: { swatches: ["Rot"] } });
  expect([t("action.play"), t("action.menu")]).toEqual(["Spielen", "Menu"]);
  expect([0, 1].map((nth) => t(`skin.swatches.${nth}` as "title"))).toEqual(["Rot", "Green"]);
});

test.each(["ru", "ja", "fr"] as const)("English in %s keeps English plurals", async (language) => {
  await load(language, {});
  expect(kills(0, 1, 21)).toEqual(["0 kills", "1 kill", "21 kills"]);
});

test("a missing plural form takes the language's general form before the English", async () => {
  await load("pl", { round: { kills_one: "jeden", kills_other: "inne" } });
  expect(kills(1, 3)).toEqual(["jeden", "inne"]);
});

test("English in a right-to-left language is isolated, except in suggested names", async () => {
  await load("ar", {});
  expect(t("action.play")).toBe("\u2066Play\u2069");
  expect(t("suggestion.nouns")).toBe("Adder, Boa");
});

test("a file carries only the English that its language needs", () => {
  const german = { ...ENGLISH, action: { play: "Spielen", menu: "Menü" } };
  expect(withFallback("de", german, ENGLISH)).toEqual(german);
  expect(withFallback("de", { ...german, action: { play: "Spielen" } }, ENGLISH)).toHaveProperty(
    "english",
    { "action.menu": "Menu" },
  );
});

test("the game's file has none of the console's texts, and the two fall back together", async () => {
  const english = { ...ENGLISH, admin: { title: "Console", next: "Next" } };
  const german = { action: { play: "Spielen" }, admin: { title: "Konsole" } };
  const [game, admin] = (["game", "admin"] as const).map(
    (part) => builtFile("de", part, german, english) as Texts,
  );
  expect(JSON.stringify(game)).not.toContain("admin");
  expect(JSON.stringify(admin)).not.toContain("action");
  await i18next.init(i18nextOptions("de", mergeTexts(game, admin)));
  expect([t("action.play"), t("action.menu")]).toEqual(["Spielen", "Menu"]);
  expect([t("admin.title"), t("admin.next")]).toEqual(["Konsole", "Next"]);
});

test("a setting with no text has a name from its key, and the server's help", async () => {
  await load("de", {});
  expect(nameOf("arena.wind_speed")).toBe("Wind speed");
  expect(nameOf("backup.tries")).toBe("Backup tries");
  expect(helpFor({ key: "arena.wind_speed", help: "How fast." } as Setting)).toBe("How fast.");
});

test("the check lists missing and blank texts, and missing plural forms", () => {
  const polish = flatten({ ...ENGLISH, action: { play: "" } });
  expect(missingKeys("pl", polish, flatten(ENGLISH)).sort()).toEqual([
    "action.menu",
    "action.play",
    "round.kills_few",
    "round.kills_many",
  ]);
});

test("the check lists settings whose English is missing, outdated or left over", () => {
  const reference = "| `port` | `80` | 0 to 9 | at once | The port. |\n| `wind` | | | | Wind. |";
  const settings = { names: { port: "Port", old: "Old" }, help: { port: "A port." } };
  expect(settingProblems(reference, flatten({ admin: { settings } }))).toEqual([
    'admin.settings.help.port should be: "The port."',
    "admin.settings.names.wind is missing",
    'admin.settings.help.wind is missing: "Wind."',
    "admin.settings.names.old names no setting",
  ]);
});

test("the check lists modes whose English is missing, outdated or left over", () => {
  const tag = { key: "tag", title: "Tag", about: "Run.", howToWin: "Last.", points: "" };
  const modes = { tag: { title: "Tag", about: "Walk.", points: "Tags" }, notices: { it: "It" } };
  expect(modeProblems([tag], flatten({ modes }))).toEqual([
    'modes.tag.about should be: "Run."',
    'modes.tag.how_to_win should be: "Last."',
    "modes.tag.points is in no mode",
  ]);
});
