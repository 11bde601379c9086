import type { Route } from "./device.ts";

const KINDS = ["lock", "valve", "alarm_control_panel"];
const DOORS = ["door", "garage", "gate"];

/** Locks, doors, valves and alarms: it costs something when one of them misses a command. */
export const isImportant = ({ kind, deviceClass = "" }: Route): boolean =>
  KINDS.includes(kind) || (kind === "cover" && DOORS.includes(deviceClass));
