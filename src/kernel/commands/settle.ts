/** `final` means no more sends. For a while after, a reading can still change the outcome either way. */

import { securesHouse } from "../../model/important.ts";
import type { Plan } from "../../model/plan.ts";
import type { Outcome } from "../../model/receipt.ts";
import { isInconclusive, reached } from "../devices/wanted.ts";
import { isConfirmed } from "./echoes.ts";
import { evidenceOf, type Seen, showsChange, type Watch, wasThere } from "./watch.ts";
import { OPPOSITES } from "./witnesses.ts";

type Followed = { readonly watch: Watch; readonly plan: Plan; readonly outcome?: Outcome };

export function maySettle({ watch, plan }: Followed, { state, reason }: Outcome): boolean {
  const open = state === "verified" || state === "uncertain" || (state === "failed" && reason !== "rejected");
  return open && watch.since !== undefined && plan.wanted.length > 0;
}

/**
 * Whether a `verified` is in doubt once the device has left the state. One that truly reported it was changed
 * elsewhere, unless its kind falls back, or the command may have worked as a toggle.
 */
function isInDoubt({ watch, plan, outcome }: Followed, wasConfirmed: boolean): boolean {
  const mayHaveToggled = !plan.repeatable && !plan.wiredAsToggle && !plan.stop;
  return (
    plan.fallsBack ||
    !!watch.wasTooSoon ||
    (outcome?.reason === "already" && (!wasConfirmed || mayHaveToggled))
  );
}

/** A revised outcome; or "stands" if the device has been changed elsewhere, which ends the window. */
export function revise(followed: Followed, seen: Seen): Outcome | "stands" | undefined {
  const { watch, plan, outcome } = followed;
  const { route, reading } = seen;
  const { value, basis } = reading;
  const { start, last } = watch;
  const wasConfirmed = isConfirmed(watch, plan, last ?? value);
  const evidence = evidenceOf(watch, plan, seen);
  if (!evidence || !outcome) return undefined;
  watch.last = value;

  if (reached(plan.wanted, value, start)) {
    // A controller that goes on showing what it showed before adds nothing.
    const isNews =
      isConfirmed(watch, plan, value) ||
      (showsChange(watch, seen) && !(last && reached(plan.wanted, last, start)));
    if (outcome.state === "verified" || !isNews) return undefined;
    const reason = wasThere(watch) && outcome.reason === "already" ? "already" : "late";
    return { state: "verified", reason, evidence };
  }
  if (outcome.state !== "verified" && isInconclusive(plan.wanted, value, start)) return undefined;
  watch.differed = true;
  if (basis !== "read") watch.stood = false;
  if (outcome.state === "failed" || plan.via.includes(value.state)) return undefined;
  if (plan.faults.includes(value.state)) return { state: "failed", reason: "fault", evidence };
  // An older command of ours that lands last undoes this one, and no person had a part in that.
  if (seen.explained) return { state: "failed", reason: "reverted", evidence };
  // One that sets off the other way was there, and someone has sent it.
  const seemedThere = outcome.state === "verified" || watch.echoed || outcome.reason === "already";
  const setsOff = plan.travel.includes(value.state) && !Object.hasOwn(OPPOSITES, value.state);
  if (seemedThere && plan.repeatable && setsOff) return "stands";

  // Far more often than a lamp falls back, someone uses its wall switch. That doubt alerts nobody.
  const isLamp = route.kind === "light" && plan.repeatable;
  const calm = outcome.reason === "already" ? "already" : "echo";
  const left: Outcome = { state: "uncertain", reason: isLamp ? calm : "reverted", evidence };
  const hadLeft = watch.heldEcho === "left" || outcome.reason === "reverted";
  if (seemedThere) watch.heldEcho = "left";
  if (outcome.state === "verified") return isInDoubt(followed, wasConfirmed) ? left : "stands";
  if (hadLeft) return undefined;
  if (!seemedThere || basis === "read") return { state: "failed", reason: "wrong_state", evidence };
  return !isLamp && (plan.fallsBack || securesHouse(route)) ? left : undefined;
}
