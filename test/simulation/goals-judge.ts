/**
 * Holds each goal against what its device was truly sent, and what truly happened to it (P13). It takes its rules from the
 * manual, and of the hub it reads only the receipts that anyone can read.
 *
 * It excuses what no hub can know: the time without power if the date was also set, and a press that looks just like a
 * recent command's effect, like a miss, or like the correction of an old retained message.
 */
import { isAsCommanded } from "./devices.ts";
import { createHands } from "./hands.ts";
import { isOnceOnly, judge } from "./judge.ts";
import { createTimeline, NOTICED_MS } from "./timeline.ts";

/** A send takes a millisecond to arrive, and a receipt to be written. */
const SLACK_MS = 50;
/** A hub that is up and can reach a device acts on what is due within this time, though a slow motor is ahead of it. */
const CALM_MS = 20_000;
const QUEUE_MS = { dimmer: 45_000, plug: 45_000, lock: 60_000, blind: 200_000, garage: 200_000, button: 0 };
const NORMAL_DOUBT = ["unobservable", "echo", "already", "not_pressed"];
const MISSES = ["offline", "wrong_state", "no_answer", "away", "restart", "not_sent", "too_late"];
const OPPOSITES = { turn_on: "turn_off", open_cover: "close_cover", unlock: "lock" };
const SECURING = Object.values(OPPOSITES);

/** Equal commands share their sends, which are then right if they are so for any of them. */
const isUnshared = ({ owners }) => owners.length === 1;

/** The sends to one device for one request, and the receipts that came of it. */
function goalsOf({ requests, sends, store, devices, group, openedAt, endedAt, cancelledAt }) {
  const shown = new Map();
  for (const { receipt } of store.receipts({})) {
    if (!receipt.goal || receipt.step_of || receipt.members) continue;
    const key = `${receipt.goal} ${receipt.device}`;
    shown.set(key, [receipt, ...(shown.get(key) ?? [])]);
  }
  const sent = new Map();
  for (const send of sends)
    for (const id of new Set(send.owners.map(({ step_of }) => step_of)))
      sent.get(id)?.push(send) ?? sent.set(id, [send]);

  return [...requests.values()].flatMap(({ request, at }) => {
    const { receipt: whole } = store.receipt(request.id) ?? {};
    if (!request.timing || !whole?.goal) return [];
    return (request.to === group.id ? group.members : [devices.get(request.to)]).map((device) => {
      const jobs = (shown.get(`${whole.goal} ${device.id}`) ?? []).map((receipt) => ({
        ...{ receipt, sends: sent.get(receipt.id) ?? [] },
        ...{ openedAt: openedAt.get(receipt.id), endedAt: endedAt.get(receipt.id) ?? Infinity },
      }));
      const start = jobs.find(({ receipt }) => (receipt.part_of ?? receipt.id) === request.id);
      const ending = jobs.find(({ receipt }) => receipt.ending);
      return {
        ...{
          id: whole.goal,
          request,
          ...request.timing,
          at,
          date: request.timing.at,
          device,
          jobs,
          start,
          ending,
        },
        order: start?.sends[0]?.order ?? request,
        overAt:
          Math.max(...jobs.map((job) => job.endedAt)) + (request.timing.hold || !ending ? 4_000_000 : 0),
        cancelled: cancelledAt.get(request.id),
      };
    });
  });
}

