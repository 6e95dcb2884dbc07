// A Vite plugin that builds two files from each language's one: the game's texts, and the texts
// that only the console needs. `de.json?url` gives the first, and `de.json?url&admin` the second.
import type { Plugin } from "vite";
import type { Language } from "../../src/i18n/languages";
import { withFallback } from "./fallback";
import { readLocale } from "./files";

type Part = "game" | "admin";

function partOf({ admin = {}, ...game }: { admin?: object }, part: Part): object {
  return part === "admin" ? { admin } : game;
}

export function builtFile(language: Language, part: Part, texts: object, english: object): object {
  return withFallback(language, partOf(texts, part), partOf(english, part));
}

export function localeFiles(): Plugin {
  return {
    name: "coil:locale-files",
    apply: "build",
    enforce: "pre",
    load(id: string): string | null {
      const match = id.match(/\/locales\/([\w-]+)\.json\?url(&admin)?$/);
      if (!match) return null;
      const [language, part] = [match[1] as Language, match[2] ? "admin" : "game"] as const;
      const texts = builtFile(language, part, readLocale(language), readLocale("en"));
      const name = part === "admin" ? `admin.${language}.json` : `${language}.json`;
      const asset = this.emitFile({ type: "asset", name, source: JSON.stringify(texts) });
      return `export default import.meta.ROLLUP_FILE_URL_${asset};`;
    },
  };
}
