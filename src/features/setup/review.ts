/** What an owner should look at: devices guarded only because they are unknown, and the ways around the gate. */

import { commandsOf } from "../../kernel/devices/plan.ts";
import type { TrustedHost } from "../../kernel/host.ts";
import { assertOwner } from "../../kernel/policy/access.ts";
import { type Hazard, worst } from "../../kernel/policy/risk.ts";
import { own } from "../../lib/json.ts";
import { inTurns } from "../../lib/turns.ts";
import type { Route } from "../../model/device.ts";
import type { Risk } from "../../model/household.ts";
import { Refusal } from "../../model/refusal.ts";
import { listed, type Review } from "../../model/review.ts";
import type { Requester } from "../../model/roles.ts";
import type { Repeats } from "../repeats/index.ts";

export function createReview({ directory, profiles, gate, classifyAll }: TrustedHost, repeats: Repeats) {
  function hazardsOf(route: Route): [command: string, hazard: Hazard][] {
    const profile = own(profiles, route.kind);
    return commandsOf(route, profile, directory.value(route.id))
      .filter((command) => own(profile?.commands ?? {}, command))
      .map((command) => [command, gate.assess(route.id, command)]);
  }

  function* current(): Generator<undefined, Review> {
    const all: { route: Route; hazard: Hazard }[] = [];
    for (const route of directory.routes()) {
      const hazards = hazardsOf(route).map(([, hazard]) => hazard);
      if (hazards.length > 0 && !directory.route(route.sameAs?.id ?? ""))
        all.push({ route, hazard: worst(hazards) });
      yield;
    }
    const having = (wanted: Hazard) =>
      all.filter(({ hazard }) => hazard === wanted).map(({ route }) => route);
    const guarded = having("guarded");
    const suspects = having("routine").flatMap((route) => {
      const suspicion = repeats.suspicionOf(route);
      return suspicion ? { ...listed(route), ...suspicion } : [];
    });
    return {
      // Automations stay guarded without a review, since a home has so many.
      unknown: having("unknown")
        .filter(({ kind }) => kind !== "automation")
        .map(listed),
      suspects,
      around: guarded.flatMap((route) => (route.around ? { ...listed(route), ways: route.around } : [])),
    };
  }

  return {
    waysAround: async () => (await inTurns(current())).around,
    review(who: Requester) {
      assertOwner(who);
      return current();
    },

    /** Classes many devices in one go. Where only some commands were unknown, a stop stays routine. */
    settleReview(who: Requester, verdicts: readonly { device: string; risk: Risk }[]): void {
      assertOwner(who);
      const given = verdicts.flatMap(({ device, risk }) => {
        const route = directory.route(device);
        if (!route) throw new Refusal("unknown_device", `there is no device "${device}"`);
        const hazards = hazardsOf(route);
        const unknown = hazards.filter(([, hazard]) => hazard === "unknown").map(([command]) => command);
        const some = unknown.length > 0 && unknown.length < hazards.length;
        return (some ? unknown : [null]).map((command) => ({ device, command, risk }));
      });
      classifyAll(who, given);
    },
  };
}
