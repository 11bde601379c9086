import { z } from "zod";
import { Refusal } from "../../model/refusal.ts";
import { MAX_SENTENCE } from "../../model/request.ts";
import { label } from "../../operations/requests.ts";
import { includeUntrusted as include_untrusted, toolWith } from "../../operations/tool.ts";
import { MOST_FRAMES } from "./pictures.ts";
import type { Seeing } from "./seeing.ts";

const tool = toolWith<{ seeing: Seeing }>();

export const seeingTools = [
  tool({
    name: "look",
    description:
      "Take frames from a camera. Their digests and times are attested. Anyone can hold a sign up to a camera, " +
      "so the pictures, or with a question the hub's model's account of them, come only with include_untrusted.",
    input: z.strictObject({
      camera: label,
      frames: z.int().min(1).max(MOST_FRAMES).optional(),
      question: z.string().trim().min(1).max(MAX_SENTENCE).optional(),
      include_untrusted,
    }),
    onlyReads: true,
    async run({ seeing, who, sieve }, { camera, frames: count, question }) {
      const { frames, account } = await seeing.look(who, camera, { frames: count, question });
      if (!account) for (const frame of frames) sieve.picture(camera, frame);
      return {
        camera,
        frames: frames.map(({ digest, at, provenance }) => ({ digest, at, provenance })),
        account: account && {
          ...account,
          text: sieve.text(account.untrusted_sources, "account", account.text),
        },
      };
    },
  }),
  tool({
    name: "hand_in",
    description:
      "Hand in a text or an image that was generated. It is kept for 10 minutes, and is never evidence. " +
      "To print it, give the `params` that come back to a printer's `print` command.",
    input: z.strictObject({
      text: z.string().optional(),
      image: z.strictObject({ data: z.base64(), type: z.enum(["image/png", "image/jpeg"]) }).optional(),
    }),
    run({ seeing, who }, { text, image }) {
      if (image && text === undefined)
        return seeing.handIn(who, { bytes: Buffer.from(image.data, "base64"), type: image.type });
      if (text !== undefined && !image) return seeing.handIn(who, { text });
      throw new Refusal("bad_request", "give either text or image");
    },
  }),
];
