import { messageOf } from "../lib/errors.ts";
import { Refusal } from "../model/refusal.ts";

/** The operating system's and SQLite's codes for a disk that is full, read-only or failing. */
const UNWRITABLE = /^(ENOSPC|EDQUOT|EFBIG|EROFS|EIO|SQLITE_(FULL|IOERR|READONLY|CANTOPEN)(_\w+)?)$/;

/** A disk that cannot be written becomes a refusal, since the caller can try again. Undefined for a bug in the hub. */
export function asRefusal(error: unknown): Refusal | undefined {
  if (error instanceof Refusal) return error;
  return UNWRITABLE.test(String(Object(error).code))
    ? new Refusal("storage", `the data folder cannot be written: ${messageOf(error)}`)
    : undefined;
}
