/** Runs `ledger verify` as a process of its own. Years of history take minutes, and no command may wait for that. */

import { execFile } from "node:child_process";
import { join } from "node:path";
import { ROOT } from "../../config/bundled.ts";
import type { Head } from "../../model/entry.ts";

const CLI = join(ROOT, "dist/cli.js");
/** How each of its complaints begins. Anything else that it writes there is progress, or a crash. */
const COMPLAINT = /^The ledger .*/m;

export function runVerify(data: string, head: Head | undefined, signal: AbortSignal) {
  const args = [
    CLI,
    "ledger",
    "verify",
    "--data",
    data,
    ...(head ? ["--head", `${head.seq}:${head.hash}`] : []),
  ];
  return new Promise<{ sound: boolean | null; detail: string }>((resolve) => {
    execFile(process.execPath, args, { signal }, (error, stdout, stderr) => {
      const [complaint] = COMPLAINT.exec(stderr) ?? [];
      if (!error) resolve({ sound: true, detail: stdout.trim() });
      else resolve({ sound: complaint ? false : null, detail: complaint ?? error.message });
    });
  });
}
