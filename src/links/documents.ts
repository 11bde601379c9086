/** Uploads that wait to be printed or shown. They are kept in memory only, and only while they could still be sent. */

import { createHash } from "node:crypto";
import { Failure } from "../lib/errors.ts";
import { getOrInsert } from "../lib/maps.ts";
import { Refusal } from "../model/refusal.ts";
import { countPages } from "./pdf-pages.ts";

const MB = 2 ** 20;
export const KEPT_MS = 10 * 60_000;
export const MAX_DOCUMENT_BYTES = 20 * MB;
export const MAX_PICTURE_BYTES = 5 * MB;
const MAX_TOTAL_BYTES = 48 * MB;
export const MOST_DOCUMENTS = 64;

const MIME_TYPE = /^[a-z0-9][\w.+-]{0,62}\/[a-z0-9][\w.+-]{0,62}$/;

/** A file must start with its format's signature, or a printer that detects formats would obey what precedes it. */
const SIGNATURES = new Map([
  ["application/pdf", Buffer.from("%PDF-")],
  ["image/jpeg", Buffer.from("ffd8ff", "hex")],
  ["image/png", Buffer.from("89504e470d0a1a0a", "hex")],
]);

function beginsAs(bytes: Buffer, format: string): boolean {
  const signature = SIGNATURES.get(format);
  return !signature || bytes.subarray(0, signature.length).equals(signature);
}

export const imageTypeOf = (bytes: Buffer) =>
  ["image/jpeg", "image/png"].find((type) => beginsAs(bytes, type));

export class DocumentError extends Failure<"empty" | "too_large" | "no_room" | "wrong_format"> {}

/** For an API, which answers with a `Refusal`. */
export function refuseDocument(error: unknown): never {
  if (!(error instanceof DocumentError)) throw error;
  throw new Refusal(error.reason === "no_room" ? "queue_full" : "bad_request", error.message);
}

/** The parameters of an order to print it. */
export type Upload = {
  readonly document: string;
  readonly format: string;
  /** Absent where it cannot be told. */
  readonly pages?: number;
};

export type Stored = Upload & { readonly bytes: Buffer };

export type Documents = ReturnType<typeof createDocuments>;

interface Kept {
  readonly bytes: Buffer;
  readonly counted: Promise<Upload>;
  upload?: Upload;
  expiry?: NodeJS.Timeout;
}

function check(bytes: Buffer, format: string): void {
  if (bytes.length === 0) throw new DocumentError("empty", "the document is empty");
  if (bytes.length > MAX_DOCUMENT_BYTES)
    throw new DocumentError(
      "too_large",
      `the document is too large: the limit is ${MAX_DOCUMENT_BYTES / MB} MB`,
    );
  if (!MIME_TYPE.test(format))
    throw new DocumentError("wrong_format", "the format is not a MIME type, such as application/pdf");
  if (!beginsAs(bytes, format)) throw new DocumentError("wrong_format", `the document is not ${format}`);
}

async function uploadOf(document: string, bytes: Buffer, format: string): Promise<Upload> {
  const isImage = format === "image/jpeg" || format === "image/png";
  const pages = format === "application/pdf" ? await countPages(bytes) : Number(isImage);
  return { document, format, ...(pages ? { pages } : {}) };
}

export function createDocuments() {
  const documents = new Map<string, Kept>();

  function keep(id: string, bytes: Buffer, format: string): Kept {
    const total = [...documents.values()].reduce((sum, kept) => sum + kept.bytes.length, bytes.length);
    if (total > MAX_TOTAL_BYTES || documents.size >= MOST_DOCUMENTS)
      throw new DocumentError("no_room", "there is no room for another document: try again in a few minutes");
    return { bytes, counted: uploadOf(id, bytes, format) };
  }

  return {
    /** `given` is a MIME type, whose parameters are dropped. It rejects with a `DocumentError`. */
    async add(bytes: Buffer, given: string): Promise<Upload> {
      const format = (given.split(";")[0] ?? "").trim().toLowerCase();
      check(bytes, format);
      const id = createHash("sha256").update(`${format}\n`).update(bytes).digest("hex");
      const kept = getOrInsert(documents, id, () => keep(id, bytes, format));
      kept.upload = await kept.counted;
      clearTimeout(kept.expiry);
      kept.expiry = setTimeout(() => documents.delete(id), KEPT_MS).unref();
      return kept.upload;
    },
    get(id: string): Stored | undefined {
      const kept = documents.get(id);
      return kept?.upload && { ...kept.upload, bytes: kept.bytes };
    },
  };
}
