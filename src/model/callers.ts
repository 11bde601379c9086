/** Whoever acts inside Home Assistant, as a requester. None of them has signed in to the hub. */
import type { Household } from "./household.ts";
import type { Requester } from "./roles.ts";

/** A caller with no user and no automation is an integration or a voice assistant. */
export interface Caller {
  readonly automation?: Pick<Requester, "id" | "name" | "trigger">;
  readonly user?: string;
}

/** All add-ons act as one and the same user. */
const ADD_ON: Requester = { id: "add-on", name: "an add-on", role: "automation", shared: true };
export const HOME_ASSISTANT: Requester = {
  id: "home-assistant",
  name: "Home Assistant",
  role: "automation",
  shared: true,
  voice: true,
};

/** These exist without being added to the household. */
export const callerWithId = (id: string): Requester | undefined =>
  id.startsWith("automation.")
    ? { id, name: id, role: "automation" }
    : [ADD_ON, HOME_ASSISTANT].find((one) => one.id === id);

export function requesterOf({ automation, user }: Caller, { requesters }: Household): Requester {
  if (automation) return { ...automation, role: "automation" };
  if (!user) return HOME_ASSISTANT;
  const person = requesters.find((one) => one.user === user);
  // Assist and its models also act under a user's id, so the call does not prove that the person tapped anything.
  return person ? { ...person, voice: true } : ADD_ON;
}
