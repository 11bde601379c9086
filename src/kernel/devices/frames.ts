import { hash } from "node:crypto";
import type { Clock } from "../../lib/clock.ts";
import type { Frame, Picture } from "../../model/ports.ts";
import { Refusal } from "../../model/refusal.ts";
import { attest } from "./attest.ts";
import type { Directory } from "./directory.ts";

export const digestOfPicture = (bytes: Uint8Array) => `sha256:${hash("sha256", bytes)}`;

export async function fetchPicture(directory: Directory, id: string, media?: string): Promise<Picture> {
  const connection = directory.connection(id);
  if (connection && !connection.connected) throw new Refusal("away", `${connection.name} is away`);
  const picture = await directory.picture(id, media)?.catch((error: Error) => {
    throw new Refusal("away", `${id} gave no picture: ${error.message}`);
  });
  if (!picture) throw new Refusal("bad_request", `${id} gives no pictures`);
  return picture;
}

/** That these bytes came from this camera at this time is attested. */
export async function takeFrame(clock: Clock, directory: Directory, camera: string): Promise<Frame> {
  const { type, bytes } = await fetchPicture(directory, camera);
  return attest({ digest: digestOfPicture(bytes), at: clock.date(), type, bytes });
}
