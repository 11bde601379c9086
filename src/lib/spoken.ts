const MAX_NAME = 60;

/** Text that someone else wrote, as one short line that no speech engine takes for markup. */
export function asSpoken(text: string, max = MAX_NAME): string {
  const plain = text
    .slice(0, 4 * max)
    .replace(/[\p{C}\s<>{}[\]*_`#|\\]+/gu, " ")
    .trim();
  return plain.length > max ? `${[...plain].slice(0, max).join("").trim()}…` : plain;
}

/** What ends a sentence, what stands between two, and what between two clauses. */
function punctuationOf(locale: string) {
  if (/^zh\b/i.test(locale)) return { stop: "。", gap: "", semicolon: "；" };
  return { stop: ".", gap: " ", semicolon: /^fr\b/i.test(locale) ? " ; " : "; " };
}

/** Whole sentences, from pieces that may lack their capital and their stop. */
export function asSentences(locale: string, ...pieces: (string | false | undefined)[]): string {
  const { stop, gap } = punctuationOf(locale);
  const whole = (piece: string) =>
    piece.replace(/^[¿¡]?./u, (first) => first.toUpperCase()) +
    (/[.?!…。？！](["”“]|\s?»)?$/.test(piece) ? "" : stop);
  return pieces.flatMap((piece) => (piece ? whole(piece) : [])).join(gap);
}

export const asClauses = (locale: string, clauses: readonly string[]): string =>
  clauses.join(punctuationOf(locale).semicolon);
