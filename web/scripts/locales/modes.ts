// Compares the English texts of the modes with those in their C++ files.
import type { FlatTexts } from "./files";

type Mode = Record<"key" | "title" | "about" | "howToWin" | "points", string>;

export function modeProblems(modes: readonly Mode[], english: FlatTexts): string[] {
  const wanted = new Map(
    modes.flatMap(({ key, title, about, howToWin, points }) =>
      Object.entries({ title, about, how_to_win: howToWin, points })
        .filter(([, text]) => text)
        .map(([name, text]) => [`modes.${key}.${name}`, text] as [string, string]),
    ),
  );
  const outdated = [...wanted].filter(([key, text]) => english.get(key) !== text);
  const leftOver = [...english.keys()].filter(
    (key) => /^modes\.(?!notices\.)\w+\./.test(key) && !wanted.has(key),
  );
  return [
    ...outdated.map(([key, text]) => `${key} should be: "${text}"`),
    ...leftOver.map((key) => `${key} is in no mode`),
  ];
}
