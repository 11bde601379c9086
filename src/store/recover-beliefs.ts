/** Builds `beliefs.db` anew from the pages that can be read. */
import { renameSync, rmSync } from "node:fs";
import Database from "better-sqlite3";
import type { Problem } from "../model/problems.ts";
import { openBeliefs } from "./beliefs.ts";
import { setAside } from "./set-aside.ts";
import { isCorruption, readAround } from "./sqlite-damage.ts";

function copyBeliefs(from: string, to: string): void {
  const [damaged, store] = [new Database(from, { readonly: true }), openBeliefs(to)];
  try {
    readAround(damaged, "assertions", ({ json }) => store.put(JSON.parse(String(json))));
    readAround(damaged, "verdicts", ({ json }) => store.putVerdict(JSON.parse(String(json))));
    readAround(damaged, "tallies", ({ subject, root, right, wrong }) => {
      const tally = { right: Number(right), wrong: Number(wrong) };
      store.putTallies(String(subject), new Map([[String(root), tally]]));
    });
  } catch (error) {
    // Without its list of tables, nothing in it can be found.
    if (!isCorruption(error)) throw error;
  } finally {
    damaged.close();
    store.close();
  }
}

export function recoverBeliefs(path: string): Problem {
  const made = `${path}.new`;
  for (const suffix of ["", "-journal"]) rmSync(made + suffix, { force: true });
  copyBeliefs(path, made);
  // With a move, a crash between these two steps would leave no beliefs.db.
  const problem = setAside(path, "copy");
  renameSync(made, path);
  return problem;
}
