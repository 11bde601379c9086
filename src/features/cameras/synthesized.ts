/** Generated text and images, kept for a while to be printed or shown. Nothing that judges or believes reads them (P1). */

import { hash } from "node:crypto";
import { z } from "zod";
import { oneAtATime } from "../../lib/waiting.ts";
import { type Documents, KEPT_MS, MAX_PICTURE_BYTES, refuseDocument } from "../../links/documents.ts";
import { Refusal } from "../../model/refusal.ts";
import { isAdult, type Requester } from "../../model/roles.ts";
import type { Inferred } from "../../model/schemas.ts";
import type { Pictures } from "./pictures.ts";

/** As much as a printer takes. */
const MAX_TEXT = 50_000;
/** How many generated items one requester may keep. */
const MOST_EACH = 16;
const MAX_BYTES_EACH = 3 * MAX_PICTURE_BYTES;
const TEXT = "text/plain";

export type GeneratedContent =
  { readonly text: string } | { readonly bytes: Uint8Array; readonly type: string };

export const synthesizedSchema = z.object({
  id: z.string(),
  digest: z.string(),
  provenance: z.literal("synthesized"),
  /** The name of whoever handed it in, or the id of the entity that it was fetched from. */
  author: z.string(),
  type: z.string(),
  size: z.int(),
  at: z.string(),
  params: z.record(z.string(), z.unknown()).describe("What the print command takes."),
});
type Synthesized = Inferred<typeof synthesizedSchema>;

interface Kept {
  readonly item: Synthesized;
  readonly by: string;
  readonly document: string;
  readonly until: number;
}

function contentOf(given: GeneratedContent): { type: string; bytes: Buffer; text?: string } {
  if ("text" in given) {
    if (given.text.trim() === "") throw new Refusal("bad_request", "the text is blank");
    if (given.text.length > MAX_TEXT)
      throw new Refusal("too_large", `the text is over ${MAX_TEXT} characters`);
    return { type: TEXT, bytes: Buffer.from(given.text), text: given.text };
  }
  if (given.bytes.length > MAX_PICTURE_BYTES)
    throw new Refusal("too_large", `it is over ${MAX_PICTURE_BYTES} bytes`);
  const type = (given.type.split(";")[0] ?? "").trim().toLowerCase();
  if (type === TEXT) return contentOf({ text: new TextDecoder().decode(given.bytes) });
  // No format that can hold a script is ever served.
  if (type !== "image/jpeg" && type !== "image/png")
    throw new Refusal("bad_request", "the type must be text/plain, image/jpeg or image/png");
  return { type, bytes: Buffer.from(given.bytes) };
}

export function createSynthesizedStore(pictures: Pictures, documents: Documents) {
  const items = new Map<string, Kept>();
  const inTurn = oneAtATime();

  function all(): Kept[] {
    for (const [id, { until }] of items) if (until <= performance.now()) items.delete(id);
    return [...items.values()];
  }
  const readBy = (who: Requester) => all().filter(({ by }) => by === who.id || isAdult(who));

  async function put(who: Requester, author: string, given: GeneratedContent): Promise<Synthesized> {
    if (who.role === "guest") throw new Refusal("forbidden", "a guest hands nothing in");
    const { type, bytes, text } = contentOf(given);
    const id = hash("sha256", JSON.stringify([who.id, author, type, hash("sha256", bytes)])).slice(0, 32);
    const others = all().filter(({ by, item }) => by === who.id && item.id !== id);
    const total = others.reduce((sum, { item }) => sum + item.size, bytes.length);
    if (others.length >= MOST_EACH || total > MAX_BYTES_EACH)
      throw new Refusal("queue_full", `${who.name} has handed in too much: try again in a few minutes`);

    pictures.pay(who);
    const until = performance.now() + KEPT_MS;
    const upload = await documents.add(bytes, type).catch(refuseDocument);
    const params = text === undefined ? upload : { text };
    const item = { id, ...pictures.synthesize(who, author, { type, bytes }), params };
    items.set(id, { item, by: who.id, document: upload.document, until });
    return item;
  }

  /** Items are added one at a time, so that two cannot both pass the check for free space. */
  const keep = (who: Requester, author: string, given: GeneratedContent) =>
    inTurn(() => put(who, author, given));

  return {
    handIn: (who: Requester, given: GeneratedContent) => keep(who, who.name, given),
    /** From an image entity; or with `media`, the id of its result, from an AI task. */
    takeFrom: async (who: Requester, entity: string, media?: string) =>
      keep(who, entity, await pictures.fetch(who, entity, media)),
    /** As with receipts, adults see all items, and everyone else only their own. */
    list: (who: Requester): Synthesized[] => readBy(who).map(({ item }) => item),
    show(who: Requester, id: string): Synthesized & { bytes: Buffer } {
      const kept = readBy(who).find(({ item }) => item.id === id);
      const stored = kept && documents.get(kept.document);
      if (!kept || !stored) throw new Refusal("not_found", `there is nothing "${id}" that you can see`);
      return { ...kept.item, bytes: stored.bytes };
    },
  };
}
