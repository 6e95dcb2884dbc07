// The build's check of the page against the list of browsers, and the docs that repeat the list.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import ts from "typescript";
import { expect, onTestFinished, test } from "vitest";
import { BROWSERS, OPTIONAL } from "../../scripts/browser-support/browsers";
import {
  describeUnsupported,
  featuresUnder,
  lacking,
  type Use,
} from "../../scripts/browser-support/compat-data";
import { cssFeatures } from "../../scripts/browser-support/css-features";
import { scriptFeatures } from "../../scripts/browser-support/script-features";

const faults = (uses: Use[]) => describeUnsupported(uses).map((line) => line.split(" ")[1]);

test.each(["README.md", "docs/browsers.md"])("%s states the list", (file) => {
  const text = readFileSync(new URL(`../../../${file}`, import.meta.url), "utf8");
  const stated = text.match(/(Chrome|Firefox|Safari) \d+(\.\d+)?/g);
  expect(stated).toEqual(Object.entries(BROWSERS).map((browser) => browser.join(" ")));
});

test("a feature is excused only while some browser lacks it", () => {
  for (const feature of Object.keys(OPTIONAL)) {
    expect(
      [feature, ...featuresUnder(feature)].flatMap((one) => lacking(one)),
      feature,
    ).not.toEqual([]);
  }
});

test.each([
  ["a:has(b) { height: 1dvh; color: color-mix(in srgb, red, blue) }", []],
  ["a { -webkit-backdrop-filter: none; backdrop-filter: none }", []],
  ["a { backdrop-filter: blur(1px) }", ["css.properties.backdrop-filter"]],
  [
    "a { field-sizing: content }",
    ["css.properties.field-sizing", "css.properties.field-sizing.content"],
  ],
  ["a { --ink: light-dark(red, blue) }", ["css.types.color.light-dark"]],
  ["a { width: 1rcap }", ["css.types.length.rcap"]],
  ["a:popover-open { color: red }", ["css.selectors.popover-open"]],
  ["@starting-style { a { color: red } }", ["css.at-rules.starting-style"]],
  ["@media (scripting: none) { a { color: red } }", ["css.at-rules.media.scripting"]],
])("the style %s", (css, expected) => {
  expect(faults(cssFeatures(css, "test.css"))).toEqual(expected);
});

test("scripts are judged by the types of their names", { timeout: 120_000 }, () => {
  const folder = mkdtempSync(join(tmpdir(), "coil-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "page.tsx");
  writeFileSync(
    file,
    `({ checkVisibility() {} }).checkVisibility();
    AbortSignal.timeout([1].at(0));
    document.querySelector("p")?.checkVisibility();
    AbortSignal.any([]);
    const { groupBy } = Object;
    requestIdleCallback(() => {});
    new Intl.Segmenter();
    new Set().union(new Set());
    <details name="one" popover="auto" />;`,
  );
  const options = { target: ts.ScriptTarget.ESNext, jsx: ts.JsxEmit.Preserve, types: [] };
  expect(faults(scriptFeatures([file], options))).toEqual([
    "api.Element.checkVisibility",
    "api.AbortSignal.any_static",
    "javascript.builtins.Object.groupBy",
    "api.Window.requestIdleCallback",
    "javascript.builtins.Intl.Segmenter",
    "javascript.builtins.Set.union",
    "html.elements.details.name",
    "html.global_attributes.popover",
  ]);
});
