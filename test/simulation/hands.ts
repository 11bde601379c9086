/** What others did to a device while a goal was open, and which of that the hub knew to be a person's doing. */
import { bisect } from "../../src/lib/paging.ts";
import { isAsCommanded, STATE_AFTER } from "./devices.ts";

const HEADING_FOR = { opening: "open", closing: "closed", locking: "locked", unlocking: "unlocked" };
/** A change may be put down to a command for this long after it. */
const EXPLAINED_MS = { dimmer: 10_000, plug: 10_000, lock: 20_000, blind: 45_000, garage: 45_000 };

/** A goal's own send may have taken effect this much later still, and then its ending is owed. */
const LATE_MS = { dimmer: 30_000, plug: 30_000, lock: 60_000, blind: 90_000, garage: 90_000 };
/** The answer to a read is taken to come within this time. */
const READ_MS = 4000;
/** A read is noted where it arrives, up to this long after the hub sent it. */
const TRANSIT_MS = 2;

const headingOf = (value) => ({ ...value, state: HEADING_FOR[value.state] ?? value.state });
const isKnown = ({ state }) => state !== "unavailable" && state !== "unknown";

/** A goal that names no brightness is not about it. */
const differs = (a, b, { params }) =>
  a.state !== b.state || (!!params.brightness && a.state === "on" && a.brightness !== b.brightness);

/** Each change that the hub was told of, with the true state that it came from, if it came from one. */
function changesOf({ hearings }, goal) {
  const changes = [];
  const first = Math.max(0, bisect(0, hearings.length, (n) => hearings[n].at > goal.at) - 1);
  let [last, lastTrue, lastLive, isAfterGap] = [undefined, undefined, undefined, false];
  for (const hearing of hearings.slice(first)) {
    const { at, value, basis, message } = hearing;
    if (at > goal.overAt) break;
    if (!isKnown(value)) isAfterGap = true;
    if (!isKnown(value)) continue;
    // A retained state may be old. A device that then says what it said before may never have moved.
    const isRestated = last?.basis === "stale" && !!lastLive && !differs(lastLive.value, value, goal.order);
    if (at >= goal.at && (!last || differs(last.value, value, goal.order)))
      changes.push({ ...hearing, last, lastTrue, isAfterGap, isRestated });
    if (basis !== "stale") lastLive = hearing;
    // A controller that shows an echo goes on showing the same when the device confirms it.
    const isHidden = basis === "standing" && last !== lastTrue;
    if (message.origin === "report" && !isHidden) lastTrue = hearing;
    [last, isAfterGap] = [hearing, false];
  }
  return changes;
}

