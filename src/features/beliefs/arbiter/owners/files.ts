/** What machines and plug-ins share as files in the owner's folder. */
import { statSync } from "node:fs";
import { messageOf } from "../../../../lib/errors.ts";

/** Of each kind. */
export const MAX_FILES = 50;

export interface FileProblem {
  readonly file: string;
  readonly message: string;
}

/** Changes when the file does. */
export function stampOf(path: string): string {
  try {
    const { ino, size, mtimeMs, ctimeMs } = statSync(path);
    return [ino, size, mtimeMs, ctimeMs].join();
  } catch (error) {
    return messageOf(error);
  }
}
