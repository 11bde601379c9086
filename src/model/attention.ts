/** Whether a person should look at a receipt. Automations, the card and speech all go by this one rule. */

interface Ending {
  readonly state: string;
  readonly reason: string | null;
  /** It ends a goal. */
  readonly ending?: true;
  readonly members?: readonly Ending[];
}

/** Doubt that is normal: a button, a radio plug, a door that showed locked before, or a hub that was told not to watch. */
const NORMAL_DOUBT = ["unobservable", "echo", "already", "not_pressed", "paused"];

export function needsAttention({ state, reason, members, ending }: Ending): boolean {
  if (reason === "partial" && members) return members.some(needsAttention);
  if (state === "uncertain") return !NORMAL_DOUBT.includes(reason ?? "");
  if (state === "cancelled") return reason !== "withdrawn" && reason !== "goal_cancelled";
  if (state === "waiting") return !!ending;
  return ["held", "failed", "refused", "expired"].includes(state);
}

/** A copy, with these changes. */
export function withAttention<T extends Ending>(receipt: T, changes?: Partial<T>) {
  const copy = Object.assign({}, receipt, changes);
  return Object.assign(copy, { attention: needsAttention(copy) });
}
