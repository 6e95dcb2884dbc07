// Reads a CSV file by the rules of RFC 4180, and refuses one that breaks them.

/** Each record by the names in the first line. */
export function parseCsv(file: string, separator = ","): Record<string, string>[] {
  const text = file.replace(/^\uFEFF/, "");
  const field = new RegExp(
    `(?:"((?:[^"]|"")*)"|([^"${separator}\\r\\n]*))(${separator}|\\r\\n)`,
    "y",
  );
  const lines: string[][] = [[]];
  while (field.lastIndex < text.length) {
    const at = field.lastIndex;
    const match = field.exec(text);
    if (!match) throw new Error(`No CSV field at: ${text.slice(at, at + 40)}`);
    const [, quoted, plain, end] = match;
    lines[lines.length - 1].push(plain ?? quoted.replaceAll('""', '"'));
    if (end !== separator) lines.push([]);
  }
  const [names, ...records] = lines.slice(0, -1);
  return records.map((record) => {
    if (record.length !== names.length) throw new Error(`Not ${names.length} fields: ${record}`);
    return Object.fromEntries(names.map((name, nth) => [name, record[nth]]));
  });
}
