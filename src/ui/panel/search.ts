import { fold } from "../../lib/tokens.ts";
import type { DeviceView } from "../../model/device-view.ts";

const texts = new WeakMap<DeviceView["aliases"], string>();

function textOf({ id, name, area, floor, labels, aliases }: DeviceView): string {
  // Keyed by a part that outlives a new reading.
  const text = texts.get(aliases) ?? fold([id, name, area, floor, ...labels, ...aliases].join(" "));
  texts.set(aliases, text);
  return text;
}

/** The devices that have every word somewhere in their names or places. */
export function search(devices: Iterable<DeviceView>, typed: string): DeviceView[] {
  const words = fold(typed).split(/\s+/);
  return [...devices].filter((device) => words.every((word) => textOf(device).includes(word)));
}
