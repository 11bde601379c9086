/** An important device is one whose failure costs something. Ask `directory.isImportant`, which knows the household. */
import { own } from "../lib/json.ts";
import type { Route } from "./device.ts";
import type { Household } from "./household.ts";
import type { Asked } from "./plan.ts";
import { type SettingGroup, settingsIn } from "./settings.ts";

const KINDS = ["lock", "valve", "alarm_control_panel"];
const DOORS = ["door", "garage", "gate"];

/** An owner's choices, by the device's identity. */
export const IMPORTANCE: SettingGroup<{ readonly important: Readonly<Record<string, boolean>> }> = {
  defaults: { important: {} },
};

/** Locks, doors, valves and alarms, which are important unless an owner says otherwise. */
export const securesHouse = ({ kind, deviceClass = "" }: Pick<Route, "kind" | "deviceClass">): boolean =>
  KINDS.includes(kind) || (kind === "cover" && DOORS.includes(deviceClass));

/** Off, closed, locked or armed. */
export const isSecuring = ({ command, params }: Asked): boolean =>
  /^(turn_off$|lock$|close_|alarm_arm_)/.test(command) ||
  params.position === 0 ||
  [params.hvac_mode, params.operation_mode].includes("off");

/** A wrapper, such as a light made of a heater's switch, is important if what it works is. */
export function isImportantIn(household: Household, route: Route, find: (id: string) => Route | undefined) {
  const { important } = settingsIn(household, IMPORTANCE);
  const counts = (one: Route | undefined) => !!one && (own(important, one.identity) ?? securesHouse(one));
  return own(important, route.identity) ?? [route, ...(route.wraps ?? []).map(find)].some(counts);
}
