/** "What is scheduled" and "cancel the heater timer". Only goals for devices that a voice reaches are named or cancelled. */

import { localTime } from "../../../lib/local-time.ts";
import type { GoalView } from "../../../model/goal.ts";
import { isAdult } from "../../../model/roles.ts";
import { secures } from "../../goals/index.ts";
import type { Answered, TurnContext } from "../context.ts";
import { blanked } from "../cues.ts";
import { match } from "../house/match.ts";
import { ACTION_VERBS } from "../intent.ts";
import type { ConversationState } from "../memory.ts";
import { type Asking, askingOf, namesNothing, type Subject } from "../questions/subject.ts";
import { entitiesOf, openGoals, tellDeed, tellGoal } from "../speech/goals.ts";
import { has, holds, leadOf } from "../words/scan.ts";

import { timePhrasesIn } from "./phrases.ts";

const MOST_TOLD = 4;

/** Undefined if the words describe no device. */
function goalsAbout(
  subject: Subject,
  all: readonly GoalView[],
  context: TurnContext,
): GoalView[] | undefined {
  const { catalog, here, last } = context;
  const { terms, again } = subject.selection;
  const entities = again
    ? last
    : match(terms, catalog.entities, catalog).filter(
        ({ area }) => !subject.selection.here || area?.id === here,
      );
  const isAbout = (goal: GoalView) => entitiesOf(goal, context).some((one) => entities.includes(one));
  return entities.length > 0 ? all.filter(isAbout) : undefined;
}

const reachable = (goals: readonly GoalView[], context: TurnContext) =>
  goals.filter((goal) => entitiesOf(goal, context).length === goal.devices.length && goal.devices.length > 0);

/** At a satellite, "the timer" may be one of Home Assistant's own. */
const mayBePlainTimer = (asking: Asking, { turn }: TurnContext, { goals = [] }: ConversationState) =>
  asking.says("timer") && !!turn.satellite?.device && goals.length === 0;

const nothingScheduled = ({ turn, formatter }: TurnContext) =>
  formatter.sentences(formatter.say(isAdult(turn.who) ? "voice.time.none" : "voice.time.none_of_yours"));

function listed(goals: readonly GoalView[], context: TurnContext): string {
  const told = reachable(goals, context).slice(0, MOST_TOLD);
  return context.formatter.sentences(
    ...told.flatMap((goal) => tellGoal(goal, context)),
    goals.length > told.length &&
      context.formatter.say("voice.time.more", { count: goals.length - told.length }),
  );
}

export function tellScheduled(
  asking: Asking,
  context: TurnContext,
  recalled: ConversationState,
): Answered | undefined {
  const isPlain = asking.says("scheduled", "timer", "remaining", "upcoming", "ahead");
  if (!isPlain && !(asking.says("how_long") && asking.says("yet"))) return undefined;
  const subject = asking.subject(
    "scheduled",
    "timer",
    "remaining",
    "upcoming",
    "ahead",
    "yet",
    "how_long",
    "when",
    "became",
  );
  const all = openGoals(context);
  const isGeneral = namesNothing(subject);
  // "What time is it" and "what is on my schedule" ask for something else.
  const isBare = subject.selection.again && asking.says("upcoming") && !asking.says("became");
  const isOfList = subject.words.some(({ sorts }) => sorts?.includes("list"));
  if (isBare || isOfList || asking.says("diary")) return undefined;
  const goals = isGeneral ? all : goalsAbout(subject, all, context);
  if (!goals || (isGeneral && (asking.says("upcoming") || mayBePlainTimer(asking, context, recalled))))
    return undefined;
  // "What is scheduled for tomorrow" may as well ask for a calendar, and "when will it be done" for a sensor.
  const isOpen =
    !asking.says("scheduled", "timer") ||
    (!asking.says("timer") && holds(context.words, "me", "today", "tomorrow", "week"));
  const isSwitched = isPlain && !isGeneral && asking.says("became", "remaining");
  const isSensed = match(subject.selection.terms, context.catalog.entities, context.catalog).some(
    ({ kind }) => kind === "sensor",
  );
  if (goals.length === 0)
    return isOpen && (!isSwitched || isSensed)
      ? undefined
      : { by: "resolver", speech: nothingScheduled(context) };
  const told = reachable(goals, context).slice(0, MOST_TOLD);
  const keeps = {
    goals: told.map(({ id }) => id),
    entities: told.flatMap((goal) => entitiesOf(goal, context)),
  };
  return { by: "resolver", speech: listed(goals, context), keeps };
}

