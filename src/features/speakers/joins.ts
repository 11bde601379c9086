import type { TrustedHost } from "../../kernel/host.ts";
import { readableRoute } from "../../kernel/policy/visibility.ts";
import { own } from "../../lib/json.ts";
import type { Route } from "../../model/device.ts";
import { Refusal } from "../../model/refusal.ts";
import { mayApprove } from "../../model/roles.ts";

export function screenJoins({ directory, profiles, gate, addCheck }: TrustedHost): void {
  const commandsOf = ({ kind }: Route) => own(profiles, kind)?.commands ?? {};

  addCheck({
    termsOf: () => undefined,
    refusalOf: () => undefined,
    permits: () => true,
    guards: (route) => !!directory.value(route.id).group_members,
    screen({ requester }, claims) {
      for (const { route, plan } of claims) {
        const specs = own(commandsOf(route), plan.command)?.params ?? {};
        const named = Object.entries(plan.params).flatMap(([key, ids]) => (specs[key]?.reaches ? ids : []));
        for (const id of named) {
          const other = readableRoute(directory, requester, String(id));
          if (gate.assess(other.id, plan.command) !== "routine" && !mayApprove(requester))
            throw new Refusal("forbidden", `${other.id} is guarded, so only an adult may include it`);
        }
      }
    },
  });
}
