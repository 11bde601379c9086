/** An owner's standing grants, and an owner's word on the risk of a device. */
import { isDeepStrictEqual } from "node:util";
import type { Random } from "../../lib/clock.ts";
import { own } from "../../lib/json.ts";
import { sharersOf } from "../../model/approval.ts";
import type { Route } from "../../model/device.ts";
import { applyChange, type Change, type Grant, type List, type RiskRule } from "../../model/household.ts";
import type { Profiles } from "../../model/profile.ts";
import { orRefusal, Refusal } from "../../model/refusal.ts";
import type { Requester } from "../../model/roles.ts";
import type { Directory } from "../devices/directory.ts";
import { commandsOf, meaningsOf } from "../devices/plan.ts";
import { assertOwner } from "./access.ts";
import type { Authority } from "./authority.ts";
import type { Gate } from "./gate.ts";
import { createAssessor, riskOf } from "./risk.ts";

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

const dropFrom =
  (list: List) =>
  ({ id }: { id: string }): Change => ({ drop: list, id });

/**
 * An edit that makes a command routine, or routine no more, ends its grants, or the next edit would bring them back.
 * The edit may be to a script or a group that the granted one contains.
 */
export function endEditedGrants(
  { authority, directory, profiles, gate }: Omit<RuleNeeds, "random">,
  route: Route,
  before: Route,
): void {
  const isReclassed = route.deviceClass !== before.deviceClass;
  if (!isReclassed && isDeepStrictEqual(route.contents, before.contents)) return;
  const { grants, risks } = authority.household();
  const unedited = (one: Route) => (one.id === route.id ? before : one);
  const earlier = createAssessor(
    {
      ...directory,
      route: (id) => (id === route.id ? before : directory.route(id)),
      siblings: (one) => directory.siblings(one).map(unedited),
    },
    profiles,
    () => risks,
  );
  const ended = grants.filter(({ device, command }) => {
    const [was, is] = [earlier, gate].map(({ assess }) => assess(device, command) === "routine");
    // A group that is unavailable lists no members, so it only seems routine.
    return was !== is && (isReclassed || (is ? route : before).contents);
  });
  orRefusal(() => authority.change({ id: "hub", name: "Attest Hub" }, ended.map(dropFrom("grants"))));
}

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

  /** The rules for single commands that were made before this one for every command, if it is one. */
  function olderThan(rule: RiskRule, risks: readonly RiskRule[]): RiskRule[] {
    return risks.filter(
      ({ identity, kind = rule.kind, command }) =>
        rule.command === null &&
        command !== null &&
        identity === rule.identity &&
        kind === (rule.kind ?? kind),
    );
  }

  /** A script or a group has the risk of what it contains, so a rule on one device can end a grant for another. */
  function changeRisks(who: Requester, changes: readonly Change[]): void {
    const { risks, grants } = changes.reduce(applyChange, authority.household());
    const { assess } = createAssessor(directory, profiles, () => risks);
    const lapsed = grants.filter(
      ({ device, command }) => riskOf(assess(device, command)) !== riskOf(gate.assess(device, command)),
    );
    authority.change(who, [...lapsed.map(dropFrom("grants")), ...changes]);
  }

  function classifyAll(who: Requester, given: readonly Given<RiskRule>[]): RiskRule[] {
    assertOwner(who);
    const rules = given.map(ruleOf);
    const replaced = rules.flatMap((rule) => olderThan(rule, authority.household().risks));
    changeRisks(who, [
      ...replaced.map(dropFrom("risks")),
      ...rules.map((item): Change => ({ put: "risks", item })),
    ]);
    return rules;
  }

  function find<T extends { id: string }>(items: readonly T[], id: string, list: string): T {
    const found = items.find((item) => item.id === id);
    if (!found) throw new Refusal("not_found", `there is no "${id}" among the ${list}`);
    return found;
  }

  return {
    grantAll,
    classifyAll,

    revokeGrant(who: Requester, id: string): void {
      assertOwner(who);
      authority.change(who, [dropFrom("grants")(find(authority.household().grants, id, "grants"))]);
    },

    /** An older `routine` that the rule had overridden goes with it. */
    unclassify(who: Requester, id: string): void {
      assertOwner(who);
      const { risks } = authority.household();
      const rule = find(risks, id, "risks");
      const overridden = olderThan(rule, risks.slice(0, risks.indexOf(rule))).filter(
        ({ risk }) => risk === "routine" && rule.risk !== "routine",
      );
      changeRisks(who, [...overridden, rule].map(dropFrom("risks")));
    },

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
