/** Which devices an owner wants auto-retry for. */
import { goesBy } from "../../kernel/devices/members.ts";
import type { Route } from "../../model/device.ts";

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

/** Its area or one of its labels is an exception, which no setting of its own outranks. */
export const isExceptedWithOthers = ({ except }: AutoRetry, route: Route): boolean =>
  isIn({ ...except, devices: [] }, route);

/** The setting with one device on or off. It is named only if the rest does not have that effect already. */
export function withDevice(setting: AutoRetry, route: Route, isOn: boolean): AutoRetry {
  const listing = <T extends Selection>(selection: T, isListed: boolean): T => ({
    ...selection,
    devices: [...selection.devices.filter((id) => id !== route.id), ...(isListed ? [route.id] : [])],
  });
  const rest = { ...listing(setting, false), except: listing(setting.except, false) };
  if (isAutoRetried(rest, route) === isOn) return rest;
  return isOn ? listing(rest, true) : { ...rest, except: listing(rest.except, true) };
}

/** An exception also covers a device's other routes, its wrappers, and a group's members. */
export function isExceptedIndirectly(
  { except }: AutoRetry,
  { id }: Route,
  reachedThrough: (id: string) => readonly Route[],
): boolean {
  const covers = (excepted: string) => reachedThrough(excepted).some((one) => one.id === id);
  return reachedThrough(id).some((one) => isIn(except, one)) || except.devices.some(covers);
}
