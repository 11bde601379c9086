/** What was in force at each point of the ledger: the runtime, the household and the routes. */

import {
  after,
  householdOf,
  NOTHING_RECORDED,
  type PolicyPayload,
  type RecordedHousehold,
} from "../kernel/policy/recorded.ts";
import { digest } from "../lib/digest.ts";
import type { Entry } from "../model/entry.ts";
import type { Household } from "../model/household.ts";
import { RECORDING_FORMAT, type Runtime } from "../model/marks.ts";
import type { Store } from "../model/ports.ts";
import type { RoutePayload } from "../recording/marks.ts";
import type { Skip } from "./recorded.ts";
import { payloadIn } from "./steps.ts";

export type ReplayLedger = Pick<Store, "head" | "entries" | "policyEntries"> & {
  /** Where a running hub may be moving entries into segments. */
  snapshot?<T>(read: () => T): T;
};

export function createSetting(ledger: ReplayLedger) {
  const routes = new Map<string, RoutePayload>();
  /** A redacted `route` entry does not tell whose it was, so each older description may be out of date. */
  const sure = new Set<string>();
  let runtime: Runtime | undefined;
  let policy: RecordedHousehold | undefined;
  let missing: Skip = "dropped";
  let boots = 0;

  /** The policy entries may be gone, but any known household with the same digest will do. */
  const recognise = (wanted: string) =>
    [NOTHING_RECORDED, householdOf(ledger.policyEntries().slice(0, 1))].find(
      ({ household }) => digest(household) === wanted,
    );

  function read({ seq, kind, words }: Entry): void {
    if (seq === 1) policy = NOTHING_RECORDED;
    if (kind === "boot") {
      boots++;
      routes.clear();
      runtime = undefined;
    }
    if (kind !== "boot" && kind !== "runtime" && kind !== "policy" && kind !== "route") return;
    if (words === null) {
      missing = "redacted";
      if (kind === "policy") policy = undefined;
      if (kind === "route") sure.clear();
      return;
    }
    if (kind === "route") {
      const said = payloadIn<RoutePayload>({ seq, words });
      routes.set(said.route.id, said);
      sure.add(said.route.id);
    } else if (kind !== "policy") {
      runtime = payloadIn<Runtime>({ seq, words });
      policy ??= recognise(runtime.policy);
    } else {
      const said = payloadIn<PolicyPayload>({ seq, words });
      if (policy || "household" in said) policy = after(policy ?? NOTHING_RECORDED, said, seq);
    }
  }

  return {
    read,
    boots: () => boots,
    route: (id: string | null) => routes.get(id ?? ""),
    isSure: ({ route }: RoutePayload) => sure.has(route.id),
    runtime: () => runtime,
    /** Why a route or the household is not known. */
    missing: () => missing,
    /** All that a kernel needs to start here, or why none can. */
    now(): { runtime: Runtime; household: Household } | Skip {
      if (runtime && runtime.format !== RECORDING_FORMAT) return "incompatible";
      return runtime && policy ? { runtime, household: policy.household } : missing;
    },
  };
}
