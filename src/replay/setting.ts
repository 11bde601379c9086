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

/** A route is seldom described more often between two entries of a command. */
const DESCRIPTIONS_KEPT = 20;

export function createSetting(ledger: ReplayLedger) {
  /** By route, its latest descriptions, each with its time. */
  const routes = new Map<string, { readonly time: number; readonly said: RoutePayload }[]>();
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

  function read({ seq, kind, words }: Entry, time: number): void {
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
      routes.set(
        said.route.id,
        [...(routes.get(said.route.id) ?? []), { time, said }].slice(-DESCRIPTIONS_KEPT),
      );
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
    /** As it was described at that time. An input is recorded later, when there may be a newer description. */
    route(id: string | null, at = Infinity): RoutePayload | undefined {
      const all = routes.get(id ?? "");
      return (all?.findLast(({ time }) => time <= at) ?? all?.[0])?.said;
    },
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
