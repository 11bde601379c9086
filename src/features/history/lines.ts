/** JSON, one value a line, in both directions. Neither holds more than a slice in memory. */

import { Refusal } from "../../model/refusal.ts";
import { nestsDeeper } from "../../operations/requests.ts";
import type { FileSlices } from "./transfer/survey.ts";

export const MAX_LINE_BYTES = 4 * 1024 * 1024;
export const MAX_DEPTH = 64;
const NEWLINE = 0x0a;
const NUL = "\\u0000";
const AS_WRITTEN =
  "An import takes the .jsonl file as it was exported: no CSV, and not packed or reformatted";

const utf8 = new TextDecoder("utf-8", { fatal: true });

/** Escaped backslashes are matched too, so that what follows one is not taken for an escape. */
const withoutNul = (json: string) =>
  json.includes(NUL) ? json.replace(/\\\\|\\u0000/g, (found) => (found === NUL ? "\uFFFD" : found)) : json;

/** A device may have reported a NUL, which no import would take. */
export const writeLines = (values: readonly object[]): string =>
  values.map((value) => `${withoutNul(JSON.stringify(value))}\n`).join("");

function parse(bytes: Uint8Array, line: number, isEnded: boolean) {
  const refusal = (flaw: string) => new Refusal("bad_request", `line ${line}: ${flaw}`);
  let text: string | undefined;
  let data: unknown;
  try {
    text = utf8.decode(bytes).trim();
    if (!text) return [];
    data = JSON.parse(text);
  } catch {
    const flaw = text === undefined ? "it is not UTF-8 text" : "it is not one whole JSON value";
    if (line === 1) throw refusal(`${flaw}. ${AS_WRITTEN}`);
    throw refusal(isEnded ? flaw : "the file was cut in the middle of it");
  }
  if (withoutNul(text) !== text) throw refusal("it holds a NUL");
  if (nestsDeeper(data, MAX_DEPTH)) throw refusal(`it is nested over ${MAX_DEPTH} deep`);
  return [{ line, data }];
}

export async function* readLines(chunks: AsyncIterable<Buffer>): FileSlices {
  /** The line that has not ended yet. */
  let pieces: Buffer[] = [];
  let size = 0;
  let line = 1;

  function add(piece: Buffer): void {
    pieces.push(piece);
    size += piece.length;
    if (size > MAX_LINE_BYTES)
      throw new Refusal("too_large", `line ${line}: it is over ${MAX_LINE_BYTES} bytes`);
  }

  function end(isEnded: boolean) {
    const bytes = Buffer.concat(pieces);
    [pieces, size] = [[], 0];
    return parse(bytes, line++, isEnded);
  }

  for await (const chunk of chunks) {
    const slice = [];
    let from = 0;
    for (let to = chunk.indexOf(NEWLINE); to >= 0; to = chunk.indexOf(NEWLINE, from)) {
      add(chunk.subarray(from, to));
      slice.push(...end(true));
      from = to + 1;
    }
    add(chunk.subarray(from));
    yield slice;
  }
  yield end(false);
}
