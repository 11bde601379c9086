/** The only way to a camera. The ledger gets digests and times, and never a pixel. */

import { z } from "zod";
import { digestOfPicture, fetchPicture } from "../../kernel/devices/frames.ts";
import type { Host } from "../../kernel/host.ts";
import { readableRoute } from "../../kernel/policy/visibility.ts";
import { createBuckets } from "../../lib/buckets.ts";
import { addTo } from "../../lib/maps.ts";
import type { Frame, Picture } from "../../model/ports.ts";
import { Refusal } from "../../model/refusal.ts";
import { isAdult, isPerson, type Requester } from "../../model/roles.ts";
import { type Inferred, texts } from "../../model/schemas.ts";
import type { Usage } from "../../model/usage.ts";

const FRAME_GAP_MS = 500;
/** The limit for each requester. Frames, fetched images and uploads all count. */
const PICTURES_PER_MINUTE = 30;
const MOST_AT_ONCE = 2;

/** `entry` is the ledger entry that attests the frames. */
export type Look = { readonly camera: string; readonly entry: number; readonly frames: readonly Frame[] };

/** What a model says of some frames. */
export const accountSchema = z.object({
  text: z.string(),
  provenance: z.literal("believed"),
  /** The camera counts as an untrusted source, since anyone can hold a sign up to it. */
  untrusted_sources: texts,
  /** Accounts of the same frames are one piece of evidence (P7). */
  root: texts.describe("The digests of the frames that it rests on."),
  model: z.string(),
});
export type Account = Inferred<typeof accountSchema>;

export type Pictures = ReturnType<typeof createPictures>;

export function createPictures({ clock, directory, journal, takeFrame }: Host) {
  const buckets = createBuckets(clock);
  const underWay = new Map<string, number>();

  const record = (
    who: Requester,
    kind: "seen" | "account" | "synthesized",
    data: object,
    parents: number[] = [],
  ) => journal.recordNow({ kind, actor: who.id, parents, words: { by: who.name, ...data } });

  function assertMaySee(who: Requester, id: string, kind: string): void {
    // Among people, only adults may see pictures. A program may only if the camera is on its device list.
    if (!isAdult(who) && (isPerson(who) || !who.devices?.includes(id)))
      throw new Refusal("forbidden", `${who.name} (${who.role}) may not see ${id}`);
    const route = readableRoute(directory, who, id);
    if (route.kind !== kind) throw new Refusal("bad_request", `${id} is not of the kind ${kind}`);
  }

  function pay({ id, name }: Requester, cost = 1): void {
    journal.assertWritable();
    if (!buckets.take([{ key: id, perMinute: PICTURES_PER_MINUTE, cost }]))
      throw new Refusal("over_budget", `${name} has used up its budget of pictures for now`);
  }

  /** Limits each requester's concurrent pictures, since they are large. */
  async function paidFor<T>(who: Requester, cost: number, work: () => Promise<T>): Promise<T> {
    if ((underWay.get(who.id) ?? 0) >= MOST_AT_ONCE)
      throw new Refusal("over_budget", `${who.name} is already waiting for ${MOST_AT_ONCE} pictures`);
    pay(who, cost);
    addTo(underWay, who.id, 1);
    return work().finally(() => addTo(underWay, who.id, -1));
  }

  return {
    pay,
    assertMayLook: (who: Requester, camera: string) => assertMaySee(who, camera, "camera"),

    /** Takes frames, and writes their digests and times to the ledger before anyone sees them. */
    async look(who: Requester, camera: string, count: number): Promise<Look> {
      assertMaySee(who, camera, "camera");
      const frames: Frame[] = [];
      await paidFor(who, count, async () => {
        while (frames.length < count) {
          if (frames.length > 0) await new Promise<void>((resolve) => clock.after(FRAME_GAP_MS, resolve));
          frames.push(await takeFrame(camera));
        }
      });
      const seen = frames.map(({ bytes, ...frame }) => ({ ...frame, size: bytes.length }));
      return { camera, frames, entry: record(who, "seen", { camera, frames: seen }) };
    },

    /** Whatever a model says of a look is a belief, and an untrusted one (P1, P6). */
    believe(
      who: Requester,
      { camera, entry, frames }: Look,
      { text, model, ...asked }: { question: string; text: string; model: string; usage: readonly Usage[] },
    ): Account {
      const root = [...new Set(frames.map(({ digest }) => digest))];
      const account: Account = { text, provenance: "believed", untrusted_sources: [camera], root, model };
      record(who, "account", { ...asked, ...account }, [entry]);
      return account;
    },

    /** An image entity's picture, or the `media` that an AI task made. Someone drew it, so it is not attested. */
    async fetch(who: Requester, id: string, media?: string): Promise<Picture> {
      assertMaySee(who, id, media === undefined ? "image" : "ai_task");
      return paidFor(who, 1, () => fetchPicture(directory, id, media));
    },

    /** Records who made it. The entry is the parent of no other, so no receipt or belief can rest on it (P1). */
    synthesize(who: Requester, author: string, { type, bytes }: Picture) {
      const made = {
        digest: digestOfPicture(bytes),
        provenance: "synthesized",
        author,
        type,
        size: bytes.length,
      } as const;
      record(who, "synthesized", made);
      return { ...made, at: clock.date() };
    },
  };
}