export function createHands(day) {
  const { sends, calls, requests, openedAt, admittedAt, blockedAt, endedAt, gaps, group, store } = day;
  const byDevice = (all, idOf) => {
    const found = new Map();
    for (const one of all)
      for (const id of [idOf(one)].flat()) found.get(id)?.push(one) ?? found.set(id, [one]);
    return ({ id }) => found.get(id) ?? [];
  };
  const commandsTo = byDevice([...sends, ...calls], ({ device }) => device.id);
  const requestsTo = byDevice([...requests.values()], ({ request: { to } }) =>
    to === group.id ? group.members.map(({ id }) => id) : to,
  );
  /** A hub that died after it wrote an attempt cannot know whether that left, or when before its death. */
  const deathDuring = ({ id, attempts }) =>
    attempts > 0
      ? gaps.find(({ from }) => admittedAt.get(id) <= from && from <= endedAt.get(id))?.from
      : undefined;
  /** The commands that the gate let through, although nothing may have had to be sent. */
  const admittedTo = byDevice(
    store
      .receipts({})
      .filter(({ receipt }) => admittedAt.has(receipt.id) && (receipt.step_of || !receipt.goal))
      .map(({ receipt }) => ({
        id: receipt.device,
        receipt: receipt.id,
        goal: receipt.goal,
        attempts: receipt.attempts,
        order: receipt.resolved ?? receipt,
        at: admittedAt.get(receipt.id),
        diedAt: deathDuring(receipt),
      })),
    ({ id }) => id,
  );
  const blockedOn = byDevice(
    [...blockedAt].flatMap(([id, times]) => {
      const { device, goal } = store.receipt(id).receipt;
      return times.map((at) => ({ device, goal, at }));
    }),
    ({ device }) => device,
  );
  const isOf = (goal) => (send) => !!send?.owners?.some((owner) => owner.goal === goal.id);

  /** While a command waits for its read, a press that brings the old state back looks like a lost command. */
  function isHiddenByRead(goal, { at, value, last }) {
    const { device } = goal;
    const isOpen = ({ leftAt, owners }) => leftAt <= at && owners?.some(({ id }) => !(endedAt.get(id) < at));
    // A retained state may have been wrong all along.
    const isUnderWay = (one) => !HEADING_FOR[value.state] && one.at <= at && at <= endedAt.get(one.receipt);
    if (last.basis === "stale") return commandsTo(device).some(isOpen) || admittedTo(device).some(isUnderWay);
    const isAsked =
      device.hidesState || device.reads.some((read) => read >= last.at - READ_MS && read <= at + TRANSIT_MS);
    const isSent =
      commandsTo(device).some(isOpen) || admittedTo(device).some((one) => one.diedAt && isUnderWay(one));
    return isAsked && !HEADING_FOR[value.state] && isSent;
  }

  /** A press counts if the hub heard the device change, and no command accounts for that. */
  function pressesSeen(goal) {
    const { device, order } = goal;
    const all = changesOf(device, goal);
    const isFound = ({ at, last, isAfterGap }) =>
      isAfterGap || last?.basis === "stale" || gaps.some(({ from, to }) => from >= last?.at && to <= at);
    const changes = all
      .filter(({ message: { cause }, isKept }) => isKept && cause && !cause.by && cause.at > goal.at)
      .filter(
        ({ last, lastTrue, value }) => last?.isKept && lastTrue && differs(lastTrue.value, value, order),
      )
      // The hub cannot tell whether what it finds after a gap was done before a goal that was set in that gap.
      .filter(
        ({ last }) => last.at >= goal.at || !gaps.some(({ from, to }) => from <= goal.at && goal.at <= to),
      )
      .filter(({ isRestated }) => !isRestated)
      // A motor that was on its way when the hub first heard of it only arrives.
      .filter(
        ({ last, value }) =>
          HEADING_FOR[last.value.state] !== value.state || value.state === STATE_AFTER[order.command],
      )
      // What sets off the way that the goal wants is judged when it arrives.
      .filter(
        ({ value }) => HEADING_FOR[value.state] !== STATE_AFTER[order.command] || !HEADING_FOR[value.state],
      )
      .filter(
        (change) => !["jammed", "stopped"].includes(change.value.state) && !isHiddenByRead(goal, change),
      );

    return changes.flatMap((change) => {
      const { at, value, last } = change;
      // What was found after a gap may have been wrong, and this may be its correction.
      const [before, after] = [-1, 1].map((step) => all[all.indexOf(change) + step]);
      // A motor that arrives had set off earlier, and what is found may have happened at any time since the last news.
      const setOff = before && HEADING_FOR[before.value.state] === value.state ? before : change;
      const cameFrom = all[all.indexOf(setOff) - 1];
      const since = isFound(setOff) && setOff.last ? setOff.last.at : setOff.at;
      // The hub cannot know that a send which it handed over was dropped with its link.
      const isOwn = (one) => isOf(goal)(one) || (one.goal === goal.id && one.attempts > 0);
      const recent = [...commandsTo(device), ...admittedTo(device)].filter(
        (one) =>
          (one.leftAt ?? one.at) <= at &&
          (isOwn(one) ? since - (one.diedAt ?? one.at) - LATE_MS[device.kind] : since - one.at) <
            EXPLAINED_MS[device.kind],
      );
      const mayHaveMoved = ({ order: { command } }) =>
        device.kind === "garage" ||
        command === "stop_cover" ||
        STATE_AFTER[command] === headingOf(value).state;
      // A lamp may fade to wherever it was told to go.
      const causes = recent.filter((one) => mayHaveMoved(one) || value.state === last.value.state);
      if (
        causes.some((one) => !isOf(goal)(one) && one.goal !== goal.id) ||
        causes.some(
          (one) => mayHaveMoved(one) && (!one.order.params.brightness || isAsCommanded(one.order, value)),
        )
      )
        return [];
      return {
        at,
        how: "at the wall",
        restatedAt: after?.isRestated ? after.at : undefined,
        isFound:
          isFound(change) ||
          (isAsCommanded(order, value) && [before, cameFrom].some((one) => one && isFound(one))),
        // A lamp that comes on at another level than it was told may have done its best. It is owed its ending.
        wants: (sent, isStart) => isAsCommanded(sent, headingOf(value)) || (causes.length > 0 && !isStart),
      };
    });
  }

  function commandsSeen(goal) {
    const same = (order) => (sent) => order.command === sent.command || order.command === "toggle";
    const called = commandsTo(goal.device)
      .filter(({ caller, isKept, at }) => caller?.user && isKept && at > goal.at)
      .map(({ at, order }) => ({ at, how: "by a call", wants: same(order) }));
    const asked = requestsTo(goal.device)
      .filter(({ request, at }) => request.requester.role === "owner" && !request.timing && at > goal.at)
      .flatMap(({ request }) => {
        const { members } = store.receipt(request.id)?.receipt ?? {};
        const id = members?.find(({ device }) => device === goal.device.id)?.id ?? request.id;
        return admittedAt.has(id) ? { at: admittedAt.get(id), how: `by ${id}`, wants: same(request) } : [];
      });
    return [...called, ...asked];
  }

  return {
    /** Each has a time, and says whether an order is what that person wants too. */
    peopleOn: (goal) => [...pressesSeen(goal), ...commandsSeen(goal)],

    /** When anybody or anything but the goal itself was at its device. `isAutomation` says who surely was no person. */
    othersOn(goal) {
      const { device } = goal;
      const commands = commandsTo(device).filter((one) => !isOf(goal)(one));
      const asked = requestsTo(device).filter(({ request }) => request.id !== goal.request.id);
      // What happened before the goal was set may come to light only later.
      const known = device.hearings.findLast(({ at, value }) => at <= goal.at && isKnown(value));
      const isOthers = ({ message: { cause }, last, value }) =>
        (!!last || (!!known && known.value.state !== value.state)) && !isOf(goal)(cause?.by);
      return [
        ...device.presses.map((at) => ({ at })),
        ...commands.map(({ at, leftAt = at, caller }) => ({
          at: leftAt,
          isAutomation: !!caller?.automation,
        })),
        ...asked.map(({ request, at }) => ({ at: openedAt.get(request.id) ?? at })),
        // Another goal's step is a command too, although a newer one may overtake it before it is sent.
        ...admittedTo(device).filter((one) => one.goal && one.goal !== goal.id),
        ...blockedOn(device).filter((one) => one.goal !== goal.id),
        ...changesOf(device, goal).filter(isOthers),
      ].filter(({ at }) => at >= goal.at);
    },
  };
}
