/** Repeats a watched call that failed, where an owner has asked for that. It goes through the gate, as its caller. */
import { isDeepStrictEqual } from "node:util";
import { goesBy } from "../../kernel/devices/members.ts";
import type { Route, Value } from "../../model/device.ts";
import type { Profile } from "../../model/profile.ts";

/** A repeat expires quickly, since a lamp that comes on long after it was wanted would startle people. */
export const AUTO_RETRY_SECONDS = 5;

/** A failure that is known only this long after the profile's time, as after a long fade, is left as it is. */
export const AUTO_RETRY_GRACE_MS = 10_000;

export interface AutoRetry {
  readonly devices: readonly string[];
  readonly areas: readonly string[];
  readonly labels: readonly string[];
}

export const NO_AUTO_RETRY: AutoRetry = { devices: [], areas: [], labels: [] };

export const isAutoRetried = ({ devices, areas, labels }: AutoRetry, route: Route): boolean =>
  devices.includes(route.id) ||
  areas.some((area) => goesBy(area)(route.area)) ||
  labels.some((label) => route.labels?.some(goesBy(label)));

/** Whether anything that a command can set is other than it was. Then someone has been at the device, and wins. */
export const wasTouched = ({ commands }: Profile, before: Value, now: Value): boolean =>
  Object.values(commands).some(({ expect }) =>
    Object.keys(expect).some((key) => !isDeepStrictEqual(before[key], now[key])),
  );
