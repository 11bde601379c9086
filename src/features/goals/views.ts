/** Open goals as people and programs see them. */
import type { TrustedHost } from "../../kernel/host.ts";
import { groupBy } from "../../lib/maps.ts";
import type { GoalView } from "../../model/goal.ts";
import type { Asked } from "../../model/plan.ts";
import { isAdult, mayRead, type Requester } from "../../model/roles.ts";
import { type Goal, isOnTime } from "./goal.ts";
import type { Moments } from "./moments.ts";
import type { Table } from "./table.ts";

export const isOwn = (who: Requester, goal: Goal): boolean =>
  isAdult(who) || (goal.requester.id === who.id && !isOnTime(goal));

function stateOf({ startsAt, job }: Goal): GoalView["state"] {
  if (startsAt) return "scheduled";
  return job?.kind === "start" ? "trying" : job?.kind === "ending" ? "ending" : "running";
}

export function createViews({ translator, withoutSecrets }: TrustedHost, table: Table, moments: Moments) {
  const shown = ({ command, params }: Asked) => ({ command, params: withoutSecrets(params) });

  function viewOf(who: Requester, parts: readonly Goal[]): GoalView[] {
    const readable = parts.filter((part) => {
      const route = table.routeOf(part);
      return isAdult(who) || (!!route && mayRead(who, route));
    });
    // One that is still to start or to end says more than one that only runs.
    const told = readable[0] ? readable : parts;
    const goal = told.find(({ job }) => job) ?? told[0];
    if (!goal) return [];
    const { id, receipt, requester, startsAt, endsAt, job, forMs, ending } = goal;
    const isOne = parts.length === 1 && readable.length === 1;
    const name = isOne ? goal.name : translator.say("receipt.members.name");
    const asked = readable[0] ? shown(goal.asked) : { command: goal.asked.command, params: {} };
    const state = stateOf(goal);
    const next = { scheduled: startsAt, trying: job?.deadline, running: endsAt, ending: undefined }[state];
    return [
      {
        ...{ id, receipt_id: receipt, state, name, ...asked, what: translator.command(asked, name) },
        ...{ device: isOne ? goal.device : null, devices: readable.map(({ device }) => device) },
        ...{
          hold: !!goal.hold,
          on_time: isOnTime(goal),
          ending: ending && readable[0] ? shown(ending) : null,
        },
        ...{ requested_by: requester.name, requester_id: requester.id },
        starts_at: moments.dateOf(startsAt),
        tries_until: state === "trying" ? moments.dateOf(job?.deadline) : null,
        ends_at: endsAt || !forMs ? moments.dateOf(endsAt) : moments.dateOf(startsAt, forMs),
        seconds_left: next ? Math.max(0, Math.ceil(moments.msUntil(next) / 1000)) : null,
      },
    ];
  }

  /** What comes next is first. */
  return (who: Requester): GoalView[] =>
    [
      ...groupBy(
        table.all().filter((goal) => isOwn(who, goal)),
        ({ id }) => id,
      ).values(),
    ]
      .flatMap((parts) => viewOf(who, parts))
      .sort((a, b) => (a.seconds_left ?? 0) - (b.seconds_left ?? 0));
}
