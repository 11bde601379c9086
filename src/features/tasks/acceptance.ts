/** The hub's own check of a task. Only what would be evidence for a receipt counts (P2). */

import { passes } from "../../kernel/commands/witnesses.ts";
import type { Host } from "../../kernel/host.ts";
import { isKnown } from "../../model/device.ts";
import type { AcceptanceCheck, CheckResult } from "./task.ts";

/** `since` is when the task was set, in steady time. */
export async function checkAcceptance(
  { directory, witnessShows, readNow }: Host,
  check: AcceptanceCheck,
  since: number,
): Promise<CheckResult> {
  const isFresh = await readNow(check.device);
  const [route, reading] = [directory.route(check.device), directory.reading(check.device)];
  const witnessed = route && "is" in check.when ? witnessShows(route, check.when.is) : undefined;
  if (witnessed !== undefined) return { ...check, holds: witnessed, grade: "witness" };

  const unseen = { ...check, holds: null, grade: null };
  if (!route?.grade || reading?.provenance !== "attested" || !isKnown(reading.value)) return unseen;
  const onlyReports = !route.readable && !route.standing;
  const isHeardSince = (directory.ages.of(route.id)?.heard.steady ?? -Infinity) >= since;
  const isRecent = isFresh || (onlyReports && reading.basis !== "stale" && isHeardSince);
  if (!isRecent || (route.echoes && reading.basis !== "read")) return unseen;
  return { ...check, holds: passes(check, reading.value.state) ?? null, grade: route.grade };
}
