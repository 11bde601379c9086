/**
 * The right to approve and to administer. Anyone can write down an object with an owner's id and role, but only the
 * objects that `signIn` gave out are believed. The import rules keep it from every feature.
 */
import type { Requester } from "../../model/roles.ts";

const signedIn = new WeakSet<Requester>();
const copies = new WeakMap<Requester, Requester>();

/** For a transport that has authenticated this requester. It gives the same object until the requester is changed. */
export function signIn(who: Requester): Requester {
  const copy = copies.get(who) ?? Object.freeze({ ...who });
  copies.set(who, copy);
  signedIn.add(copy);
  return copy;
}

export const isSignedIn = (who: Requester): boolean => signedIn.has(who);
