/** What a script, a scene or an automation does to one device, through whatever lies between. */

import type { Directory } from "../../kernel/devices/directory.ts";
import type { Effect, Route } from "../../model/device.ts";

type KnownEffect = Exclude<Effect, string>;

export function effectsOn(directory: Directory, device: Route, effects: readonly Effect[]): KnownEffect[] {
  const members = device.contents?.type === "group" ? device.contents.members : [];
  const seen = new Set<string>();

  function follow(effect: Effect): KnownEffect[] {
    const route = typeof effect !== "string" && directory.route(effect.route);
    if (!route || seen.has(`${route.id} ${effect.command}`)) return [];
    seen.add(`${route.id} ${effect.command}`);
    if (route.identity === device.identity || members.includes(route.id)) return [effect];
    // A wrapper may have other commands than the device behind it.
    if (device.wraps?.includes(route.id) || route.wraps?.includes(device.id))
      return [route.kind === device.kind || route.contents ? effect : { route: route.id }];
    const { contents } = route;
    if (contents?.type === "group")
      return contents.members.flatMap((member) => follow({ ...effect, route: member }));
    return effect.command === "turn_off" ? [] : (contents?.effects.flatMap(follow) ?? []);
  }

  return effects.flatMap(follow);
}
