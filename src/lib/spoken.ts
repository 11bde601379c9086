const MAX_NAME = 60;

/** Text that someone else wrote, as one short line that no speech engine takes for markup. */
export function asSpoken(text: string, max = MAX_NAME): string {
  const plain = text
    .slice(0, 4 * max)
    .replace(/[\p{C}\s<>{}[\]*_`#|\\]+/gu, " ")
    .trim();
  return plain.length > max ? `${[...plain].slice(0, max).join("").trim()}…` : plain;
}

/** Whole sentences, from pieces that may lack their capital and their stop. */
export const asSentences = (...pieces: (string | false | undefined)[]): string =>
  pieces
    .flatMap((piece) =>
      piece ? piece.charAt(0).toUpperCase() + piece.slice(1) + (/[.?!…]["”“]?$/.test(piece) ? "" : ".") : [],
    )
    .join(" ");
