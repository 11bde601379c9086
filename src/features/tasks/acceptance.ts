/** The hub's own check of a task. Only what would be evidence for a receipt counts (P2). */

import type { Host } from "../../kernel/host.ts";
import { fitted, flawIn, holds } from "../../model/condition.ts";
import { isKnown } from "../../model/device.ts";
import { Refusal } from "../../model/refusal.ts";
import type { AcceptanceCheck, CheckResult } from "./task.ts";

/** Spells the wanted state as the device will show it. Refuses a check that could never hold. */
export function readCheck({ directory }: Host, { device, when }: AcceptanceCheck): AcceptanceCheck {
  const route = directory.route(device);
  if (!route) return { device, when };
  const tested = { ...route, value: directory.value(device) ?? { state: "unknown" } };
  const zones = directory.routes().flatMap(({ kind, name }) => (kind === "zone" ? name : []));
  const flaw = flawIn(when, tested, zones);
  if (flaw) throw new Refusal("bad_request", `${device} ${flaw}`);
  const spelt = fitted(when, tested, zones);
  return { device, when: "is" in spelt ? spelt : when };
}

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
  return {
    ...check,
    holds: holds(check.when, { ...route, value: reading.value }) ?? null,
    grade: route.grade,
  };
}
