/** The first reading of a file: all of it is checked, and nothing is written. */
import { z } from "zod";
import { explain } from "../../../model/explain.ts";
import type { Translator } from "../../../model/phrases.ts";
import { Refusal } from "../../../model/refusal.ts";
import {
  type BeliefTransfer,
  type ExportLine,
  FORMAT,
  type LineOf,
  lineSchema,
  noCounts,
  PLURAL,
  VERSION,
} from "./format.ts";
import { createPlaceIndex, MOST_ITEMS } from "./places.ts";

/** A file's lines in slices, each parsed from JSON and with its number. */
export type FileSlices = AsyncIterable<readonly { readonly line: number; readonly data: unknown }[]>;

const ORDER = { header: 0, entry: 1, receipt: 1, belief: 2, end: 3 };

function describe({ issues: [issue] }: z.ZodError, ...path: string[]): string {
  const key = z.core.toDotPath([...path, ...(issue?.path ?? [])]).slice(0, 200);
  return [key, issue?.message].filter(Boolean).join(": ");
}

function flawOfFirst(data: unknown): string | undefined {
  const { type, format, version } = Object(data);
  if (type !== "header" || format !== FORMAT) return "this is not how an export of Attest Hub begins";
  return Number.isInteger(version) && version > VERSION
    ? `the file has version ${version}, from a newer release; this one reads ${VERSION}`
    : undefined;
}

export type Survey = Awaited<ReturnType<typeof survey>>;

export async function survey(reading: FileSlices, beliefTransfer: BeliefTransfer, translator: Translator) {
  const placeIndex = createPlaceIndex();
  const counts = noCounts();
  let header: LineOf<"header"> | undefined;
  let last: ExportLine | undefined;
  let [lastLine, lastSeq] = [0, 0];

  function flawOfEntry(entry: LineOf<"entry">): string | undefined {
    if (entry.seq <= lastSeq) return `entry ${entry.seq} follows entry ${lastSeq}`;
    lastSeq = entry.seq;
    if (entry.parents.some((parent) => parent >= entry.seq)) return "an entry's parents must come before it";
    if (entry.kind === "imported" && entry.words) return "an entry of the kind imported has no words";
    try {
      // Throws on malformed words now, since "Why?" later reads them without checking.
      explain(entry, translator);
      return undefined;
    } catch {
      return `these are not the words of an entry of the kind ${entry.kind}`;
    }
  }

  function flawOf(line: ExportLine): string | undefined {
    if (last?.type === "end") return "the file goes on after its closing line";
    if (last && (line.type === "header" || ORDER[line.type] < ORDER[last.type]))
      return `a line of the type ${line.type} cannot follow one of the type ${last.type}`;
    switch (line.type) {
      case "header":
        return undefined;
      case "entry":
        return flawOfEntry(line);
      case "receipt": {
        const missing = [line.opened, line.head].find((seq) => !placeIndex.has(seq));
        return missing ? `the receipt rests on entry ${missing}, which does not come before it` : undefined;
      }
      case "belief": {
        const { error } = beliefTransfer.schema.safeParse(line.belief);
        return error && describe(error, "belief");
      }
      case "end": {
        const what = Object.values(PLURAL).find((one) => line[one] !== counts[one]);
        return what && `the closing line counts ${line[what]} ${what}, and the file has ${counts[what]}`;
      }
    }
  }

  function note(data: unknown): string | undefined {
    const { data: line, error } = lineSchema.safeParse(data);
    const flaw = (!last && flawOfFirst(data)) || (line ? flawOf(line) : describe(error));
    if (flaw || !line) return flaw;
    last = line;
    if (line.type === "header") header = line;
    else if (line.type !== "end") counts[PLURAL[line.type]]++;
    if (counts.entries + counts.beliefs > MOST_ITEMS)
      throw new Refusal("too_large", `an import takes ${MOST_ITEMS} entries and beliefs at most`);
    if (line.type === "entry") placeIndex.add(line.id, line.seq);
    if (line.type === "belief") placeIndex.add(line.id);
    return undefined;
  }

  for await (const slice of reading) {
    for (const { line, data } of slice) {
      const flaw = note(data);
      if (flaw) throw new Refusal("bad_request", `line ${line}: ${flaw}`);
      lastLine = line;
    }
  }
  if (!header) throw new Refusal("bad_request", "the file is empty");
  if (last?.type !== "end")
    throw new Refusal("bad_request", `the file was cut: it ends at line ${lastLine}, with no closing line`);
  return { header, end: last, places: placeIndex.places() };
}
