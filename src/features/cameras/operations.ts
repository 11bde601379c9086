import { z } from "zod";
import { type Documents, MAX_PICTURE_BYTES } from "../../links/documents.ts";
import { ModelFailure, type Models } from "../../links/ollama/host.ts";
import { Refusal, type RefusalReason } from "../../model/refusal.ts";
import { MAX_SENTENCE } from "../../model/request.ts";
import { operationWith, provide } from "../../operations/operation.ts";
import { include_untrusted, label } from "../../operations/requests.ts";
import { list } from "../../operations/schemas.ts";
import { type Account, accountSchema, type Look, type Pictures } from "./pictures.ts";
import { createSynthesizedStore, synthesizedSchema } from "./synthesized.ts";
import { lookAndTell } from "./vision.ts";

const REFUSALS: Readonly<Record<ModelFailure["reason"], readonly [RefusalReason, string]>> = {
  missing: ["conflict", "a question needs a vision model"],
  asleep: ["away", "the model's host is asleep"],
  slow: ["away", "the model took too long"],
  busy: ["queue_full", "the model is busy"],
  garbled: ["away", "the model gave no usable answer"],
};

interface Services {
  readonly hub: { readonly pictures: Pictures };
  readonly models?: Models;
  readonly store: ReturnType<typeof createSynthesizedStore>;
}

const operation = operationWith<Services>();

function refuseFailure(error: unknown): never {
  if (!(error instanceof ModelFailure)) throw error;
  const [reason, message] = REFUSALS[error.reason];
  throw new Refusal(reason, `${message}: ${error.message}`);
}

const look = z.object({
  camera: z.string(),
  entry: z.int().describe("The ledger entry that attests the frames."),
  frames: list(
    z.object({
      digest: z.string(),
      at: z.string(),
      provenance: z.literal("attested"),
      type: z.string(),
      data: z.string().optional().describe("The picture, in base64."),
    }),
  ),
  account: accountSchema.optional(),
});

const MOST_FRAMES = 5;
const looking = {
  frames: z.int().min(1).max(MOST_FRAMES).optional(),
  question: z.string().trim().min(1).max(MAX_SENTENCE).optional(),
};

const operations = [
  operation({
    method: "post",
    path: "/api/devices/:id/look",
    summary: "Take frames from a camera, and with a question, have a vision model say what they show",
    body: z.strictObject({
      ...looking,
      pictures: z.boolean().optional().describe("Whether the answer holds the frames themselves."),
    }),
    optionalBody: true,
    answer: look,
    async handle({ hub, models, who, id, body }) {
      const { pictures = false, frames: count = 1, question } = body();
      const { frames, ...rest }: Look & { account?: Account } = question
        ? await lookAndTell(hub, models, { who, camera: id, frames: count, question, usage: [] }).catch(
            refuseFailure,
          )
        : await hub.pictures.look(who, id, count);
      const shown = frames.map(({ bytes, ...frame }) => ({
        ...frame,
        ...(pictures && { data: Buffer.from(bytes).toString("base64") }),
      }));
      return { ...rest, frames: shown };
    },
    tool: {
      name: "look",
      description:
        "Take frames from a camera. Their digests and times are attested. Anyone can hold a sign up to a camera, " +
        "so the pictures, or with a question the hub's model's account of them, come only with include_untrusted.",
      onlyReads: true,
      input: z
        .strictObject({ camera: label, ...looking, include_untrusted })
        .transform(({ camera, frames, question }) => ({ id: camera, frames, question, pictures: !question })),
      view({ filter }, { frames, account }, { id: camera }) {
        for (const { type, data } of frames) if (data !== undefined) filter.picture(camera, { type, data });
        return {
          camera,
          frames: frames.map(({ digest, at, provenance }) => ({ digest, at, provenance })),
          account: account && {
            ...account,
            text: filter.text(account.untrusted_sources, "account", account.text),
          },
        };
      },
    },
  }),
  operation({
    method: "post",
    path: "/api/synthesized",
    summary: "Hand in the body as generated: UTF-8 text, a JPEG or a PNG, as its Content-Type says",
    upload: MAX_PICTURE_BYTES,
    answer: synthesizedSchema,
    handle: ({ store, who, request }) =>
      store.handIn(who, { bytes: request.body ?? new Uint8Array(), type: request.get("content-type") ?? "" }),
  }),
  operation({
    method: "post",
    path: "/api/devices/:id/image",
    summary: "Hand in the picture of an image entity, or one that an AI task has generated",
    body: z.strictObject({
      media_source_id: label.optional().describe("For an AI task: as ai_task.generate_image gave it."),
    }),
    optionalBody: true,
    answer: synthesizedSchema,
    handle: ({ store, who, id, body }) => store.takeFrom(who, id, body().media_source_id),
  }),
  operation({
    method: "get",
    path: "/api/synthesized",
    summary: "What has been handed in and is still kept: your own, or for an adult, all",
    answer: list(synthesizedSchema),
    handle: ({ store, who }) => store.list(who),
  }),
  operation({
    method: "get",
    path: "/api/synthesized/:id",
    summary: "The text or the image itself",
    handle({ store, who, id, response }) {
      const { type, bytes, provenance } = store.show(who, id);
      // Under ingress this has Home Assistant's origin, so nothing in it may ever run.
      const policy = "default-src 'none'; sandbox; frame-ancestors 'self'";
      response.set({ "content-security-policy": policy, "x-provenance": provenance }).type(type).send(bytes);
    },
  }),
  operation({
    body: z.strictObject({
      text: z.string().optional(),
      image: z.strictObject({ data: z.base64(), type: z.enum(["image/png", "image/jpeg"]) }).optional(),
    }),
    handle({ store, who, body }) {
      const { text, image } = body();
      if (image && text === undefined)
        return store.handIn(who, { bytes: Buffer.from(image.data, "base64"), type: image.type });
      if (text !== undefined && !image) return store.handIn(who, { text });
      throw new Refusal("bad_request", "give either text or image");
    },
    tool: {
      name: "hand_in",
      description:
        "Hand in a text or an image that was generated. It is kept for 10 minutes, and is never evidence. " +
        "To print it, give the `params` that come back to a printer's `print` command.",
      view: (_, result) => result,
    },
  }),
];

export function startCameras({ documents, ...services }: Omit<Services, "store"> & { documents: Documents }) {
  const store = createSynthesizedStore(services.hub.pictures, documents);
  return { operations: provide({ ...services, store }, operations) };
}
