/** Who may learn what of a cause. */

import type { Host } from "../../kernel/host.ts";
import type { Named } from "../../model/cause.ts";
import { isAdult, isPerson, mayRead, type Requester } from "../../model/roles.ts";

/** A satellite may say which program moved a device. What a person did is that person's history. */
export function mayKnowOf({ authority }: Host, who: Requester, by: string): boolean {
  if (isAdult(who) || who.id === by) return true;
  const requester = authority.requester(by);
  return who.role === "satellite" && !!requester && !isPerson(requester);
}

/** Undefined if it is hidden from the asker. One that is gone may have told of whereabouts, so only adults hear of it. */
export function namedFor({ directory }: Host, who: Requester, id: string): Named | undefined {
  const route = directory.route(id);
  return (route ? mayRead(who, route) : isAdult(who)) ? { id, name: route?.name ?? id } : undefined;
}
