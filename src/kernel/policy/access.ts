/** What only a signed-in person may do (P5). */

import { Refusal } from "../../model/refusal.ts";
import { mayApprove, type Requester } from "../../model/roles.ts";
import { isSignedIn } from "./sign-in.ts";

export const isApprover = (who: Requester): boolean => isSignedIn(who) && mayApprove(who);

export function assertMayApprove(who: Requester): void {
  if (!isApprover(who)) throw new Refusal("forbidden", "only an owner or an adult, signed in, decides");
}

export function assertOwner(who: Requester): void {
  if (who.role !== "owner" || !isApprover(who))
    throw new Refusal("forbidden", "only an owner sees or sets policy");
}
