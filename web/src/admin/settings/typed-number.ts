// Numbers in a form's fields, as people of one language write them.

function separatorsOf(language: string): Record<"group" | "decimal", string> {
  const parts = new Intl.NumberFormat(language).formatToParts(1234567.5);
  const find = (wanted: string): string => parts.find(({ type }) => type === wanted)?.value ?? "";
  return { group: find("group"), decimal: find("decimal") };
}

/** Unicode has the digits of each script in a run from 0 to 9. */
function asciiDigit(digit: string): string {
  const point = digit.codePointAt(0) as number;
  let before = 0;
  while (/\p{Nd}/u.test(String.fromCodePoint(point - before - 1))) before++;
  return `${before % 10}`;
}

/** Groups of three digits, or of two before the last as in India, and then perhaps a fraction. */
const GROUPED = /^[1-9]\d{0,2}([.,])(?:\d{2,3}\1)*\d{3}(?:(?!\1)[.,]\d*)?$/;

/**
 * The text that the server reads. A comma or a point starts the fraction, unless it stands between
 * groups of digits and either the language groups with it or the number must be whole.
 */
export function readTypedNumber(typed: string, language: string, whole: boolean): string {
  const text = typed
    .normalize("NFKC")
    .replace(/\p{Nd}/gu, asciiDigit)
    .replace(/[\s'’٬]/g, "")
    .replace(/[٫。]/g, ".");
  const mark = text.match(GROUPED)?.[1];
  const groups = mark && (whole || mark === separatorsOf(language).group);
  return (groups ? text.split(mark).join("") : text).replace(",", ".");
}

/** The server's text as a field shows it, such that readTypedNumber gives it back. */
export function writeTypedNumber(text: string, language: string): string {
  return separatorsOf(language).decimal === "," ? text.replace(".", ",") : text;
}
