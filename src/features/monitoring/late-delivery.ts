/** Which calls are still owed to a device that could not be reached. The goals deliver them. */
import { reached } from "../../kernel/devices/wanted.ts";
import type { Host } from "../../kernel/host.ts";
import { isKnown, isUnderWay, type Route, type Value } from "../../model/device.ts";
import type { Plan, Want } from "../../model/plan.ts";
import type { Outcome } from "../../model/receipt.ts";

const OFF_STATES = ["off", "closed", "locked"];
const OFF_COMMANDS = ["turn_off", "close_cover", "close_valve", "lock"];
/** A command this long before a device went away may have reached it, although its report did not get back. */
const UNREPORTED_MS = 120_000;

const isOff = (want: Want) =>
  want.test === "one_of"
    ? want.key === "state" && OFF_STATES.includes(String(want.values[0]))
    : want.test === "near" && want.key === "current_position" && want.is === 0;

interface Absence {
  readonly since: number;
  /** What it showed last. One that was on its way may be anywhere. */
  readonly last?: Value;
  /** It may have been switched on since it showed that. */
  readonly mayBeOn: boolean;
}

export function createLateDelivery({ clock, directory, authority, on }: Host) {
  /** By identity, each device's latest absence, and when it was given a command that it has not reported on. */
  const absences = new Map<string, Absence>();
  const unreported = new Map<string, number>();

  on("commanded", (_, { identity }, { command }) => {
    if (!OFF_COMMANDS.includes(command)) unreported.set(identity, clock.now());
  });
  on("read", ({ identity, sameAs }, { value }, before) => {
    const commandedAt = unreported.get(identity) ?? -Infinity;
    if (isKnown(value) && value.state !== before?.value.state) unreported.delete(identity);
    if (sameAs || isKnown(value) || !isKnown(before?.value)) return;
    const last = isUnderWay(before.value) ? undefined : before.value;
    absences.set(identity, { since: clock.now(), last, mayBeOn: clock.now() - commandedAt < UNREPORTED_MS });
  });
  on("forgotten", ({ identity }) => {
    absences.delete(identity);
    unreported.delete(identity);
  });

  /** Whoever makes such a device return has just switched it on at the wall. */
  const isUnpowered = ({ identity }: Route) =>
    authority.household().hushes.some(({ id, mode }) => id === identity && mode === "unpowered");

  /** If the call is owed, this gives what the device showed before it went away, as far as that is known. */
  return function owed(route: Route, plan: Plan, calledAt: number, { reason }: Outcome) {
    const [absence, value] = [absences.get(route.identity), directory.value(route.id)];
    const wasAbsent = !!absence && absence.since >= calledAt;
    const wasCutOff = wasAbsent || directory.connectedSince(route.id) > calledAt;
    const isMiss = reason === "wrong_state" || reason === "no_answer";
    const isUnreached = reason === "offline" || reason === "away" || (isMiss && wasCutOff);
    if (!isUnreached || !plan.wanted.some(isOff) || isUnpowered(route)) return undefined;
    if (isKnown(value) && !wasAbsent) {
      if (reached(plan.wanted, value, value)) return undefined;
      return { last: isUnderWay(value) ? undefined : value };
    }
    const { last, mayBeOn } = absence ?? {};
    if (!last || !reached(plan.wanted, last, last)) return { last };
    // It was off already. If it comes back on, someone has been at it.
    return mayBeOn ? { last: undefined } : undefined;
  };
}
