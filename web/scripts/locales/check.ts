// Lists the texts that each language lacks, and exits with 1 if there are any.
import { readFileSync } from "node:fs";
import { MODES } from "@wasm/constants";
import { LANGUAGES } from "../../src/i18n/languages";
import { flatten, missingKeys, readLocale } from "./files";
import { modeProblems } from "./modes";
import { settingProblems } from "./settings";

const english = flatten(readLocale("en"));
const reference = readFileSync(new URL("../../../docs/configuration.md", import.meta.url), "utf8");

for (const language of Object.keys(LANGUAGES).sort()) {
  const missing = missingKeys(language, flatten(readLocale(language)), english);
  const problems = missing.map((key) => `${key} is missing`);
  if (language === "en") {
    problems.push(...settingProblems(reference, english), ...modeProblems(MODES, english));
  }
  if (problems.length === 0) continue;
  console.error([`src/locales/${language}.json:`, ...problems].join("\n  "));
  process.exitCode = 1;
}
if (!process.exitCode) console.log("No language lacks a text.");
