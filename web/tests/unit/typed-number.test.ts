// Numbers as they are typed into the settings form.
import { expect, test } from "vitest";
import { readTypedNumber, writeTypedNumber } from "../../src/admin/settings/typed-number";
import { LANGUAGES } from "../../src/i18n/languages";

test.each([
  ["en", "0,5", false, "0.5"],
  ["de", "0,5", false, "0.5"],
  ["de", "0.5", false, "0.5"],
  ["de", "0.125", false, "0.125"],
  ["de", "1,125", false, "1.125"],
  ["de", "1.200,5", false, "1200.5"],
  ["en", "1,200", false, "1200"],
  ["en", "1.200", false, "1.200"],
  ["en", "1.200", true, "1200"],
  ["en", "1,5", true, "1.5"],
  ["fr", "10\u202f000", true, "10000"],
  ["hi", "10,00,000", true, "1000000"],
  ["ar", "٠٫٥", false, "0.5"],
  ["bn", "৭০", true, "70"],
  ["ja", "７０．５", false, "70.5"],
  ["en", "many", true, "many"],
])("in %s, %s (whole: %s) is sent as %s", (language, typed, whole, sent) => {
  expect(readTypedNumber(typed, language, whole)).toBe(sent);
});

test.each(Object.keys(LANGUAGES))(
  "in %s, what the form shows is read back the same",
  (language) => {
    for (const text of ["0.5", "1.125", "12.345", "100000"]) {
      expect(readTypedNumber(writeTypedNumber(text, language), language, false)).toBe(text);
    }
    expect(readTypedNumber((1e6).toLocaleString(language), language, true)).toBe("1000000");
  },
);
