import type { Receipt } from "../model/receipt.ts";

/** A device's name comes from outside, and must not be able to drive the terminal. */
export const print = (line = "") => console.log(line.replace(/\p{Cc}/gu, " ").trimEnd());

export function outcomeLine({ state, reason, message, evidence, attempts, final }: Receipt): string {
  const notes = [
    reason,
    final && `${attempts} ${attempts === 1 ? "send" : "sends"}`,
    evidence && `evidence: ${evidence.grade}`,
  ].filter(Boolean);
  return `${state.padEnd(10)} ${message}${notes.length > 0 ? ` (${notes.join(", ")})` : ""}`;
}
