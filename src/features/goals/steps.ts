/** Each try of a goal is an ordinary request, in the name of whoever set the goal. */
import type { TrustedHost } from "../../kernel/host.ts";
import type { Route } from "../../model/device.ts";
import type { Request } from "../../model/request.ts";
import { isAdult } from "../../model/roles.ts";
import type { Goal, Job } from "./goal.ts";
import type { Moments } from "./moments.ts";
import type { Table } from "./table.ts";

/** A step is as short-lived as a plain command, so that nothing stalls in a buffer for as long as the goal lasts. */
const STEP_SECONDS = 30;
const HELD_STEP_SECONDS = 150;

export function createSteps(host: TrustedHost, table: Table, moments: Moments) {
  const { random, directory, authority, announcer, gate } = host;

  /** A group's word on a device, and the right to command it through the group, last while it is a member. */
  function contains(id: string, member: string, seen = new Set<string>()): boolean {
    const contents = seen.has(id) ? undefined : directory.route(id)?.contents;
    const inside =
      contents?.type === "group"
        ? contents.members
        : (contents?.effects.flatMap((effect) => (typeof effect === "string" ? [] : effect.route)) ?? []);
    return inside.some((one) => one === member || contains(one, member, seen.add(id)));
  }

  /** An adult's own request is its approval, if it starts at once. */
  function isOwnTap({ requester, isPlain }: Goal, job: Job): boolean {
    const who = authority.requester(requester.id);
    return job.kind === "start" && !!isPlain && !!who && isAdult(who) && !requester.voice;
  }

  /** A toggle is taken for the worse of what it may come to. */
  function needsPerson(request: Request, route: Route): boolean {
    const { command, via: asked } = request;
    const [plan, group] = [table.planOf(route, request), directory.route(asked?.route ?? "")];
    const via = group && { route: group, command: asked?.command ?? command };
    const claim = plan && { request, route, reader: route, plan: { ...plan, command }, via };
    return !claim || gate.ask({ ...claim, through: asked?.through }).say === "hold";
  }

  function expiryOf(goal: Goal, job: Job, mayBeHeld: boolean): number | undefined {
    // A restart does not give it a plain command's time anew.
    const end = job.kind === "start" && goal.isPlain && job.misses === 0 ? goal.endsAt : job.deadline;
    if (!end && job.kind === "start") return undefined;
    const longest = mayBeHeld ? HELD_STEP_SECONDS : STEP_SECONDS;
    return end ? Math.min(moments.msUntil(end) / 1000, longest) : longest;
  }

  /** The goal is saved with the step's id first, so that a restart finds the step. */
  return function newStep(goal: Goal, job: Job, route: Route): Request {
    const { requester, untrusted, task, fence } = goal;
    const via = goal.via?.route === undefined || contains(goal.via.route, route.id) ? goal.via : undefined;
    const { command, params } = (job.sent && job.resolved) || job.asked;
    job.step = random(12);
    table.save(goal);
    const request: Request = {
      // It has the role and the devices that it has now. One that has gone is turned down as a guest is.
      requester: { role: "guest", ...authority.requester(requester.id), ...requester },
      ...{ to: route.id, command, params, untrusted, via },
      ...{ id: job.step, goal: goal.id, step_of: job.receipt, cause: announcer.latest(job.receipt)?.opened },
      // An ending outlives the task that it was set in.
      ...(job.kind === "start" && { task, fence }),
    };
    const mayBeHeld = !!untrusted?.length || (!isOwnTap(goal, job) && needsPerson(request, route));
    return { ...request, expiresIn: expiryOf(goal, job, mayBeHeld) };
  };
}
