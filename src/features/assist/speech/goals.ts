/** What is still to happen, said from the open goals and from nothing else. */

import type { GoalView, Timing } from "../../../model/goal.ts";
import type { Asked } from "../../../model/plan.ts";
import type { Receipt } from "../../../model/receipt.ts";
import { orRefusal, Refusal } from "../../../model/refusal.ts";
import type { TurnContext } from "../context.ts";
import { nowOf } from "../time/moments.ts";
import { tellOutcomes } from "./outcomes.ts";
import { tellMoment, tellSpan } from "./times.ts";

/** What is further off than this is told by the clock, unless it was asked for as a length of time. */
const NEAR_SECONDS = 3600;
const SHOWN_AS: Readonly<Record<string, string>> = { position: "current_position" };
const LEVELS = [
  "brightness",
  "temperature",
  "percentage",
  "position",
  "volume_level",
  "humidity",
  "color_temp_kelvin",
];

/** The speaker's open goals. One for a scene or a group goes by that, and not by its members. */
export function openGoals({ hub, turn, view }: TurnContext): GoalView[] {
  return hub.goals.list(turn.who).map((goal) => {
    const { receipt_id } = goal;
    const asked = receipt_id ? orRefusal(() => hub.receipt(turn.who, receipt_id)) : undefined;
    if (!asked || asked instanceof Refusal || !asked.members) return goal;
    const whole = view.entities.find(({ id }) => id === asked.device);
    return whole ? { ...goal, devices: [whole.id], command: asked.command, params: asked.params } : goal;
  });
}

export const entitiesOf = ({ devices }: GoalView, { view }: TurnContext) =>
  view.entities.filter(({ id }) => devices.includes(id));

/** "Turn on Heater", to stand inside a sentence. */
export function tellDeed({ command, params }: Asked, goal: GoalView, context: TurnContext): string {
  const { say, has, names, amount } = context.formatter;
  const name = names(entitiesOf(goal, context));
  const key = LEVELS.find((one) => typeof params[one] === "number");
  const level = key && amount(SHOWN_AS[key] ?? key, params[key]);
  if (level) return say("voice.time.set", { name, level });
  const meant = command === "set_hvac_mode" ? (params.hvac_mode === "off" ? "turn_off" : "turn_on") : command;
  const deed = has(`command.${meant}`)
    ? say(`command.${meant}`, { name })
    : say("voice.time.change", { name });
  return deed.startsWith(name) ? deed : deed.charAt(0).toLowerCase() + deed.slice(1);
}

/** `asked` is the length of time that was asked for, or false if that was a time by the clock. */
function tellWhen(at: string, asked: number | false | undefined, context: TurnContext): string {
  const left = (Date.parse(at) - nowOf(context)) / 1000;
  const seconds = asked ?? (left < NEAR_SECONDS && Math.max(1, left));
  return seconds
    ? context.formatter.say("voice.time.in", { span: tellSpan(seconds, context) })
    : tellMoment(at, context, "on_date");
}

/** With `timing`, each time is repeated in the form that it was asked for in. */
export function tellGoal(goal: GoalView, context: TurnContext, timing?: Timing): string[] {
  const { view, formatter } = context;
  const { state, starts_at, ends_at, tries_until, ending, hold, command } = goal;
  const entities = entitiesOf(goal, context);
  const say = (key: string, values: object = {}) =>
    formatter.say(`voice.time.${key}`, { what: tellDeed(goal, goal, context), ...values });
  const spanTo = (at: string, from = nowOf(context)) => tellSpan((Date.parse(at) - from) / 1000, context);
  const lasting =
    ends_at &&
    (timing?.for
      ? say("for", { span: tellSpan(timing.for, context) })
      : say("until", { moment: tellMoment(ends_at, context) }));
  const needsApproval = (one: string) =>
    entities.some((entity) => view.isGuarded(entity, one)) && say("approval");

  if (state === "scheduled" && starts_at) {
    const when = tellWhen(starts_at, timing && (timing.after ?? false), context);
    return [say(lasting ? "will_for" : "will", { when, lasting }), needsApproval(command) || []].flat();
  }
  if (state === "trying") return tries_until ? [say("trying", { span: spanTo(tries_until) })] : [];
  if (!ending) return hold ? [say("holds", { name: formatter.names(entities), lasting })] : [];
  const what = tellDeed(ending, goal, context);
  if (state === "ending" || !ends_at) return [say("owes", { what })];
  const when = tellWhen(ends_at, timing && (timing.for ?? false), context);
  return [say("will", { when, what }), needsApproval(ending.command) || []].flat();
}

/** The outcomes of a request with time in it. `members` are the receipts of single devices. */
export function tellTimed(timing: Timing, members: readonly Receipt[], context: TurnContext): string {
  const { formatter } = context;
  const goals = openGoals(context).filter(({ id }) => members.some(({ goal }) => goal === id));
  const waits = ({ state }: Receipt) => state === "waiting";
  const isUnfit = ({ state, reason }: Receipt) => state === "refused" && reason === "bad_request";
  const [others, unfit] = [members.filter((one) => !waits(one) && !isUnfit(one)), members.filter(isUnfit)];
  const endsAt =
    timing.until && formatter.say("voice.time.until", { moment: tellMoment(timing.until, context) });
  const lasting = timing.for
    ? formatter.say("voice.time.for", { span: tellSpan(timing.for, context) })
    : endsAt;
  const isBegun = goals.some(({ state }) => state === "trying") && !members.some(waits);
  return formatter.sentences(
    others.length > 0 && tellOutcomes(others, formatter),
    unfit.length > 0 && formatter.say("voice.time.unfit", { names: formatter.names(unfit) }),
    ...(isBegun
      ? [!!lasting && formatter.say("voice.time.meant", { lasting })]
      : goals.flatMap((goal) => tellGoal(goal, context, timing))),
  );
}
