/**
 * A thermostat or a hygrostat calls its switch in nobody's name, and Home Assistant does not say which switch that
 * is. It gives itself away by beginning or ceasing to work in the same moment.
 */

import type { Clock } from "../../lib/clock.ts";
import { HOME_ASSISTANT } from "../../model/callers.ts";
import type { Route, Value } from "../../model/device.ts";
import type { Source } from "./expected.ts";

/** Home Assistant does not say which switch a thermostat works, so a call this close to its change is taken for its own. */
const SAME_MOMENT_MS = 1000;
const SWITCHES = ["switch", "input_boolean", "fan", "valve"];
const ACTIONS: Readonly<Record<string, string>> = { climate: "hvac_action", humidifier: "action" };

interface Moment {
  readonly route: Route;
  readonly isOn: boolean;
  readonly at: number;
}

export function createThermostats(clock: Pick<Clock, "now">) {
  /** The calls in nobody's name, and the changes that they made, until a thermostat has owned up to them. */
  let switchings: (Moment & { readonly source: Source; readonly isCall: boolean })[] = [];
  /** A thermostat that has changed its action, and may be about to call. */
  let unpaired: Moment | undefined;
  const isNow = ({ at }: Moment) => clock.now() - at <= SAME_MOMENT_MS;

  function note(route: Route, source: Source, isOn: boolean, isCall: boolean): void {
    if (source.by !== HOME_ASSISTANT.id || !SWITCHES.includes(route.kind)) return;
    switchings = [...switchings.filter(isNow), { route, source, isOn, isCall, at: clock.now() }];
    if (!isCall || !unpaired || !isNow(unpaired) || unpaired.isOn !== isOn) return;
    source.thermostat = unpaired.route.id;
    unpaired = undefined;
  }

  return {
    called: (route: Route, command: string, source: Source) =>
      note(route, source, command === "turn_on" || command === "open_valve", true),
    changed: (route: Route, { state }: Value, source: Source) =>
      note(route, source, state === "on" || state === "open", false),

    observe(route: Route, value: Value, before: Value | undefined): void {
      const key = ACTIONS[route.kind];
      const [action, earlier] = key ? [value[key], before?.[key]] : [];
      const [isOn, wasOn] = [action, earlier].map((one) => one !== "idle" && one !== "off");
      if (!action || !earlier || isOn === wasOn) return;
      // One that is switched off does not wait for its switch to report.
      const fitting = switchings.filter(
        (one) => isNow(one) && one.isOn === isOn && (!one.isCall || action === "off"),
      );
      // Home Assistant tells each thermostat in the order in which the switches changed.
      const { source } =
        fitting.find((one) => route.unit && one.route.unit === route.unit) ?? fitting[0] ?? {};
      if (source) source.thermostat = route.id;
      else unpaired = { route, isOn: !!isOn, at: clock.now() };
      switchings = switchings.filter((one) => one.source !== source);
    },
  };
}
