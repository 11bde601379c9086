import { pipeline } from "node:stream/promises";
import { setImmediate as nextTurn } from "node:timers/promises";
import type { Handle } from "../../kernel/handle.ts";
import type { HttpCall } from "../../operations/operation.ts";

/** About what a download holds while its reader keeps it waiting. */
const HELD_BYTES = 4 * 1024 * 1024;

/** Sends a file as fast as its reader takes it. One that cannot be finished is broken off, so that it never looks whole. */
export async function download(
  { hub, isStill, reserve, response }: HttpCall & { readonly hub: Handle },
  [name, extension, type]: readonly [name: string, extension: string, type: string],
  pieces: AsyncIterable<string> | Iterable<string>,
): Promise<void> {
  async function* whileAllowed() {
    for await (const piece of pieces) {
      if (!isStill()) return void response.destroy();
      yield piece;
      await nextTurn();
    }
  }

  reserve(HELD_BYTES);
  response.attachment(`attest-hub-${name}-${hub.status().time.slice(0, 10)}.${extension}`).type(type);
  await pipeline(whileAllowed(), response).catch((error) => {
    if (error.code !== "ERR_STREAM_PREMATURE_CLOSE") throw error;
  });
}
