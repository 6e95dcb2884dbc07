// Looks features up in MDN's browser compatibility data.
import { createRequire } from "node:module";
import type { BrowserName, Identifier } from "@mdn/browser-compat-data";
import { BROWSERS, OPTIONAL } from "./browsers";

// Node 18 has no stable way to import JSON.
const data: Identifier = createRequire(import.meta.url)("@mdn/browser-compat-data");

const OLDEST: [BrowserName, string][] = [
  ["chrome", BROWSERS.Chrome],
  ["chrome_android", BROWSERS.Chrome],
  ["firefox", BROWSERS.Firefox],
  ["firefox_android", BROWSERS.Firefox],
  ["safari", BROWSERS.Safari],
  ["safari_ios", BROWSERS.Safari],
];

/** A use of a feature. */
export interface Use {
  /** MDN's name for it, such as "css.selectors.has". */
  feature: string;
  place: string;
  /** The vendor prefixes with which it is written too. */
  prefixes?: string[];
}

export function find(feature: string): Identifier | undefined {
  return feature
    .split(".")
    .reduce<Identifier | undefined>(
      (node, key) => (node && Object.hasOwn(node, key) ? node[key] : undefined),
      data,
    );
}

/** The features below this one, at any depth. */
export function featuresUnder(parent: string): string[] {
  return Object.keys(find(parent) ?? {})
    .filter((key) => key !== "__compat")
    .flatMap((key) => [`${parent}.${key}`, ...featuresUnder(`${parent}.${key}`)]);
}

function hasBy(version: string | false | undefined, oldest: string): boolean {
  if (!version || version === "preview") return false;
  return version.replace("≤", "").localeCompare(oldest, "en", { numeric: true }) <= 0;
}

/** The listed browsers that lack it. None if MDN does not know it. */
export function lacking(feature: string, prefixes: string[] = []): string[] {
  const support = find(feature)?.__compat?.support;
  if (!support) return [];
  const has = ([browser, oldest]: [BrowserName, string]): boolean =>
    [support[browser] ?? []].flat().some((one) => {
      const usable = !one.flags && !one.alternative_name;
      const written = !one.prefix || prefixes.includes(one.prefix);
      const kept = !hasBy(one.version_removed, oldest);
      return usable && written && kept && hasBy(one.version_added, oldest);
    });
  return OLDEST.filter((browser) => !has(browser)).map((browser) => browser.join(" "));
}

/** A line for each use that a listed browser lacks, and that is not optional. */
export function describeUnsupported(uses: Use[]): string[] {
  const lines = uses.flatMap(({ feature, place, prefixes }) => {
    const optional = Object.keys(OPTIONAL).some((one) => `${feature}.`.startsWith(`${one}.`));
    const browsers = optional ? [] : lacking(feature, prefixes);
    return browsers.length > 0 ? `${place}: ${feature} is not in ${browsers.join(", ")}` : [];
  });
  return [...new Set(lines)];
}
