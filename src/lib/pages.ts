/** How a text falls on paper. The gate counts the very pages that a printer is given. */
export const COLUMNS = 72;
export const ROWS = 54;

const LINE = new RegExp(`.{1,${COLUMNS}}(?: |$)|.{${COLUMNS}}`, "gu");

/** No control character is left, since a printer may take one for a new page or for a command. */
export function paginate(text: string): string[][] {
  const lines = text
    .normalize()
    .trimEnd()
    .split(/\r\n?|[\n\f\v\u2028\u2029]/)
    .map((line) => line.replaceAll("\t", "    ").replace(/[\p{Cc}\uFEFF]/gu, ""))
    .flatMap((line) => line.match(LINE)?.map((part) => part.trimEnd()) ?? "");
  return Array.from({ length: Math.ceil(lines.length / ROWS) }, (_, page) =>
    lines.slice(page * ROWS, (page + 1) * ROWS),
  );
}
