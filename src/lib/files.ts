import { closeSync, fsyncSync, openSync, renameSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";

function synced(path: string, flags: string, use: (descriptor: number) => void = () => {}): void {
  const descriptor = openSync(path, flags, 0o600);
  try {
    use(descriptor);
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** Waits until a file, or a folder's list of names, is on disk. Windows can do that only while writing. */
export function syncFile(path: string): void {
  if (process.platform !== "win32") synced(path, "r");
}

/** After a power cut the file holds the old text or the new, never a part. Only its owner can read it. */
export function replaceFile(path: string, text: string | Buffer): void {
  synced(`${path}.new`, "w", (descriptor) => writeFileSync(descriptor, text));
  renameSync(`${path}.new`, path);
  syncFile(dirname(path));
}
