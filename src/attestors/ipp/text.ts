/** Turns a text into a document of the very pages that the gate counted. */
import { COLUMNS, paginate, ROWS } from "../../lib/pages.ts";
import type { Printer } from "./printer.ts";

/** In points. The text is centred, and small enough to fit either paper whichever is in the tray. */
const PAPERS = { a4: [595.28, 841.89], letter: [612, 792] } as const;
const FONT_SIZE = 11;
const CHARACTER_WIDTH = 0.6 * FONT_SIZE;
const LINE_HEIGHT = 12.5;

export interface Content {
  readonly format: string;
  readonly bytes: Buffer;
}

export const takes = ({ formats }: Printer, format: string): boolean => formats?.has(format) ?? true;

const plain = (pages: string[][]): Content => ({
  format: "text/plain",
  bytes: Buffer.from(pages.map((lines) => `${lines.join("\r\n")}\r\n`).join("\f")),
});

/** Undefined if the printer takes neither PDF nor plain text. */
export async function layOut(text: string, printer: Printer): Promise<Content | undefined> {
  const pages = paginate(text);
  const takesPlain = takes(printer, "text/plain");
  if (!takes(printer, "application/pdf")) return takesPlain ? plain(pages) : undefined;

  const { PDFDocument, StandardFonts } = await import("@cantoo/pdf-lib");
  const pdf = await PDFDocument.create({ updateMetadata: false });
  const font = await pdf.embedFont(StandardFonts.Courier);
  const known = new Set(font.getCharacterSet());
  const encodable = (line: string) =>
    line.replace(/[^ -~]/gu, (character) => (known.has(character.codePointAt(0) ?? 0) ? character : "?"));
  if (takesPlain && pages.flat().some((line) => encodable(line) !== line)) return plain(pages);

  const [width, height] = PAPERS[printer.paper];
  const x = (width - COLUMNS * CHARACTER_WIDTH) / 2;
  const y = (height + ROWS * LINE_HEIGHT) / 2 - FONT_SIZE;
  for (const lines of pages) {
    const style = { x, y, font, size: FONT_SIZE, lineHeight: LINE_HEIGHT };
    pdf.addPage([width, height]).drawText(lines.map(encodable).join("\n"), style);
  }
  // Object streams need PDF 1.5, which older printers lack.
  return { format: "application/pdf", bytes: Buffer.from(await pdf.save({ useObjectStreams: false })) };
}
