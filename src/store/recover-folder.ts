/** What a hub does about damaged files before it opens them. It holds the folder's lock by then. */
import { join } from "node:path";
import { messageOf } from "../lib/errors.ts";
import type { Problem, Problems } from "../model/problems.ts";
import { recoverBeliefs } from "./recover-beliefs.ts";
import { repairLedger } from "./repair.ts";
import { setAside } from "./set-aside.ts";
import { inspectSideFiles, obstacleAt } from "./side-files.ts";
import { flawInDatabase } from "./sqlite-damage.ts";

function recover(folder: string, { subject, detail }: Problem): Problem {
  const path = join(folder, subject);
  if (subject === "household.json") return setAside(path, "move", "rejected");
  if (detail === obstacleAt(path) || !/^(beliefs\.db|ledger\.db-wal)$/.test(subject)) return setAside(path);
  // SQLite still applies the part of a log that comes before the damage.
  return subject === "beliefs.db" ? recoverBeliefs(path) : setAside(path, "copy");
}

/** Repairs the ledger, and returns any damage that remains. The hub then runs with it as far as it can. */
function recoverLedger(path: string): string | undefined {
  const flaw = flawInDatabase(path);
  try {
    return flaw && !repairLedger(path) ? flaw : undefined;
  } catch (error) {
    return `${flaw}; it could not be repaired: ${messageOf(error)}`;
  }
}

export function recoverFolder(folder: string, problems: Problems) {
  const found = inspectSideFiles(folder);
  for (const problem of found)
    problems.raise(problem.code === "damaged" ? recover(folder, problem) : problem);
  return {
    hasLostLog: found.some(({ subject }) => subject === "ledger.db-wal"),
    ledgerFlaw: recoverLedger(join(folder, "ledger.db")),
  };
}
