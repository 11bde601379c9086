/** What a newer command does to the goals on its device. It ends them, unless one of the rules here says otherwise. */
import { isDeepStrictEqual } from "node:util";
import { meaningsOf } from "../../kernel/devices/plan.ts";
import type { TrustedHost } from "../../kernel/host.ts";
import { own } from "../../lib/json.ts";
import type { Route } from "../../model/device.ts";
import { securesHouse } from "../../model/important.ts";
import type { Asked } from "../../model/plan.ts";
import type { Outcome } from "../../model/receipt.ts";
import type { Request } from "../../model/request.ts";
import { isPerson, type Requester } from "../../model/roles.ts";
import { isDelivery } from "./deliveries.ts";
import { secures } from "./endings.ts";
import { type Goal, isOnTime } from "./goal.ts";
import type { Holds } from "./holds.ts";
import type { Jobs } from "./jobs.ts";
import type { Table } from "./table.ts";

interface Needs {
  readonly host: TrustedHost;
  readonly table: Table;
  readonly jobs: Jobs;
  readonly holds: Holds;
  /** For each goal, who gave a command that will end it, or that it will undo, once the device shows it. */
  readonly challengers: WeakMap<Goal, Requester>;
  isNear(goal: Goal): boolean;
  /** A person may have been at its device. */
  isInDoubt(goal: Goal, route: Route): boolean;
  wake(goal: Goal): void;
}

interface Command {
  readonly by: Requester;
  readonly route: Route;
  readonly asked: Asked;
  /** A call that the hub only watched has none. */
  readonly request?: Request;
  /** The goal whose step it is. */
  readonly source?: Goal;
}

/** Home Assistant does not say whether an integration or a voice assistant made a call, so it counts as a person's. */
const isAutomation = (by: Requester) => !isPerson(by) && !by.voice;

/** A fade does not change what a command comes to. */
const isBare = ({ params }: Asked) => Object.keys(params).every((key) => key === "transition");
const isSame = (one: Asked | undefined, other: Asked) =>
  one?.command === other.command && isBare(one) && isBare(other);

/** As when adaptive lighting tints a lamp that is on. */
const isAdjustment = (goal: Goal, { by, asked }: Command) =>
  !isPerson(by) &&
  !!by.voice &&
  asked.command === "turn_on" &&
  Object.keys(asked.params).length > 0 &&
  goal.last?.state === "on";

/** All that the goal has left to do is what this command does too. */
function isInLine(goal: Goal, asked: Asked): boolean {
  const { job, ends, hold, ending } = goal;
  // Auto-retry counts on a delivery to outlast the repetitions of its call.
  if (isDelivery(goal) && isDeepStrictEqual(goal.asked, { command: asked.command, params: asked.params }))
    return true;
  if (hold) return false;
  return ends ? job?.kind !== "start" && isSame(ending, asked) : isSame(job?.asked, asked);
}

export function createNewerCommands({
  host,
  table,
  jobs,
  holds,
  challengers,
  isNear,
  isInDoubt,
  wake,
}: Needs) {
  const { authority, directory, profiles } = host;

  function isAutomations({ requester }: Goal): boolean {
    const who = authority.requester(requester.id);
    return !!who && isAutomation({ ...who, ...requester });
  }

  /** Whether one goal's step takes another goal's place. An ending belongs to a command that was given earlier. */
  function outranks(source: Goal, other: Goal): boolean {
    if (isOnTime(source)) return true;
    // What a hold has undone must not come back as an ending, when the hold is over.
    if (source.job?.kind === "undo") return isAutomations(other);
    return source.job?.kind === "start" && (source.entry > other.entry || other.job?.kind !== "start");
  }

  /** Two holds would undo each other, so an automation's hold gives way to the next. */
  function isHeldAgainst(goal: Goal, { by, route, source }: Command): boolean {
    const isReplaced = !!source?.hold && isAutomations(goal) && outranks(source, goal);
    return !!goal.hold && !goal.startsAt && isAutomation(by) && !isReplaced && !isInDoubt(goal, route);
  }

  /** An owner can spare a valve its alerts. That does not let a hold reopen it. */
  function mayUndo({ asked: held, ending }: Goal, { route, asked }: Command): boolean {
    if (!directory.isImportant(route) && !securesHouse(route)) return true;
    if (secures(held.command)) return !ending || secures(ending.command);
    return asked.command === held.command && Object.keys(asked.params).length === 0;
  }

  /** A newer goal takes over what the older one owed, so that the device is not left on if its own start fails. */
  function inherit(newer: Goal | undefined, older: Goal): void {
    const { isOwed, inherited, job } = older;
    const ending = inherited && !job?.sent ? inherited : older.ending;
    if (!newer?.ends || !isOwed || !ending) return;
    // "On for a while" ends with off, also during an "off for a while".
    if (newer.ends === "opposite" && !secures(ending.command)) return;
    if (newer.ends === "restore" || !newer.ending) newer.ending = ending;
    else if (newer.ends === "then" && newer.job?.kind === "start") newer.inherited = ending;
    newer.isOwed = true;
    table.save(newer);
  }

  function meet(goal: Goal, command: Command): void {
    const { by, asked, request, source } = command;
    const outcome: Outcome = { state: "superseded", reason: request ? "newer_command" : "called_elsewhere" };
    // Goals for different times stand side by side.
    if (source && goal.startsAt) return;
    if (isHeldAgainst(goal, command)) {
      if (mayUndo(goal, command)) {
        challengers.set(goal, by);
        if (asked.command !== goal.asked.command) holds.opposed(goal, by);
        wake(goal);
        return;
      }
    } else {
      if (request?.mends || isAdjustment(goal, command) || (source && !outranks(source, goal))) return;
      // The start may have reached the device unconfirmed, and this "off" may be lost.
      if (!goal.hold && secures(asked.command) && isSame(goal.ending, asked)) jobs.dropStart(goal, outcome);
      if (!table.has(goal)) return;
      if (isInLine(goal, asked)) {
        challengers.set(goal, by);
        return;
      }
    }
    inherit(source, goal);
    jobs.close(goal, outcome);
  }

  return function commanded(by: Requester, route: Route, asked: Asked, request?: Request): void {
    const goals = table.on(route);
    const profile = own(profiles, route.kind);
    if (goals.length === 0 || !profile) return;
    const properties = meaningsOf(profile, asked.command).map(
      (name) => own(profile.commands, name)?.property,
    );
    const source = goals.find(({ id }) => id === request?.goal);
    for (const goal of goals) {
      const isAffected = goal !== source && goal.properties.some((one) => properties.includes(one));
      if (isAffected && table.has(goal) && isNear(goal)) meet(goal, { by, route, asked, request, source });
    }
  };
}
