import { z } from "zod";
import type { Documents } from "../../links/documents.ts";
import { MAX_PICTURE_BYTES } from "../../links/documents.ts";
import { MAX_SENTENCE } from "../../model/request.ts";
import { label } from "../../operations/requests.ts";
import { routeWith } from "../../operations/route.ts";
import { list } from "../../operations/schemas.ts";
import { MOST_FRAMES } from "./pictures.ts";
import type { Seeing } from "./seeing.ts";

interface Services {
  readonly seeing: Seeing;
  readonly documents: Documents;
}

const route = routeWith<Services>();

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
  account: z
    .object({
      text: z.string(),
      provenance: z.literal("believed"),
      untrusted_sources: list(z.string()),
      root: list(z.string()).describe("The digests of the frames that it rests on."),
      model: z.string(),
    })
    .optional(),
});

const synthesized = z.object({
  id: z.string(),
  digest: z.string(),
  provenance: z.literal("synthesized"),
  author: z.string(),
  type: z.string(),
  size: z.int(),
  at: z.string(),
  params: z.record(z.string(), z.unknown()).describe("What the print command takes."),
});

export const seeingRoutes = [
  route({
    method: "post",
    path: "/api/devices/:id/look",
    summary: "Take frames from a camera, and with a question, have a vision model say what they show",
    body: z.strictObject({
      frames: z.int().min(1).max(MOST_FRAMES).optional(),
      question: z.string().trim().min(1).max(MAX_SENTENCE).optional(),
      pictures: z.boolean().optional().describe("Whether the answer holds the frames themselves."),
    }),
    answer: look,
    async handle({ seeing, who, id, body, request }) {
      const { pictures = false, ...asked } = request.body?.length ? body() : {};
      const { frames, ...rest } = await seeing.look(who, id, asked);
      const shown = frames.map(({ bytes, ...frame }) => ({
        ...frame,
        ...(pictures && { data: Buffer.from(bytes).toString("base64") }),
      }));
      return { ...rest, frames: shown };
    },
  }),
  route({
    method: "post",
    path: "/api/synthesized",
    summary: "Hand in the body as generated: UTF-8 text, a JPEG or a PNG, as its Content-Type says",
    upload: MAX_PICTURE_BYTES,
    answer: synthesized,
    handle: ({ seeing, who, request }) =>
      seeing.handIn(who, {
        bytes: request.body ?? new Uint8Array(),
        type: request.get("content-type") ?? "",
      }),
  }),
  route({
    method: "post",
    path: "/api/devices/:id/image",
    summary: "Hand in the picture of an image entity, or one that an AI task has generated",
    body: z.strictObject({
      media_source_id: label.optional().describe("For an AI task: as ai_task.generate_image gave it."),
    }),
    answer: synthesized,
    handle: ({ seeing, who, id, body, request }) =>
      seeing.takeFrom(who, id, request.body?.length ? body().media_source_id : undefined),
  }),
  route({
    method: "get",
    path: "/api/synthesized",
    summary: "What has been handed in and is still kept: your own, or for an adult, all",
    answer: list(synthesized),
    handle: ({ seeing, who }) => seeing.list(who),
  }),
  route({
    method: "get",
    path: "/api/synthesized/:id",
    summary: "The text or the image itself",
    handle({ seeing, who, id, response }) {
      const { type, bytes, provenance } = seeing.show(who, id);
      // Under ingress this has Home Assistant's origin, so nothing in it may ever run.
      const policy = "default-src 'none'; sandbox; frame-ancestors 'self'";
      response.set({ "content-security-policy": policy, "x-provenance": provenance }).type(type).send(bytes);
    },
  }),
];
