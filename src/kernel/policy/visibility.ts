/** To a requester, a device that it may not read is like one that does not exist. */

import type { Json } from "../../lib/json.ts";
import type { Route, Value } from "../../model/device.ts";
import { Refusal } from "../../model/refusal.ts";
import { isAdult, isUnlisted, mayRead, type Requester } from "../../model/roles.ts";
import type { Directory } from "../devices/directory.ts";

export function isHidden(directory: Directory, who: Requester, id: string): boolean {
  const route = directory.route(id);
  return route ? !mayRead(who, route) : isUnlisted(who, id);
}

/** Whether it throws, and what, never depends on a device that `who` may not read. */
export function readableRoute(directory: Directory, who: Requester, id: string): Route {
  const route = directory.route(id);
  if (route && mayRead(who, route)) return route;
  if (who.role === "guest" || isUnlisted(who, id))
    throw new Refusal("forbidden", `${who.name} (${who.role}) may not read ${id}`);
  const away = directory.connections().find((connection) => !connection.connected);
  throw new Refusal("unknown_device", `there is no device "${id}"${away ? ` (${away.name} is away)` : ""}`);
}

/** A group or a helper names its members in its attributes. Gives the value itself if there is nothing to hide. */
export function withoutHidden(directory: Directory, who: Requester, value: Value): Value {
  const namesHidden = (one: Json) =>
    typeof one === "string" && !!directory.route(one) && isHidden(directory, who, one);
  const holdsHidden = (one: Json) => (Array.isArray(one) ? one.some(namesHidden) : namesHidden(one));
  if (isAdult(who) || !Object.values(value).some(holdsHidden)) return value;
  const kept = Object.entries(value)
    .filter(([, one]) => !namesHidden(one))
    .map(([key, one]) => [key, Array.isArray(one) ? one.filter((item) => !namesHidden(item)) : one]);
  return { state: "unknown", ...Object.fromEntries(kept) };
}
