/** What a printer says of itself. */
import { own, type Params } from "../../lib/json.ts";
import type { Value } from "../../model/device.ts";
import { attributeValues, countAttribute, reasonsOf, textAttribute, tidy } from "./attributes.ts";
import { type Client, isSuccess, troubleOf } from "./client.ts";
import type { Attributes } from "./codec.ts";
import { SUPPLY_ATTRIBUTES, suppliesOf } from "./supplies.ts";

const REQUESTED = [
  "printer-uuid",
  "printer-dns-sd-name",
  "printer-info",
  "printer-make-and-model",
  "printer-name",
  "printer-state",
  "printer-state-reasons",
  "printer-is-accepting-jobs",
  "document-format-supported",
  "copies-supported",
  "media-default",
  ...SUPPLY_ATTRIBUTES,
];

const STATES = { idle: "idle", processing: "printing", stopped: "stopped" };

export interface Printer {
  readonly claim: string;
  readonly name: string;
  readonly model: string;
  /** Each MIME type, with the printer's spelling of it. Undefined if it lists none. */
  readonly formats: ReadonlyMap<string, string> | undefined;
  readonly maxCopies: number;
  readonly paper: "a4" | "letter";
  readonly status: Value;
}

/** Out of the box `printer-name` is a host name or a path, and `printer-info` often only repeats it. */
function nameOf(attributes: Attributes, model: string): string {
  const [announced, info = "", queue] = ["dns-sd-name", "info", "name"].map((key) =>
    textAttribute(attributes, `printer-${key}`),
  );
  const isHostName = info === queue && !info.includes(" ") && /[\d/.]/.test(info);
  return announced || (!isHostName && info) || model || queue || "Printer";
}

function formatsOf(attributes: Attributes): Printer["formats"] {
  const formats = new Map<string, string>();
  for (const value of attributeValues(attributes, "document-format-supported")) {
    const spelling = tidy(value, 127);
    const type = /^([\w.+-]+\/[\w.+-]+) ?(;[ -~]*)?$/.exec(spelling)?.[1]?.toLowerCase();
    if (!type || type === "application/octet-stream") continue;
    if (!formats.has(type) || /charset="?utf-8/i.test(spelling)) formats.set(type, spelling);
  }
  return formats.size > 0 ? formats : undefined;
}

/** Undefined unless it shows a state, as every printer must. */
export function printerOf(attributes: Attributes): Printer | undefined {
  const state = own(STATES, textAttribute(attributes, "printer-state"));
  if (!state) return undefined;
  const model = textAttribute(attributes, "printer-make-and-model");
  const uuid = textAttribute(attributes, "printer-uuid").toLowerCase();
  return {
    claim: uuid.replace(/^(urn:)?(uuid:)? ?([0-]+$)?/, ""),
    name: nameOf(attributes, model),
    model,
    formats: formatsOf(attributes),
    maxCopies: countAttribute(attributeValues(attributes, "copies-supported").at(-1)) || 1,
    paper: /^na_(letter|legal)|^na-letter/.test(textAttribute(attributes, "media-default")) ? "letter" : "a4",
    status: {
      state,
      state_reasons: reasonsOf(attributes, "printer-state-reasons"),
      accepting_jobs: attributes["printer-is-accepting-jobs"] !== false,
      supplies: suppliesOf(attributes),
    },
  };
}

export async function readPrinter(client: Client): Promise<Printer> {
  const attributes = { "requested-attributes": REQUESTED };
  const reply = await client.read({ operation: "Get-Printer-Attributes", attributes });
  if (!isSuccess(reply)) throw new Error(troubleOf(reply));
  const printer = printerOf(reply.printer);
  if (!printer) throw new Error("its reply describes no printer");
  return printer;
}

export const printerTraits = ({ formats, maxCopies }: Printer): Params => ({
  ...(formats && { document_formats: [...formats.keys()] }),
  max_copies: maxCopies,
  jobs: [],
});
