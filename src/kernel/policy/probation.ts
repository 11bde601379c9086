/** What the kernel decides about self-authored tools: their grants, their probation, and what is recorded of them. */

import { createBuckets } from "../../lib/buckets.ts";
import type { Clock } from "../../lib/clock.ts";
import { isKnown, type Reading, type Route } from "../../model/device.ts";
import type { ToolGrant } from "../../model/household.ts";
import { orRefusal, Refusal } from "../../model/refusal.ts";
import type { Requester } from "../../model/roles.ts";
import type { Directory } from "../devices/directory.ts";
import { grantOf, RUNS_TO_CONFIRM } from "../devices/probation.ts";
import type { Journal } from "../ledger/journal.ts";
import { assertMayApprove, assertOwner } from "./access.ts";
import type { Authority } from "./authority.ts";
import { createTrials } from "./trials.ts";

const STOPS_PER_MINUTE = 6;

type Actor = Pick<Requester, "id" | "name">;

const HUB: Actor = { id: "hub", name: "hub" };

interface Needs {
  readonly clock: Clock;
  readonly directory: Directory;
  readonly authority: Authority;
  readonly journal: Journal;
}

export type ToolRules = ReturnType<typeof createToolRules>["rules"];

export function createToolRules({ clock, directory, authority, journal }: Needs) {
  const stops = createBuckets(clock);
  const unrecorded = new Map<string, number>();
  /** One run is confirmed once. */
  const vouched = new WeakSet<Reading>();

  function count(by: Actor, { id, authored }: Route, right: boolean): void {
    const grant = grantOf(authority.household(), id, authored?.digest);
    if (!grant) return;
    if (!right) trials.forget(id);
    const confirmed = right ? Math.min(grant.confirmed + 1, RUNS_TO_CONFIRM) : 0;
    if (confirmed !== grant.confirmed)
      authority.change(by, [{ put: "tools", item: { ...grant, confirmed } }]);
  }

  const trials = createTrials(directory.route, (route, right, { evidence }) => {
    const person = evidence?.grade === "person" ? authority.requester(evidence.source) : undefined;
    const reading = directory.reading(route.id);
    if (reading) vouched.add(reading);
    // Receipts are heard of in the middle of a commit.
    clock.soon(() => orRefusal(() => count(person ?? HUB, route, right)));
  });

  const rules = {
    grantOf: (device: string, digest: string) => grantOf(authority.household(), device, digest),

    /** Every grant begins a new probation. */
    grant(who: Requester, grant: Pick<ToolGrant, "device" | "digest" | "needs">): void {
      assertOwner(who);
      trials.forget(grant.device);
      authority.change(who, [{ put: "tools", item: { id: grant.device, ...grant, confirmed: 0 } }]);
    },

    /** It only takes away, so an author who changes a tool may do it too. */
    withdraw(by: Actor, device: string): void {
      trials.forget(device);
      if (authority.household().tools.some(({ id }) => id === device))
        authority.change(by, [{ drop: "tools", id: device }]);
    },

    /** The next tool under its id is another author's, and inherits none of the owner's trust. */
    forget(who: Requester, device: string): void {
      assertOwner(who);
      const drops = (["risks", "grants", "witnesses"] as const).flatMap((drop) =>
        authority.household()[drop].flatMap((item) => (item.device === device ? { drop, id: item.id } : [])),
      );
      authority.change(who, drops);
    },

    /** A person's word on the reading that they were shown. */
    confirm(who: Requester, device: string, { state, right }: { state: string; right: boolean }): void {
      assertMayApprove(who);
      const [route, reading] = [directory.route(device), directory.reading(device)];
      if (!route?.authored) throw new Refusal("conflict", `${device} is not running: it needs a grant`);
      if (right) {
        if (!reading || reading.basis === "stale" || !isKnown(reading.value) || reading.value.state !== state)
          throw new Refusal("conflict", `that is not what ${device} shows now: look again`);
        if (vouched.has(reading))
          throw new Refusal("conflict", "this reading has been judged already: read the device again");
      }
      count(who, route, right);
      if (reading) vouched.add(reading);
    },

    record(by: Actor, event: "proposed" | "authored" | "repairs_allowed" | "removed", payload: object): void {
      journal.recordNow({
        kind: "tool",
        actor: by.id,
        parents: [],
        words: { event, by: by.name, ...payload },
      });
    },

    /** `why` is one of the sandbox's own words. Stops beyond the rate are counted in the next entry. */
    stopped(device: string, digest: string, why: string): void {
      const earlier = unrecorded.get(device) ?? 0;
      if (journal.problem() || !stops.take([{ key: device, perMinute: STOPS_PER_MINUTE }])) {
        unrecorded.set(device, earlier + 1);
        return;
      }
      unrecorded.delete(device);
      const payload = { event: "stopped", device, digest, why, unrecorded: earlier };
      journal.record({ kind: "tool", parents: [], words: payload });
    },
  };

  return { rules, trials };
}
