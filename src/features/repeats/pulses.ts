/** Finds the relays that leave a state by themselves a moment after they reach it, and remembers them over a restart. */
import type { Host } from "../../kernel/host.ts";
import { own } from "../../lib/json.ts";
import type { Reading, Route } from "../../model/device.ts";
import { originOf } from "../../model/origin.ts";

/** What a relay can be shown as. */
const RELAY_KINDS = ["switch", "light", "fan", "siren"];
/** A relay that leaves a state within this time, with no command, may be one that pulses. */
const LONGEST_PULSE_MS = 6000;
/** Few people switch back this soon. It is also how much two reports of one timer may differ by. */
const BRIEF_MS = 1000;
/** So many drops show a timer, and as many stays then take that back. */
const SURE_DROPS = 2;

export const STATE_AFTER: Readonly<Record<string, string>> = { turn_on: "on", turn_off: "off" };

/** How a device has left one state. With no drops, it has been seen to stay in it. */
interface Habit {
  readonly drops: number;
  /** How long its last pulse took. */
  readonly ms: number;
}

interface Stay {
  readonly state: string;
  readonly since: number;
  /** Leaving it soon can be a pulse: it was seen to begin, and is on, or an off that was asked for. */
  readonly mayBePulse: boolean;
  /** Set while only a command's echo has shown it. */
  echo?: "unchecked" | "asked";
}

export function createPulses({ clock, on, stateOf, saveBatch }: Host) {
  const stored = stateOf<Record<string, Habit>>("pulses");
  /** By state and identity. */
  const habits = new Map(Object.entries(stored.read() ?? {}));
  const stays = new Map<string, Stay>();
  /** By identity, the state that was last asked for, until the device shows it. */
  const asked = new Map<string, { state: string; at: number }>();
  const keyOf = (state: string, { identity }: Route) => `${state} ${identity}`;
  stored.saveInBatches(() => Object.fromEntries(habits));

  function isPulse(route: Route, state: string): boolean {
    const { drops = 0, ms = 0 } = habits.get(keyOf(state, route)) ?? {};
    return drops >= SURE_DROPS || (drops > 0 && route.kind === "switch" && ms <= BRIEF_MS);
  }

  function left(route: Route, { state, since, mayBePulse }: Stay, isByItself: boolean): void {
    const key = keyOf(state, route);
    const [lasted, { drops = 0, ms = 0 } = {}] = [clock.now() - since, habits.get(key)];
    const isDrop = isByItself && mayBePulse && lasted <= LONGEST_PULSE_MS;
    // A timer takes the same time whenever it runs, and a person does not.
    if (isDrop && (drops === 0 || Math.abs(lasted - ms) <= BRIEF_MS)) {
      habits.set(key, { drops: Math.min(SURE_DROPS, drops + 1), ms: Math.round(lasted) });
      if (drops < SURE_DROPS && isPulse(route, state)) saveBatch();
    } else if (isDrop && lasted < ms) habits.set(key, { drops, ms: Math.round(lasted) });
    else if (drops > 1 && lasted > ms + BRIEF_MS) habits.set(key, { drops: drops - 1, ms });
    else if (lasted > ms + BRIEF_MS) habits.set(key, { drops: 0, ms: 0 });
  }

  function observe(route: Route, { value, basis }: Reading, before: Reading | undefined): void {
    if (!RELAY_KINDS.includes(route.kind)) return;
    const { state } = value;
    const isSwitched = basis !== "stale" && (state === "on" || state === "off");
    if (!isSwitched || before?.basis === "stale") stays.delete(route.identity);
    const stay = stays.get(route.identity);
    if (stay?.state === state && stay.echo === "asked") stay.echo = undefined;
    if (!isSwitched || stay?.state === state) return;

    const last = asked.get(route.identity);
    const wasAsked = last?.state === state && clock.now() - last.at <= LONGEST_PULSE_MS;
    if (wasAsked) asked.delete(route.identity);
    // A read that corrects an echo shows a lost command, and no drop.
    if (stay) left(route, stay, !wasAsked && basis === "report" && stay.echo !== "asked");
    const isDimmer = typeof (value.brightness ?? before?.value.brightness) === "number";
    const isChange = !!stay || basis === "report";
    const mayBePulse = isChange && !isDimmer && (state === "on" || wasAsked);
    const echo = wasAsked && originOf(route, "state") !== "reported" ? "unchecked" : undefined;
    stays.set(route.identity, { state, since: clock.now(), mayBePulse, echo });
  }

  function commanded(route: Route, { command }: { command: string }): void {
    if (!RELAY_KINDS.includes(route.kind)) return;
    const toggled = stays.get(route.identity)?.state === "on" ? "off" : "on";
    const state = command === "toggle" ? toggled : own(STATE_AFTER, command);
    if (state) asked.set(route.identity, { state, at: clock.now() });
  }

  on("read", observe);
  on("asking", ({ identity }) => {
    const stay = stays.get(identity);
    if (stay?.echo) stay.echo = "asked";
  });
  on("sending", commanded);
  on("called", commanded);
  on("forgotten", (route) => {
    stays.delete(route.identity);
    asked.delete(route.identity);
    // An integration that is away for a while must not come back with its pulses forgotten.
    for (const state of Object.values(STATE_AFTER))
      if (!isPulse(route, state)) habits.delete(keyOf(state, route));
  });

  return {
    isPulse,
    staysOn: (route: Route) => habits.get(keyOf("on", route))?.drops === 0,
  };
}
