/** Repeats a watched call that failed, where an owner has asked for that. It goes through the gate, as its caller. */
import { isDeepStrictEqual } from "node:util";
import { goesBy } from "../../kernel/devices/members.ts";
import type { Route, Value } from "../../model/device.ts";
import type { Profile } from "../../model/profile.ts";

/** A repeat expires quickly, since a lamp that comes on long after it was wanted would startle people. */
export const AUTO_RETRY_SECONDS = 5;

/** A failure that is known only this long after the profile's time, as after a long fade, is left as it is. */
export const AUTO_RETRY_GRACE_MS = 10_000;

export interface Selection {
  readonly devices: readonly string[];
  readonly areas: readonly string[];
  readonly labels: readonly string[];
}

export interface AutoRetry extends Selection {
  /** The whole house, whatever is selected. */
  readonly all: boolean;
  /** An exception outranks both. */
  readonly except: Selection;
}

const NOTHING: Selection = { devices: [], areas: [], labels: [] };
export const NO_AUTO_RETRY: AutoRetry = { all: false, ...NOTHING, except: NOTHING };

const isIn = ({ devices, areas, labels }: Selection, route: Route): boolean =>
  devices.includes(route.id) ||
  areas.some((area) => goesBy(area)(route.area)) ||
  labels.some((label) => route.labels?.some(goesBy(label)));

export const isAutoRetried = (setting: AutoRetry, route: Route): boolean =>
  (setting.all || isIn(setting, route)) && !isIn(setting.except, route);

/** Whether anything that a command can set is other than it was. Then someone has been at the device, and wins. */
export const wasTouched = ({ commands }: Profile, before: Value, now: Value): boolean =>
  Object.values(commands).some(({ expect }) =>
    Object.keys(expect).some((key) => !isDeepStrictEqual(before[key], now[key])),
  );