export function cancel(goals: readonly GoalView[], context: TurnContext): Answered {
  const { hub, turn, formatter } = context;
  const told = goals.map((goal) => {
    const name = formatter.names(entitiesOf(goal, context));
    if (goal.on_time) return formatter.say("voice.time.on_time", { name });
    hub.goals.cancel(turn.who, goal.id);
    const owed = goal.state === "scheduled" || goal.state === "trying" ? goal : goal.ending;
    return owed
      ? formatter.say("voice.time.cancelled", { what: tellDeed(owed, goal, context) })
      : formatter.say("voice.time.let_go", { name });
  });
  const speech =
    told.length > MOST_TOLD
      ? [formatter.say("voice.time.cancelled_many", { count: goals.filter((goal) => !goal.on_time).length })]
      : told;
  return { by: "resolver", speech: formatter.sentences(...speech) };
}

export function cancelScheduled(
  asking: Asking,
  context: TurnContext,
  recalled: ConversationState,
): Answered | undefined {
  const namesGoal = asking.says("scheduled", "timer");
  const isCancelling = asking.says("cancel", "take_back") || (namesGoal && asking.says("remove"));
  const isDenied = asking.says("not") && asking.says("cancel", "remove");
  if (!isCancelling || isDenied || context.mood === "question") return undefined;
  const { text } = context.turn;
  // "The six o'clock one" picks by its hour.
  const hours = timePhrasesIn(text, context.cues.time(text, context.words)).filter(
    ({ time }) => time.hour !== undefined,
  );
  const isAtHour = ({ starts_at, ends_at }: GoalView) => {
    const at = starts_at ?? ends_at;
    const hour = at && Number.parseInt(localTime(at, context.assist?.timeZone()).time, 10);
    return hours.every(({ time }) => typeof hour === "number" && hour % 12 === (time.hour ?? 0) % 12);
  };
  const rest = askingOf({ ...context, turn: { ...context.turn, text: blanked(text, hours) } });
  const subject = rest.subject("cancel", "take_back", "stay", "remove", "scheduled", "timer");
  const { words, selection } = subject;
  const isAccounted = words.every(
    (word) =>
      selection.terms.includes(word) ||
      !leadOf([word]) ||
      has(word, "article", "preposition", "it", "all", "here", "no", "thanks") ||
      (has(word, "on", "off") && words.filter((one) => has(one, ...ACTION_VERBS)).length === 1),
  );
  const all = reachable(openGoals(context), context).filter(isAtHour);
  // "Never mind" takes back an order, and not what the hub has just read out.
  const takesBack = asking.says("take_back") && !asking.says("cancel", "remove");
  if (!isAccounted || (takesBack && (!recalled.undo || hours.length > 0))) return undefined;

  if (selection.terms.length > 0 && !namesNothing(subject)) {
    const goals = takesBack ? undefined : goalsAbout(subject, all, context);
    if (goals?.length) return cancel(goals, context);
    return goals && namesGoal && !context.turn.satellite?.device
      ? { by: "resolver", speech: nothingScheduled(context) }
      : undefined;
  }
  const recent = all.filter(({ id }) => recalled.goals?.includes(id));
  // To take back "on for an hour" is to switch it off, and not to leave it on for good.
  // "Keep it on" takes back only the end, unless that end is what switches it on.
  const isUndone = ({ state, ending, command }: GoalView) =>
    state === "running" && !!ending && (!asking.says("stay") || secures(command));
  const isUndoing = !namesGoal && !!recalled.timed && recent.some(isUndone);
  const isClear = recent.length === 1 || !!recalled.undo || !!selection.several;
  if (recent.length > 0 && isClear && !selection.all) return isUndoing ? undefined : cancel(recent, context);
  if (
    !(namesGoal || selection.all || hours.length + recent.length > 0) ||
    takesBack ||
    mayBePlainTimer(asking, context, recalled)
  )
    return undefined;
  if (all.length === 0) return namesGoal ? { by: "resolver", speech: nothingScheduled(context) } : undefined;
  if (selection.all || all.length === 1) return cancel(all, context);
  return {
    by: "resolver",
    speech: `${listed(all, context)} ${context.formatter.say("voice.time.cancel_which")}`,
  };
}
