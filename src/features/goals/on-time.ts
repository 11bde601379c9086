/** A longest on-time: whoever switched the device on, it goes off. Each spell is a goal that has only an ending. */
import { isOffered } from "../../kernel/devices/plan.ts";
import { reached } from "../../kernel/devices/wanted.ts";
import { assertOwner } from "../../kernel/policy/access.ts";
import { own, pick } from "../../lib/json.ts";
import { isKnown, type Reading, type Route } from "../../model/device.ts";
import { Refusal } from "../../model/refusal.ts";
import { FIRST_OWNER, type Requester } from "../../model/roles.ts";
import type { SettingGroup } from "../../model/settings.ts";
import { type Goal, isOnTime } from "./goal.ts";
import type { GoalParts } from "./jobs.ts";

const OFF = ["turn_off", "close_valve", "close_cover"];

/** In seconds, by the device's identity. */
const SETTING: SettingGroup<{ readonly longest_on: Readonly<Record<string, number>> }> = {
  defaults: { longest_on: {} },
};

export function createOnTimes({ host, table, jobs, moments, wake }: GoalParts) {
  const { directory, profiles, authority, random } = host;
  let limits = authority.settings(SETTING).longest_on;

  function offOf(route: Route) {
    const [profile, value] = [own(profiles, route.kind), directory.value(route.id)];
    const command = OFF.find((one) => profile && isOffered(route, profile, one, value));
    return command === undefined || route.contents ? undefined : { command, params: {} };
  }

  function observe(route: Route, { value, basis }: Reading): void {
    const seconds = own(limits, route.identity);
    const ending = seconds && !route.sameAs && isKnown(value) && offOf(route);
    const plan = ending && table.planOf(route, ending);
    if (!plan) return;
    const spell = table.on(route).find(isOnTime);
    const isOff = reached(plan.wanted, value);
    // Neither an unavailable spell nor a state that was only restored starts the count again.
    if (spell && isOff && basis !== "stale" && !jobs.settle(spell) && table.has(spell)) {
      if (spell.job) jobs.close(spell, { state: "superseded", reason: "taken_over" });
      else table.remove(spell);
    }
    if (spell || isOff) return;
    const id = random(12);
    const goal: Goal = {
      ...{ id, key: id, entry: authority.origin("longest_on") ?? 0, receipt: null },
      ...{
        requester: { id: FIRST_OWNER.id, name: "Attest Hub" },
        restoredAt: host.handle.status().restored_at,
      },
      ...{ identity: route.identity, device: route.id, name: route.name, kind: route.kind, properties: [] },
      ...{ asked: ending, ending, isOwed: true, windowMs: 0 },
      ...{ forMs: seconds * 1000, endsAt: moments.after(seconds * 1000) },
    };
    table.add(goal);
    table.save(goal);
    wake(goal);
  }

  /** A spell that is under way keeps its beginning when its limit changes. */
  function review(): void {
    const before = limits;
    limits = authority.settings(SETTING).longest_on;
    if (before === limits) return;
    for (const spell of table.all().filter(isOnTime)) {
      const seconds = own(limits, spell.identity);
      if (!seconds && spell.job) jobs.close(spell, { state: "cancelled", reason: "goal_cancelled" });
      else if (!seconds) table.remove(spell);
      else if (spell.endsAt && spell.forMs && spell.forMs !== seconds * 1000) {
        const endsAt = moments.after(moments.msUntil(spell.endsAt) + seconds * 1000 - spell.forMs);
        table.save(Object.assign(spell, { endsAt, forMs: seconds * 1000 }));
        wake(spell);
      }
    }
    for (const route of Object.keys(limits).flatMap((identity) => directory.siblings({ identity }))) {
      const reading = directory.reading(route.id);
      if (reading) observe(route, reading);
    }
  }

  return {
    observe,
    review,

    list(who: Requester) {
      assertOwner(who);
      return Object.entries(limits).flatMap(([identity, seconds]) => {
        const route = directory.siblings({ identity }).find(({ sameAs }) => !sameAs);
        return route ? { device: route.id, name: route.name, seconds } : [];
      });
    },

    /** Without `seconds`, the limit is taken away. */
    set(who: Requester, device: string, seconds?: number): void {
      assertOwner(who);
      const route = directory.route(device);
      if (!route) throw new Refusal("unknown_device", `there is no device "${device}"`);
      if (seconds && !offOf(route))
        throw new Refusal("conflict", `${device} is not one device that can be switched off or closed`);
      const others = pick(limits, (identity) => identity !== route.identity);
      authority.set(who, SETTING, {
        longest_on: seconds ? { ...others, [route.identity]: seconds } : others,
      });
    },
  };
}
