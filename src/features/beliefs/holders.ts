/** Whose memory a statement goes into, and whose word it counts as. */
import { fold } from "../../lib/tokens.ts";
import { isAdult, isPerson, isSatellite, type Requester } from "../../model/roles.ts";
import type { Assertion } from "./ports.ts";
import type { ParsedAssertion as Said } from "./statements/utterance.ts";

export const AUDIENCES = ["adults", "household"] as const;
export type Audience = (typeof AUDIENCES)[number];

/** All satellites count as one root, since one person could repeat a claim in every room (P7). */
const VOICES = "voices";

export const isShared = (holder: string): boolean => AUDIENCES.some((one) => one === holder);

const isMicrophone = (who: Requester) => isSatellite(who) && who.role !== "guest";

/** The memories that `who` may read, their own first. Nobody reads another's, and a satellite reads what a child does. */
export function holdersFor(who: Requester): string[] {
  if (isMicrophone(who)) return [who.id, "household"];
  if (isAdult(who)) return [who.id, ...AUDIENCES];
  return isPerson(who) && who.role !== "guest" ? [who.id, "household"] : [who.id];
}

/** The memories that `who` may add to. A satellite can store a password for the adults, but cannot read it back. */
export const writableFor = (who: Requester): string[] =>
  isMicrophone(who) ? [who.id, ...AUDIENCES] : holdersFor(who);

/** Whose memory takes an unshared statement. Nobody knows who spoke to a satellite, so there it is a shared one. */
export function holderOf(who: Requester, isPrivate: boolean): string {
  if (!isMicrophone(who)) return who.id;
  return isPrivate ? "adults" : "household";
}

export const isSaidBy = (who: Requester, { speaker }: Assertion): boolean =>
  speaker.id === who.id || (isSatellite(who) && isSatellite(speaker));

/** Of what is shared, a signed-in adult can take out anything, and others what they said themselves. */
export const mayErase = (who: Requester, one: Assertion): boolean =>
  one.holder === who.id ||
  (writableFor(who).includes(one.holder) && (isSaidBy(who, one) || (isAdult(who) && !isSatellite(who))));

export function rootOf(who: Requester, { reported }: Said, [outsider]: readonly string[]): string {
  if (outsider) return `outside:${outsider}`;
  return reported ? `hearsay:${fold(reported.by ?? "")}` : isSatellite(who) ? VOICES : who.id;
}
