/** Still pictures: of a camera, of an image entity, and those that an AI task has made. */
import { z } from "zod";
import { imageTypeOf, MAX_PICTURE_BYTES } from "../../links/documents.ts";
import type { Session } from "../../links/home-assistant.ts";
import type { Picture } from "../../model/ports.ts";
import { domainOf } from "./states.ts";

/** Home Assistant gives a camera 10 s, and its own error says more than silence. */
const PICTURE_MS = 12_000;

/** The hub's token opens much else, so only a file in the AI tasks' own folder is asked for. */
const GENERATED = /^media-source:\/\/ai_task\/image\/\w[\w.-]*$/;
const resolvedSchema = z.object({ url: z.string().startsWith("/ai_task/image/") });

async function pathOf({ ask }: Session, id: string, media: string | undefined): Promise<string> {
  if (media === undefined) return `/api/${domainOf(id)}_proxy/${encodeURIComponent(id)}`;
  if (!GENERATED.test(media)) throw new Error("that is not the id of a generated image");
  const resolved = resolvedSchema.safeParse(
    await ask({ type: "media_source/resolve_media", media_content_id: media }),
  );
  if (!resolved.success) throw new Error("Home Assistant keeps it elsewhere");
  return resolved.data.url;
}

export async function fetchCameraImage(session: Session, id: string, media?: string): Promise<Picture> {
  const bytes = await session.download(await pathOf(session, id, media), MAX_PICTURE_BYTES, PICTURE_MS);
  // Cameras label their pictures carelessly, so the bytes decide.
  const type = imageTypeOf(bytes);
  if (!type) throw new Error("it is neither a JPEG nor a PNG");
  return { type, bytes };
}
