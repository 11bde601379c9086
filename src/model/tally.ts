/** The outcome of a request to many devices, from those of its members. */
import type { Translator } from "./phrases.ts";
import type { Member, Outcome, Receipt } from "./receipt.ts";

const NAMED_MEMBERS = 3;
const WEAKEST_FIRST = ["person", "controller", "device", "witness"] as const;

export const memberOf = ({ id, device, name, state, reason, message }: Receipt): Member => ({
  id,
  device,
  name,
  state,
  reason,
  message,
});

export const countOf = (members: readonly Member[]) => ({
  done: members.filter(({ state }) => state === "verified").length,
  total: members.length,
});

export function tally(members: readonly Receipt[]): Outcome {
  const all = (...states: string[]) => members.every((member) => states.includes(member.state));
  const weakest = WEAKEST_FIRST.map((grade) => members.find((one) => one.evidence?.grade === grade)).find(
    Boolean,
  );
  const evidence = all("verified") && weakest?.evidence;
  if (evidence && evidence.grade === "person") return { state: "verified", reason: "settled", evidence };
  if (evidence) return { state: "verified", reason: null, evidence };
  if (all("verified", "superseded")) return { state: "superseded", reason: "partial" };
  if (all("verified", "superseded", "uncertain")) return { state: "uncertain", reason: "partial" };
  // If none was sent, and all for one kind of reason, that is the whole request's reason too.
  const [first] = members;
  if (first && first.state !== "failed" && all(first.state)) {
    return { state: first.state, reason: first.reason } as Outcome;
  }
  return { state: "failed", reason: "partial" };
}

/** "5 of 6 are done", and what became of the sixth. */
export function tallyMessage(members: readonly Receipt[], { say }: Translator): string {
  const others = members.filter((member) => member.state !== "verified");
  const told = [...new Set(others.map((member) => member.message))];
  const more = told.length - NAMED_MEMBERS;
  return [
    say("receipt.members.count", countOf(members)),
    ...told.slice(0, NAMED_MEMBERS),
    ...(more > 0 ? [say("receipt.members.more", { more })] : []),
  ].join(" ");
}
