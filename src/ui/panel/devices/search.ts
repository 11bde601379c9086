import { getOrInsert } from "../../../lib/maps.ts";
import { fold } from "../../../lib/tokens.ts";
import type { DeviceView } from "../../../model/device-view.ts";
import type { Screen } from "../../screen.ts";

const texts = new WeakMap<DeviceView["aliases"], string>();
const orders = new WeakMap<object, string[]>();

// The cache's key is a part of the device that outlives a new reading.
const textOf = ({ id, name, area, floor, labels, aliases }: DeviceView) =>
  getOrInsert(texts, aliases, () => fold([id, name, area, floor, ...labels, ...aliases].join(" ")));

/** The devices that have every word somewhere in their names or places. */
export function search(devices: Iterable<DeviceView>, typed: string): DeviceView[] {
  const words = fold(typed).split(/\s+/).filter(Boolean);
  return [...devices].filter((device) => words.every((word) => textOf(device).includes(word)));
}

/** What is called just that comes first, and then what begins with it. */
export function bestFirst(devices: readonly DeviceView[], typed: string): DeviceView[] {
  const wanted = typed.trim().toLowerCase();
  const ranks: DeviceView[][] = [[], [], []];
  for (const device of devices) {
    const name = device.name.toLowerCase();
    ranks[name === wanted || device.id === wanted ? 0 : name.startsWith(wanted) ? 1 : 2]?.push(device);
  }
  return ranks.flat();
}

/** All devices. They are sorted once for each list that is fetched, and not at each reading. */
export function byName({ house: { devices }, t }: Screen): DeviceView[] {
  const ids = getOrInsert(orders, devices, () => {
    const { compare } = new Intl.Collator(t.locale, { numeric: true });
    return [...devices.values()].sort((a, b) => compare(a.name, b.name)).map(({ id }) => id);
  });
  return ids.flatMap((id) => devices.get(id) ?? []);
}
