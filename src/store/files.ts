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

/** After a power cut the file holds the old text or the new, never a part. Only its owner can read it. */
export function replaceFile(path: string, text: string | Buffer): void {
  synced(`${path}.new`, "w", (descriptor) => writeFileSync(descriptor, text));
  renameSync(`${path}.new`, path);
  // Windows cannot open a folder.
  if (process.platform !== "win32") synced(dirname(path), "r");
}
