/**
 * Tells a folder that was restored from one that was only stopped. At each start, stop and change of policy the hub
 * recreates a file, and notes its creation time in the ledger. A backup cannot restore a creation time.
 */
import { statSync } from "node:fs";
import { replaceFile } from "../lib/files.ts";
import type { Problem } from "../model/problems.ts";
import type { Live } from "./live.ts";

const MISSING: Problem = { code: "missing", subject: "hub.mark", detail: "" };

export function openMark(path: string, { note, keep }: Live) {
  const birth = () => statSync(path, { throwIfNoEntry: false })?.birthtimeMs ?? null;
  const noted = note("mark");
  return {
    isRestored: noted !== undefined && noted !== birth(),
    problems: noted !== undefined && birth() === null ? [MISSING] : [],
    renew(): void {
      // A power cut between the two steps must not look like a restore.
      keep([], 0, { mark: null });
      replaceFile(
        path,
        "The hub makes this file anew, to notice when its folder is restored from a backup.\n",
      );
      keep([], 0, { mark: birth() });
    },
  };
}
