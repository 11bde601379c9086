/** The hub's own check of a task. Only what would be evidence for a receipt counts (P2). */
import { isKnown } from "../devices/device.ts";
import type { Directory } from "../devices/directory.ts";
import { passes, type Witnesses } from "../witnesses/hearing.ts";
import type { Board } from "./board.ts";
import type { Check, Finding, Task } from "./task.ts";

export interface AcceptanceNeeds {
  readonly board: Board;
  readonly directory: Directory;
  readonly witnesses: Witnesses;
  /** Whether it answered. It costs the worker nothing, so that no spent budget can spare it the read. */
  readNow(device: string): Promise<boolean>;
}

export async function findOut(
  { board, directory, witnesses, readNow }: AcceptanceNeeds,
  task: Task,
  check: Check,
): Promise<Finding> {
  const isFresh = await readNow(check.device);
  const [route, reading] = [directory.route(check.device), directory.reading(check.device)];
  const witnessed = route && "is" in check.when ? witnesses.shows(route, check.when.is) : undefined;
  if (witnessed !== undefined) return { ...check, holds: witnessed, grade: "witness" };

  const unseen = { ...check, holds: null, grade: null };
  if (!route?.grade || reading?.provenance !== "attested" || !isKnown(reading.value)) return unseen;
  const onlyReports = !route.readable && !route.standing;
  const isHeardSince =
    (directory.ages.of(route.id)?.heard.steady ?? -Infinity) >= board.timesOf(task).created;
  const isRecent = isFresh || (onlyReports && reading.basis !== "stale" && isHeardSince);
  if (!isRecent || (route.echoes && reading.basis !== "read")) return unseen;
  return { ...check, holds: passes(check, reading.value.state) ?? null, grade: route.grade };
}
