/** `export` and `import`. Files pass through as streams, and reports go beside them, never into them. */
import { once } from "node:events";
import { createReadStream, createWriteStream } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { readPhrases } from "../config/bundled.ts";
import type { Counts, ExportEnd, ImportReport, LeftOut } from "../features/history/index.ts";
import { messageOf } from "../lib/errors.ts";
import { createTranslator } from "../model/phrases.ts";
import { answerOf, type Flags, sendRequest } from "./client.ts";

interface ExportFlags extends Flags {
  readonly csv?: boolean;
  readonly imported?: boolean;
  readonly separator?: string;
  readonly output?: string;
}

/** Ample for the closing line. */
const TAIL_BYTES = 4096;

const { say, word } = createTranslator(readPhrases("en"));

const counted = (key: string, { entries, receipts, beliefs }: Counts) =>
  say(`panel.transfer.${key}`, { entries, receipts, beliefs });

function listed(key: string, left: LeftOut): string[] {
  const items = Object.entries(left)
    .filter(([, count]) => count > 0)
    .map(([what, count]) => `${String(count).padStart(9)}  ${word("panel.transfer.left_out", what)}`);
  return items.length > 0 ? [`${say(`panel.transfer.${key}`)}:`, ...items] : [];
}

export async function exportTo(flags: ExportFlags): Promise<void> {
  const { csv, imported, separator, output, json } = flags;
  if ((imported || separator) && !csv) throw new Error("--imported and --separator go with --csv.");
  const query = new URLSearchParams({
    ...(imported && { imported: "true" }),
    ...(separator && { separator }),
  });
  const response = await sendRequest(flags, csv ? `receipts.csv?${query}` : "export");
  if (response.statusCode !== 200) {
    await answerOf(flags, response);
    throw new Error(`No hub answers at ${flags.url} (HTTP ${response.statusCode}).`);
  }
  let tail = Buffer.alloc(0);
  async function* chunks() {
    for await (const chunk of response) {
      tail = Buffer.concat([tail, chunk]).subarray(-TAIL_BYTES);
      yield chunk;
    }
  }

  // An earlier export of that name is replaced only by a whole one.
  const partial = `${output}.partial`;
  try {
    await pipeline(chunks, output ? createWriteStream(partial, { mode: 0o600 }) : process.stdout);
    if (output) await rename(partial, output);
  } catch (error) {
    if (output) await rm(partial, { force: true });
    throw new Error(`The export was not finished: ${messageOf(error)}.`);
  }
  if (csv) return;

  const end: ExportEnd = JSON.parse(String(tail).trimEnd().split("\n").at(-1) ?? "");
  const report = [counted("exported", end), ...listed("left_out_title", end.left_out)];
  (output ? console.log : console.error)(json ? JSON.stringify(end, null, 2) : report.join("\n"));
}

export async function importFrom(file: string, flags: Flags): Promise<void> {
  const body = createReadStream(file);
  await once(body, "readable").catch((error) => {
    throw new Error(`${file} cannot be read: ${messageOf(error)}.`);
  });
  const report = await answerOf<ImportReport>(flags, await sendRequest(flags, "import", body)).finally(() =>
    body.destroy(),
  );
  const lines = [
    counted("added", report.added),
    counted("known", report.known),
    ...listed("left_out_title", report.left_out),
    ...listed("not_exported", report.not_exported),
  ];
  console.log(flags.json ? JSON.stringify(report, null, 2) : lines.join("\n"));
}
