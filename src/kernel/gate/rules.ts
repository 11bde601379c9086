/** An owner's standing grants, and an owner's word on the risk of a device. */
import type { Route } from "../devices/device.ts";
import type { Directory } from "../devices/directory.ts";
import { commandsOf, meaningsOf } from "../devices/plan.ts";
import type { Profiles } from "../devices/profile.ts";
import { own } from "../json.ts";
import type { Random } from "../ports.ts";
import { Refusal } from "../refusal.ts";
import type { Authority } from "./authority.ts";
import type { Gate } from "./gate.ts";
import type { Grant, RiskRule } from "./household.ts";
import { sharersOf } from "./matter.ts";
import { assertOwner, type Requester } from "./roles.ts";

const WARNINGS = {
  broker: "Anyone who can publish to the broker can use this grant.",
  others: "Others act under this name too, and can use this grant.",
};

export interface RuleNeeds {
  readonly random: Random;
  readonly authority: Authority;
  readonly directory: Directory;
  readonly profiles: Profiles;
  readonly gate: Gate;
}

type Given<T> = Omit<T, "id" | "identity" | "kind">;

export type Rules = ReturnType<typeof createRules>;

export function createRules({ random, authority, directory, profiles, gate }: RuleNeeds) {
  function deviceWith(id: string, command: string | null): Route {
    const route = directory.route(id);
    if (!route) throw new Refusal("unknown_device", `there is no device "${id}"`);
    if (
      command !== null &&
      !commandsOf(route, own(profiles, route.kind), directory.value(id)).includes(command)
    ) {
      throw new Refusal("unknown_command", `${id} has no command "${command}"`);
    }
    return route;
  }

  function grantOf({ requester, device, command }: Given<Grant>): Grant {
    if (!authority.requester(requester))
      throw new Refusal("not_found", `there is no requester with the id "${requester}"`);
    const { identity, kind } = deviceWith(device, command);
    const profile = own(profiles, kind);
    const meanings = profile ? meaningsOf(profile, command) : [];
    if (meanings[0] !== command)
      throw new Refusal("conflict", `grant what ${command} comes to: ${meanings.join(", ")}`);
    if (gate.assess(device, command) === "external") {
      throw new Refusal("conflict", "an external command needs an approval every time");
    }
    const same = authority
      .household()
      .grants.find(
        (one) => one.requester === requester && one.identity === identity && one.command === command,
      );
    return same && !same.waiting ? same : { id: same?.id ?? random(6), requester, device, identity, command };
  }

  function ruleOf({ device, command, risk }: Given<RiskRule>): RiskRule {
    const { identity, kind } = deviceWith(device, command);
    const same = authority
      .household()
      .risks.find(
        (rule) => rule.identity === identity && rule.command === command && (rule.kind ?? kind) === kind,
      );
    return { id: same?.id ?? random(6), device, identity, kind, command, risk };
  }

  function grantAll(who: Requester, given: readonly Given<Grant>[]): Grant[] {
    assertOwner(who);
    const grants = given.map(grantOf);
    const fresh = grants.filter((item) => !authority.household().grants.includes(item));
    authority.change(
      who,
      fresh.map((item) => ({ put: "grants", item })),
    );
    return grants;
  }

  function classifyAll(who: Requester, given: readonly Given<RiskRule>[]): RiskRule[] {
    assertOwner(who);
    const rules = given.map(ruleOf);
    authority.change(
      who,
      rules.map((item) => ({ put: "risks", item })),
    );
    return rules;
  }

  const dropFrom = (list: "grants" | "risks") => (who: Requester, id: string) => {
    assertOwner(who);
    if (!authority.household()[list].some((item) => item.id === id)) {
      throw new Refusal("not_found", `there is no "${id}" among the ${list}`);
    }
    authority.change(who, [{ drop: list, id }]);
  };

  return {
    grantAll,
    classifyAll,
    revokeGrant: dropFrom("grants"),
    unclassify: dropFrom("risks"),
    classify: (who: Requester, given: Given<RiskRule>) => classifyAll(who, [given])[0] as RiskRule,

    grant(who: Requester, given: Given<Grant>): Grant & { warning?: string } {
      const grant = grantAll(who, [given])[0] as Grant;
      const holder = authority.requester(grant.requester);
      return holder?.shared ? { ...grant, warning: WARNINGS[sharersOf(holder.name)] } : grant;
    },

    rules(who: Requester) {
      assertOwner(who);
      const { grants, risks } = authority.household();
      const named = <T extends { device: string }>(item: T) => ({
        ...item,
        name: directory.route(item.device)?.name ?? item.device,
      });
      return {
        grants: grants.map((grant) => {
          const { name = grant.requester, shared = false } = authority.requester(grant.requester) ?? {};
          return { ...named(grant), requester_name: name, shared };
        }),
        risks: risks.map(named),
      };
    },
  };
}