/** Returns the goal's faults, each as its kind and a sentence. */
function* faultsOf(goal, time, hands, approvals) {
  const { device, request, start, ending, jobs } = goal;
  if (!start) return yield ["forgotten", "it has no receipt"];
  const isDeferred = goal.after !== undefined || goal.date !== undefined;
  const windowMs = (goal.within ?? (isDeferred ? 300 : 30)) * 1000;
  const afterMs = (goal.after ?? 0) * 1000;
  const [startDate, endDate] = [goal.date, goal.until].map((date) => date && Date.parse(date));
  const dueAt = startDate ? time.whenDate(startDate, goal.at) : goal.at + afterMs;
  const isGuarded = (order) => order.command !== "stop_cover" && isOnceOnly(device, order);
  // The hub may rightly have come to suspect a plug of pulsing, or of working a door, and then sends it nothing twice.
  const isHarmless = device.kind === "dimmer";
  const others = hands.othersOn(goal);
  const hasOthersBy = (at, counts = () => true) =>
    goal.cancelled?.at <= at || others.some((other) => other.at <= at && counts(other));
  const isBusy = (at) =>
    hands.othersOn({ ...goal, at: goal.at - QUEUE_MS[device.kind] }).some((one) => one.at <= at);
  const wasHeld = ({ receipt }) => receipt.history.some(({ state }) => state === "held");

  // No start is early or late.
  for (const { at } of start.sends.filter(isUnshared)) {
    const pastMs = startDate
      ? time.pastDate(startDate, goal.at, at)
      : time.surelyPassed(goal.at, at) - afterMs;
    // Without a time of its own, a guarded start may wait for its approval as a plain command does.
    const approvalMs = wasHeld(start) && !isDeferred && !goal.within ? 120_000 : 0;
    if (pastMs > windowMs + approvalMs + SLACK_MS)
      yield ["late", `its start was sent ${pastMs} ms after it was due`];
    if (endDate && time.pastDate(endDate, goal.at, at) > SLACK_MS && !time.hasJumped(goal.at, at))
      yield ["late", "its start was sent after its end"];
    if (pastMs < -SLACK_MS && (startDate || !time.isUnmeasured(goal.at, at)))
      yield ["early", `its start was sent ${-pastMs} ms before it was due`];
  }

  // What is unsafe to repeat is sent once, and what is guarded is approved when it is due.
  for (const { receipt, sends } of jobs) {
    const [first] = sends.filter(isUnshared);
    if (!first) continue;
    if (sends.length > 1 && isOnceOnly(device, first.order))
      yield ["sentTwice", `${receipt.id} was sent twice`];
    const isOwnTap =
      receipt === start.receipt &&
      request.requester.role === "owner" &&
      first.leftAt - goal.at < 150_000 &&
      dueAt <= goal.at;
    const isApproved = approvals.get(receipt.id)?.some((at) => at <= first.at && first.at - at < 150_000);
    if (isGuarded(first.order) && !isOwnTap && !isApproved)
      yield ["unapproved", `${receipt.id} had no approval`];
  }

  // The person wins.
  const people = hands
    .peopleOn(goal)
    .filter(({ at }) => !startDate || startDate - time.wallAt(at) < 3000_000);
  for (const job of jobs) {
    for (const { order, leftAt } of job.sends.filter(isUnshared)) {
      // A device that has been away may show a wrong state at first, so an "off" that is owed is still sent.
      const isOwed = (person) => person.isFound && job !== start && SECURING.includes(order.command);
      // A retained state does not end a goal whose start is done, once the device has said otherwise.
      const isPast = (person) => job !== start && person.restatedAt <= leftAt;
      // An approval is a person's word too.
      const approvedAt = approvals.get(job.receipt.id)?.findLast((at) => at <= leftAt) ?? 0;
      const person = people.find(
        (one) =>
          one.at > approvedAt &&
          one.at + SLACK_MS < leftAt &&
          !one.wants(order, job === start) &&
          !isOwed(one) &&
          !isPast(one),
      );
      if (person)
        yield [
          "againstPerson",
          `${order.command} left at ${leftAt}, after a person ${person.how} at ${person.at}`,
        ];
      if (goal.cancelled?.isKept && goal.cancelled.at < leftAt)
        yield ["againstPerson", "it was sent after it was cancelled"];
    }
  }

  // Each receipt says that it was reached, or taken over by something that did happen, or asks for a person.
  for (const { receipt, endedAt } of jobs) {
    const { state, reason, attention } = receipt;
    const isTakenOver = state === "superseded" || state === "cancelled";
    const isTold =
      state === "verified" || attention || (state === "uncertain" && NORMAL_DOUBT.includes(reason));
    if (!receipt.final || !(isTakenOver ? hasOthersBy(endedAt) || isBusy(endedAt) : isTold))
      yield [
        "forgotten",
        `${receipt.id} ended ${state} (${reason}) at ${endedAt}, for no cause and with nobody told`,
      ];
  }

  // A start is sent if it can be, and `within` keeps trying.
  const isTimed = !time.hasJumped(goal.at, start.endedAt + NOTICED_MS);
  const closesAt = Math.min(dueAt + windowMs, endDate ? time.whenDate(endDate, goal.at) : Infinity);
  const isMiss = ({ receipt }) => MISSES.includes(receipt.reason);
  if (isTimed && isMiss(start) && (isDeferred || goal.within) && !wasHeld(start)) {
    const chanceAt = time.afterCalm(device, dueAt, CALM_MS);
    // A garage that is shown on its way gets nothing, since a send may stop it.
    const shown = device.hearings.findLast(({ at }) => at <= chanceAt)?.value.state;
    const isOnItsWay = device.kind === "garage" && ["opening", "closing"].includes(shown);
    if (start.receipt.attempts === 0 && chanceAt < closesAt && !isBusy(chanceAt) && !isOnItsWay)
      yield ["forgotten", `its start was not sent, though it could be by ${chanceAt}`];
    const lastsTo = Math.min(closesAt, goal.for ? dueAt + goal.for * 1000 : Infinity);
    if (goal.within && isHarmless && start.endedAt < lastsTo - SLACK_MS && !isBusy(start.endedAt))
      yield ["forgotten", `its start gave up at ${start.endedAt}, and had until ${lastsTo}`];
  }

  // An ending is owed once the start has moved the device, until it is done.
  const moved = device.history.find(({ by }) => start.sends.includes(by));
  const hasEnding = (goal.for || goal.until) && (request.timing.ending || !goal.hold);
  if (moved && hasEnding) {
    const since = Math.max(moved.at, start.sends.at(-1).at);
    const endsAt = endDate ? time.whenDate(endDate, start.sends[0].at) : since + goal.for * 1000;
    const sendBy = time.afterCalm(device, Math.max(endsAt, since), CALM_MS + QUEUE_MS[device.kind]);
    const isKnowable = !time.isUnmeasured(goal.at, sendBy);
    const isOver = (at) =>
      hasOthersBy(at, ({ isAutomation }) => !(goal.hold && isAutomation && isHarmless && ending));
    // After a start that was reported as a miss, there may be nothing left to end.
    const { by, value } = device.history.findLast(({ at }) => at <= sendBy);
    const end = request.timing.ending ?? { command: OPPOSITES[goal.order.command], params: {} };
    const isDone = start.receipt.attention && (by !== moved.by || isAsCommanded(end, value));
    if (
      !(ending?.openedAt <= (isKnowable ? sendBy : Infinity)) &&
      !isOver(isKnowable ? sendBy : Infinity) &&
      !isDone
    )
      yield [
        "forgotten",
        `its ending was due at ${endsAt}, and ${ending ? `began at ${ending.openedAt}` : "never began"}`,
      ];
  }
  const [firstEnd] = ending?.sends.filter(isUnshared) ?? [];
  if (firstEnd && start.sends[0] && !time.isUnmeasured(goal.at, firstEnd.at)) {
    // A hub that restarts in the middle of a start knows only when it began to send.
    // One that died between writing an attempt and sending it cannot know that nothing left.
    const { leftAt } = start.sends[0];
    const mayHaveSent = start.receipt.attempts > start.sends.length ? goal.at : leftAt;
    const began = time.hasGap(mayHaveSent, start.endedAt) ? Math.min(dueAt, leftAt) : leftAt;
    const pastMs = endDate
      ? time.pastDate(endDate, goal.at, firstEnd.at)
      : firstEnd.at - began - goal.for * 1000;
    if (pastMs < -SLACK_MS && !isBusy(start.sends[0].at))
      yield ["early", `its ending was sent ${-pastMs} ms before it was due`];
  }
  if (ending && isMiss(ending) && isHarmless && ending.receipt.revision === 1) {
    const { value } = device.history.findLast(({ at }) => at <= ending.endedAt);
    if (!isAsCommanded(ending.receipt, value) && !hasOthersBy(ending.endedAt))
      yield ["forgotten", `its ending gave up at ${ending.endedAt} (${ending.receipt.reason})`];
  }
}

