/** Whether a device has come to the state that it owes. An all-clear rests on this alone, or on a `verified` (P14). */

import { fitted, planFor } from "../../kernel/devices/plan.ts";
import { reached } from "../../kernel/devices/wanted.ts";
import type { Host } from "../../kernel/host.ts";
import { own } from "../../lib/json.ts";
import { isKnown, type Reading, type Route, type Value } from "../../model/device.ts";
import { isSecuring } from "../../model/important.ts";
import { canAsk } from "../../model/origin.ts";
import type { Asked, Plan } from "../../model/plan.ts";
import { orRefusal, Refusal } from "../../model/refusal.ts";
import type { Miss } from "./failure.ts";

export type Wanted = ReturnType<typeof createWanted>;

export function createWanted({ clock, directory, profiles, witnessShows, on }: Host) {
  const commandedAt = new Map<string, number>();
  const noteCommand = ({ identity }: Route) => void commandedAt.set(identity, clock.now());
  on("called", noteCommand);
  on("sending", noteCommand);
  on("forgotten", ({ identity }) => void commandedAt.delete(identity));

  const quietMs = ({ identity }: Route) => clock.now() - (commandedAt.get(identity) ?? -Infinity);

  const toAsk = new Set<string>();
  /** A command that is under way would take the answer for a report that the device has fallen back, and not be repeated. */
  function askWhenQuiet(route: Route, afterMs: number): void {
    const leftMs = afterMs - quietMs(route);
    if (leftMs <= 0) directory.read(route.id, "watch", true);
    if (leftMs <= 0 || toAsk.has(route.id)) return;
    toAsk.add(route.id);
    clock.after(leftMs, () => {
      toAsk.delete(route.id);
      askWhenQuiet(route, afterMs);
    });
  }

  function planOf(route: Route, asked: Asked): Plan | undefined {
    const [profile, value] = [own(profiles, route.kind), directory.value(route.id)];
    const plan = orRefusal(() => planFor(route, profile, fitted(profile, asked, value), value));
    if (!(plan instanceof Refusal)) return plan;
    // A lock is locked, whatever was wrong with the parameters of its command.
    const bare = { command: asked.command, params: {} };
    return plan.reason === "bad_params" && isSecuring(bare) && Object.keys(asked.params).length > 0
      ? planOf(route, bare)
      : undefined;
  }

  /** A toggle or a step that never became absolute has no state that it leads to. */
  const propertyOf = (route: Route, { command }: Asked) =>
    own(own(profiles, route.kind)?.commands ?? {}, command)?.property;

  /** Whether the value looks as wanted, whatever it is worth. */
  function shows(route: Route, asked: Asked | undefined, value: Value | undefined, before?: Value): boolean {
    const plan = asked && isKnown(value) && propertyOf(route, asked) && planOf(route, asked);
    return !!plan && reached(plan.wanted, value, isKnown(before) ? before : value);
  }

  /** Whether a reading that shows the wanted state is the device's word. */
  function proves(route: Route, miss: Miss, reading: Reading, before: Reading | undefined): boolean {
    const { value, basis, provenance } = reading;
    const witness = witnessShows(route, value.state);
    if (witness === false || basis === "stale") return false;
    if (witness) return true;
    if (miss.reason === "witness") return false;
    const isChange = !shows(route, miss.asked, before?.value);
    if (provenance === "attested")
      return isChange || basis === "read" || !route.standing || !miss.contradicted;
    // An entity that echoes our commands also passes on what a hand did, and then there is no command to echo.
    const isByHand = basis === "report" && isChange && isKnown(before?.value);
    const plan = miss.asked && planOf(route, miss.asked);
    if (isByHand && route.grade && directory.isConfirmed(route) && plan && quietMs(route) > plan.withinMs)
      return true;
    if (plan && isChange && canAsk(route)) askWhenQuiet(route, plan.withinMs);
    return false;
  }

  return { planOf, propertyOf, shows, proves };
}
