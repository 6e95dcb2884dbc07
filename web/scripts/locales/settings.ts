// Compares the English names and help of the settings with the server's table of them.
import type { FlatTexts } from "./files";

const NAME = "admin.settings.names.";
const HELP = "admin.settings.help.";

/** `reference` is the text of docs/configuration.md, which `coil config docs` writes. */
export function settingProblems(reference: string, english: FlatTexts): string[] {
  const rows = [...reference.matchAll(/^\| `([\w.]+)` \|.* \| ([^|]+) \|$/gm)];
  const helps = new Map(rows.map(([, key, help]) => [key, help]));
  const problems: string[] = [];
  for (const [key, help] of helps) {
    if (!english.has(NAME + key)) problems.push(`${NAME}${key} is missing`);
    if (!english.has(HELP + key)) problems.push(`${HELP}${key} is missing: "${help}"`);
    else if (english.get(HELP + key) !== help) problems.push(`${HELP}${key} should be: "${help}"`);
  }
  for (const key of english.keys()) {
    const prefix = [NAME, HELP].find((start) => key.startsWith(start));
    if (prefix && !helps.has(key.slice(prefix.length))) problems.push(`${key} names no setting`);
  }
  return problems;
}
