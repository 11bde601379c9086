/** `final` means no more sends. For a while after, a reading can still change the outcome either way. */

import type { Plan } from "../../model/plan.ts";
import type { Outcome } from "../../model/receipt.ts";
import { reached, shows } from "../devices/wanted.ts";
import { evidenceOf, type Seen, type Watch } from "./watch.ts";

type Followed = { readonly watch: Watch; readonly plan: Plan; readonly outcome?: Outcome };

export function maySettle({ watch, plan }: Followed, { state, reason }: Outcome): boolean {
  const open = state === "verified" || state === "uncertain" || (state === "failed" && reason !== "rejected");
  return open && watch.since !== undefined && plan.wanted.length > 0;
}

/** A revised outcome; or "stands" if the device has been changed elsewhere, which ends the window. */
export function revise({ watch, plan, outcome }: Followed, seen: Seen): Outcome | "stands" | undefined {
  const { value } = seen.reading;
  const { start, last } = watch;
  const evidence = evidenceOf(watch, plan, seen);
  if (!evidence || !outcome) return undefined;
  watch.last = value;

  if (reached(plan.wanted, value, start)) {
    // A controller that goes on showing what it showed before adds nothing.
    const news = evidence.grade !== "controller" || !last || !reached(plan.wanted, last, start);
    return outcome.state !== "verified" && news ? { state: "verified", reason: "late", evidence } : undefined;
  }
  if (outcome.state === "failed" || plan.via.includes(value.state)) return undefined;
  const fault = plan.faults.includes(value.state);
  if (outcome.state === "uncertain") {
    return { state: "failed", reason: fault ? "fault" : watch.echoed ? "reverted" : "wrong_state", evidence };
  }

  if (fault && (outcome.reason === "already" || plan.fallsBack))
    return { state: "failed", reason: "fault", evidence };
  const missed = plan.wanted.filter((want) => !shows(want, value, start));
  const asBefore = outcome.reason === "already" || missed.every(({ key }) => value[key] === start?.[key]);
  // An older command of ours that lands last undoes this one just as surely.
  const reverted = seen.explained || (plan.fallsBack && asBefore);
  return reverted ? { state: "failed", reason: "reverted", evidence } : "stands";
}