const countInto = (counts, key) => Object.assign(counts, { [key]: (counts[key] ?? 0) + 1 });

/** `wrong` has the findings of the judge of plain commands too, which holds for every receipt and every send. */
export function judgeGoals(day) {
  const { wrong: plain, commands, sends, crashes, powerCuts, jumps, chainHolds } = judge(day);
  const wrong = { ...plain, forgotten: day.stillOpen.map(({ id }) => id), early: [], againstPerson: [] };
  const [time, hands] = [createTimeline(day), createHands(day)];
  const goals = goalsOf(day);
  const seen = { keys: {}, starts: {}, endings: {}, undoings: {} };
  let metPeople = 0;

  for (const goal of goals) {
    for (const [kind, why] of faultsOf(goal, time, hands, day.approvals))
      wrong[kind].push(`${goal.request.id} on ${goal.device.id}: ${why}`);
    for (const key of Object.keys(goal.request.timing)) countInto(seen.keys, key === "ending" ? "then" : key);
    for (const job of goal.jobs)
      countInto(
        job === goal.start ? seen.starts : job === goal.ending ? seen.endings : seen.undoings,
        job.receipt.state,
      );
    const takenAt = Math.max(...goal.jobs.map(({ endedAt }) => endedAt));
    metPeople += Number(hands.peopleOn(goal).some(({ at }) => at <= takenAt));
  }
  const offlineSpells = [...day.devices.values()].reduce((sum, { spells }) => sum + spells.length, 0);
  const counts = {
    commands,
    goals: goals.length,
    sends,
    crashes,
    powerCuts,
    jumps,
    offlineSpells,
    metPeople,
  };
  return { ...counts, ...seen, wrong, chainHolds };
}
