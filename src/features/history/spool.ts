/** A request's body that can be read twice, since it is kept on disk as it arrives. */
import { randomUUID } from "node:crypto";
import { type FileHandle, open, unlink } from "node:fs/promises";
import { join } from "node:path";
import type { Request } from "express";
import { messageOf } from "../../lib/errors.ts";
import { Refusal } from "../../model/refusal.ts";
import { tooLarge } from "../../operations/requests.ts";

function unkept(error: unknown): never {
  throw new Refusal("storage", `the file cannot be kept while it is checked: ${messageOf(error)}`);
}

export function spool(request: Request, folder: string, limit: number) {
  let file: FileHandle | undefined;

  const from = (kept: FileHandle, start: number) => kept.createReadStream({ start, autoClose: false });

  /** The first piece is given at once, so that a wrong file is refused at once. The rest must not wait for a slow reader. */
  async function* arrive(): AsyncGenerator<Buffer> {
    if (Number(request.get("content-length")) > limit) throw tooLarge(limit);
    const path = join(folder, `upload-${randomUUID()}`);
    file = await open(path, "wx+", 0o600).catch(unkept);
    // Unlinked while open, so that the file disappears however the process ends.
    await unlink(path);
    let [size, given] = [0, 0];
    try {
      for await (const chunk of request.iterator({ destroyOnReturn: false })) {
        size += chunk.length;
        if (size > limit) throw tooLarge(limit);
        await file.appendFile(chunk).catch(unkept);
        if (given > 0) continue;
        given = size;
        yield chunk;
      }
    } catch (error) {
      throw error instanceof Refusal ? error : new Refusal("bad_request", "the upload was broken off");
    }
    yield* from(file, given);
  }

  return {
    read: (): AsyncIterable<Buffer> => (file ? from(file, 0) : arrive()),
    async close(): Promise<void> {
      // A client hears of a refusal only once it has sent the rest.
      request.resume();
      await file?.close();
    },
  };
}
