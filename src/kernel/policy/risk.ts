/** Risk is the worst that a command could do, to any member, whatever the command is called. */

import { own } from "../../lib/json.ts";
import type { Effect, Route } from "../../model/device.ts";
import { RISKS, type Risk, type RiskRule } from "../../model/household.ts";
import { type Profile, type Profiles, stepOf } from "../../model/profile.ts";
import type { Directory } from "../devices/directory.ts";
import { meaningsOf } from "../devices/plan.ts";

/** `unknown` is guarded too, but only because nobody has said what the device is. */
export type Hazard = Risk | "unknown";

const RANK: Record<Hazard, number> = { routine: 0, unknown: 1, guarded: 2, external: 3 };

const worse = (a: Hazard, b: Hazard) => (RANK[b] > RANK[a] ? b : a);

export const worst = (hazards: readonly Hazard[]): Hazard => hazards.reduce(worse, "routine");

export const riskOf = (hazard: Hazard): Risk => (hazard === "unknown" ? "guarded" : hazard);

const strictest = (rules: readonly RiskRule[]) =>
  RISKS.findLast((risk) => rules.some((rule) => rule.risk === risk));

export function createAssessor(directory: Directory, profiles: Profiles, rules: () => readonly RiskRule[]) {
  /**
   * A rule that raises the risk follows the public id too, in case the device is added again, and outlasts a merge.
   * One that lowers it holds only for its own kind: a relay's says nothing of the lock that it works.
   */
  function rulesOn(route: Route, command: string | null): RiskRule[] {
    const all = rules().filter((rule) => rule.command === command);
    const raises = ({ device, risk }: RiskRule) => device === route.id && risk !== "routine";
    const shared = all.filter(
      ({ identity, kind = route.kind, risk }) =>
        identity === route.identity && (kind === route.kind || risk !== "routine"),
    );
    return route.sameAs || shared.length === 0 ? [...shared, ...all.filter(raises)] : shared;
  }

  /** Few devices have any rule, and the gate is asked four times for each command. */
  const hasRules = ({ id, identity }: Route) =>
    rules().some((rule) => rule.identity === identity || rule.device === id);

  const ruleFor = (route: Route, command: string) =>
    hasRules(route) ? strictest(rulesOn(route, command)) : undefined;

  /** Rules are in the order that they were made. One for a command refines only those for all that came before it. */
  function lastWord(route: Route, command: string): Risk | undefined {
    if (!hasRules(route)) return undefined;
    const single = rulesOn(route, command);
    const madeAt = Math.max(-1, ...single.map((rule) => rules().indexOf(rule)));
    return strictest([...single, ...rulesOn(route, null).filter((rule) => rules().indexOf(rule) > madeAt)]);
  }

  function declared(route: Route, profile: Profile, command: string): Hazard {
    const spec = own(profile.commands, command);
    if (!spec) return "unknown";
    if (spec.guarded_from?.includes(directory.value(route.id).state)) return "guarded";
    const byClass = spec.risk_by_class ?? (spec.risk ? {} : profile.risk_by_class);
    return own(byClass, route.deviceClass ?? "") ?? spec.risk ?? profile.risk;
  }

  function effectsOf(route: Route, command: string): readonly Effect[] | undefined {
    const { contents } = route;
    if (contents?.type === "group") return contents.members.map((member) => ({ route: member, command }));
    return command === "turn_on" ? contents?.effects : undefined;
  }

  function ofCommand(route: Route, profile: Profile | undefined, command: string, seen: Set<string>): Hazard {
    const key = `${route.id} ${command}`;
    // Scripts can call each other in a circle; the first visit counts for all.
    if (seen.has(key)) return "routine";
    seen.add(key);

    const effects = effectsOf(route, command);
    const inner = (effects ?? []).map((effect) => ofEffect(effect, seen));
    const ofKind = effects ? "routine" : profile ? declared(route, profile, command) : "unknown";
    // A tool's kind is its author's word, which can raise its risk and never lower it.
    const outer = route.authored ? worst([ofKind, route.authored.external ? "external" : "unknown"]) : ofKind;
    const alike = (profile && own(profile.commands, command)?.may_act_as) ?? [];
    const raised = alike.map((other) => ruleFor(route, other) ?? "routine");

    const rule = lastWord(route, command);
    if (!rule) return worst([outer, worst(inner), worst(raised)]);
    // An owner's word settles the device's own class and what is unknown. It hides no known effect.
    const known = inner.filter((hazard) => hazard !== "unknown");
    return worst([outer === "external" ? outer : rule, ...known, ...raised]);
  }

  function ofEffect(effect: Effect, seen: Set<string>): Hazard {
    if (typeof effect === "string") return effect;
    const route = directory.route(effect.route);
    if (!route) return "unknown";
    const hazards = directory.siblings(route).map((sibling) => {
      const profile = own(profiles, sibling.kind);
      // To a door, switching its relay may be any of its commands.
      const command = sibling.kind === route.kind ? effect.command : undefined;
      if (!profile && sibling !== route) return "routine";
      if (!profile) return ofCommand(sibling, profile, command ?? "turn_on", seen);
      const meanings = command ? meaningsOf(profile, command) : Object.keys(profile.commands);
      const asked = (command && ruleFor(sibling, command)) || "routine";
      return worse(asked, worst(meanings.map((name) => ofCommand(sibling, profile, name, seen))));
    });
    const { sameAs } = route;
    const isHostAway = sameAs && sameAs.kind !== route.kind && !directory.route(sameAs.id);
    return worse(worst(hazards), isHostAway ? "unknown" : "routine");
  }

  return {
    assess: (route: string, command: string): Hazard => ofEffect({ route, command }, new Set()),
    /** What an owner has said of this command or its device, apart from what it contains. */
    ruled: (route: Route, command: string): Hazard =>
      hasRules(route)
        ? worst([command, stepOf(profiles, route, command)].map((name) => lastWord(route, name) ?? "routine"))
        : "routine",
  };
}
