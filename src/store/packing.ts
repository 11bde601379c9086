/** Compresses large notes, and finished receipts. Those take a third of their size, with a dictionary of what all share. */

import { deflateRawSync, deflateSync, inflateRawSync, inflateSync } from "node:zlib";
import type { Json } from "../lib/json.ts";
import { withAttention } from "../model/attention.ts";
import type { StoredReceipt } from "../model/receipt.ts";

/** Never change this dictionary: stored receipts cannot be decompressed with any other. */
const dictionary = Buffer.from(
  '"state":"failed""state":"uncertain""state":"refused""detail":"controller""brightness":"turn_off"' +
    '{"receipt":{"id":"","device":"light.","name":"","command":"turn_on","params":{},"requested_by":"",' +
    '"requester_id":"","state":"verified","final":true,"revision":1,"reason":null,"attempts":1,"message":"",' +
    '"evidence":{"grade":"device","source":"","value":{"state":"off"},"at":"","provenance":"attested"},' +
    '"history":[{"state":"requested","at":"Z"},{"state":"admitted","at":"Z"},{"state":"started","at":"Z"},' +
    '{"state":"completed","at":"Z"},{"state":"verified","at":"Z"}]},"opened":,"head":,"fingerprint":"',
);

/** Setting zlib up takes longer than its work here, unless its tables are small. */
const OPTIONS = { dictionary, windowBits: 11, memLevel: 4, chunkSize: 1024 };

export type Packed = string | Buffer;

export function pack(stored: StoredReceipt): Packed {
  const text = JSON.stringify(stored);
  return stored.receipt.final ? deflateRawSync(text, OPTIONS) : text;
}

/** `attention` follows from the outcome, so it is worked out on reading, whenever the receipt was stored. */
export function parseReceipt(text: string): StoredReceipt {
  const stored: StoredReceipt = JSON.parse(text);
  return { ...stored, receipt: withAttention(stored.receipt) };
}

export const unpack = (packed: Packed): StoredReceipt =>
  parseReceipt(typeof packed === "string" ? packed : String(inflateRawSync(packed, OPTIONS)));

/** A note that is longer is mostly one record for each device, and is written anew in every batch. */
const PLAIN_NOTE_BYTES = 2000;

export function packNote(value: unknown): Packed {
  const text = JSON.stringify(value);
  return text.length > PLAIN_NOTE_BYTES ? deflateSync(text) : text;
}

export const unpackNote = (packed: Packed): Json =>
  JSON.parse(typeof packed === "string" ? packed : String(inflateSync(packed)));
