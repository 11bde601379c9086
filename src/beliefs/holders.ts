/** Whose memory a statement goes into, and whose word it counts as. */
import { fold } from "../agent/words/tokens.ts";
import { isAdult, isPerson, isSatellite, type Requester } from "../kernel/handle.ts";
import type { Assertion } from "./statements/read.ts";

const HOUSEHOLD = "household";
const ADULTS = "adults";
/** One person can go from room to room, so all satellites are one root (P7). */
const VOICES = "voices";

export const isShared = (holder: string): boolean => holder === HOUSEHOLD || holder === ADULTS;

/** Their own comes first. Not even an owner reads another's. */
export function holdersFor(who: Requester): string[] {
  if (isAdult(who)) return [who.id, ADULTS, HOUSEHOLD];
  return isPerson(who) && who.role !== "guest" ? [who.id, HOUSEHOLD] : [who.id];
}

/** A satellite has no self to keep anything to. What is private, such as where someone is, a child does not read. */
export function holderOf(
  who: Requester,
  { isOwn, isPrivate }: { isOwn: boolean; isPrivate: boolean },
): string {
  const shared = isPrivate ? ADULTS : HOUSEHOLD;
  return holdersFor(who).includes(shared) && (!isOwn || isSatellite(who)) ? shared : who.id;
}

export function rootOf(who: Requester, { reported }: Assertion, [outsider]: readonly string[]): string {
  if (outsider) return `outside:${outsider}`;
  return reported ? `hearsay:${fold(reported.by ?? "")}` : isSatellite(who) ? VOICES : who.id;
}
