import { getOrInsert } from "../../lib/maps.ts";
import { fold } from "../../lib/tokens.ts";
import type { DeviceView } from "../../model/device-view.ts";

const texts = new WeakMap<DeviceView["aliases"], string>();

// The cache's key is a part of the device that outlives a new reading.
const textOf = ({ id, name, area, floor, labels, aliases }: DeviceView) =>
  getOrInsert(texts, aliases, () => fold([id, name, area, floor, ...labels, ...aliases].join(" ")));

/** The devices that have every word somewhere in their names or places. */
export function search(devices: Iterable<DeviceView>, typed: string): DeviceView[] {
  const words = fold(typed).split(/\s+/);
  return [...devices].filter((device) => words.every((word) => textOf(device).includes(word)));
}
