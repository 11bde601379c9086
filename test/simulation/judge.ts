/** Compares what the hub said with what was so. It trusts none of the kernel's own rules. */
import { verifyChain } from "../../src/features/history/verify.ts";
import { isAsCommanded } from "./devices.ts";

const DEFAULT_EXPIRY_MS = 30_000;
/** What a device shows this long after a command may be anybody's doing. */
const TOO_LATE_TO_TELL_MS = 900_000;
/** The wirings in which a state that is wrong can come to light. */
const REPORTING = ["direct", "mirrored", "live", "acknowledging", "echoingReadable"];

const orderOf = (receipt) => receipt.resolved ?? receipt;

export const isOnceOnly = ({ kind }, { command }) =>
  command === "press" || command === "unlock" || command === "stop_cover" || kind === "garage";

/** The states that the device was in at any time in this span. */
function statesDuring({ history }, from, to) {
  const end = history.findLastIndex(({ at }) => at <= to);
  let start = end;
  while (start > 0 && history[start].at >= from) start--;
  return history.slice(start, end + 1);
}

/** `seenAt` holds each moment at which the clock showed the evidence's date. */
function judgeVerified({ receipt, seenAt }, device, observations, lastSend) {
  const heardAt = (moment) => observations.get(`${device.id} ${moment}`) ?? [];
  const isCited = ({ value }) =>
    value.state === receipt.evidence.value?.state &&
    (receipt.evidence.value.brightness ?? value.brightness) === value.brightness;
  const at = seenAt.find((moment) => heardAt(moment).some(isCited)) ?? seenAt[0];
  if (at === undefined || at - lastSend?.at >= TOO_LATE_TO_TELL_MS) return "false";
  const order = orderOf(receipt);
  // These would be right only by luck: nothing came from the device that bears on them.
  if (device.wiring === "assumedLevel" && order.params.brightness) return "false";
  if (receipt.reason === "already" && device.wiring === "mirrored") return "false";
  if (statesDuring(device, at, at).some(({ value }) => isAsCommanded(order, value))) return "true";
  const behind = heardAt(at).filter(({ value }) => isAsCommanded(order, value));
  // A report is true when it is made; by the time it is heard or relied on, the device may have moved on.
  if (behind.some(({ origin }) => origin === "report")) return "overtaken";
  return behind.length > 0 && device.wiring === "undeclaredEcho" ? "undeclaredEcho" : "false";
}

export function judge(day) {
  const { requests, sends, heard, observations, crashes, store, devices, endedAt } = day;
  const wrong = {
    falseVerified: [],
    sentTwice: [...day.takenAgain],
    late: [],
    unfinished: [],
    unrecorded: [],
    unapproved: [],
  };
  const verified = { true: 0, overtaken: 0, undeclaredEcho: 0, false: 0 };
  const answers = {};
  const already = { tookEffect: 0, missed: 0 };
  const states = {};
  const overtaken = new Set();
  let missesOvertaken = 0;
  const missesCutOff = { all: 0, right: 0 };
  const breaks = [...day.gaps, ...day.stalled];

  const sendsFor = new Map();
  for (const send of sends) {
    const { device, order, at, owners } = send;
    for (const { id } of owners) sendsFor.set(id, [...(sendsFor.get(id) ?? []), send]);
    const asked = owners.map(({ id, part_of }) => ({
      ...requests.get(part_of ?? id),
      approvedAt: day.approvals.get(part_of ?? id)?.at(-1),
    }));
    const inTime = ({ request, at: arrived, approvedAt }) =>
      at <
      (request.expiresIn ? arrived + request.expiresIn * 1000 : (approvedAt ?? arrived) + DEFAULT_EXPIRY_MS);
    const guarded = order.command !== "stop_cover" && isOnceOnly(device, order);
    // When a goal's step may be sent is for the judge of goals to say.
    const isStep = owners.some(({ step_of }) => step_of);

    if (!owners.some(({ id, attempts }) => attempts >= sendsFor.get(id).length))
      wrong.unrecorded.push(send.owners[0]?.id ?? device.id);
    else if (!isStep && !asked.some(inTime)) wrong.late.push(owners[0].id);
    if (isOnceOnly(device, order))
      wrong.sentTwice.push(...owners.filter(({ id }) => sendsFor.get(id).length > 1).map(({ id }) => id));
    if (
      guarded &&
      !isStep &&
      !asked.some(({ request, approvedAt }) => request.requester.role === "owner" || approvedAt)
    ) {
      wrong.unapproved.push(owners[0]?.id);
    }
  }

  for (const one of heard) {
    const { receipt, onDisk } = one;
    // Calls that the hub only watched have tests of their own.
    if (!receipt.goal && !requests.has(receipt.part_of ?? receipt.id)) continue;
    if (!onDisk) wrong.unrecorded.push(receipt.id);
    if (receipt.state !== "verified" || receipt.members) continue;
    const verdict = judgeVerified(
      one,
      devices.get(receipt.device),
      observations,
      sendsFor.get(receipt.id)?.at(-1),
    );
    verified[verdict]++;
    if (verdict === "overtaken") overtaken.add(receipt.id);
    if (verdict === "false") wrong.falseVerified.push(receipt.id);
  }

  wrong.unfinished.push(...[...requests.keys()].filter((id) => !store.receipt(id)?.receipt.final));
  wrong.unfinished.push(...store.unfinished().map(({ receipt }) => receipt.id));

  for (const { receipt } of store.receipts({})) {
    if (!receipt.part_of) states[receipt.state] = (states[receipt.state] ?? 0) + 1;
    const own = sendsFor.get(receipt.id);
    if (!own || receipt.state === "superseded" || receipt.command === "press") continue;
    const { device, at } = own[0];
    const right = statesDuring(device, at, endedAt.get(receipt.id)).filter(({ value }) =>
      isAsCommanded(orderOf(receipt), value),
    );
    // A device that was so anyway, and missed the command, is neither a hit nor a miss.
    const truth =
      right.length === 0 ? "missed" : right.some(({ by }) => own.includes(by)) ? "tookEffect" : undefined;
    if (!truth) continue;
    // Its controller showed that state before, and can neither ask the device nor hear it say so again.
    if (receipt.reason === "already" && device.wiring === "mirrored") {
      already[truth]++;
      continue;
    }
    const isRight = receipt.state === (truth === "missed" ? "failed" : "verified");
    if (truth === "missed" && receipt.state === "verified" && overtaken.has(receipt.id)) {
      missesOvertaken += Number(REPORTING.includes(device.wiring));
      continue;
    }
    // A hub that was down or cut off meanwhile had no way to look, and may rightly be in doubt.
    if (truth === "missed" && breaks.some(({ from, to }) => from <= endedAt.get(receipt.id) && to >= at)) {
      missesCutOff.all += Number(REPORTING.includes(device.wiring));
      missesCutOff.right += Number(REPORTING.includes(device.wiring) && isRight);
      continue;
    }
    for (const name of [device.wiring, ...(REPORTING.includes(device.wiring) ? ["reporting"] : [])]) {
      answers[name] ??= { tookEffect: { all: 0, right: 0 }, missed: { all: 0, right: 0 } };
      answers[name][truth].all++;
      answers[name][truth].right += Number(isRight);
    }
  }

  const chainHolds = !verifyChain(store.key, store.chain).flaw;
  return {
    commands: requests.size,
    sends: sends.length,
    crashes,
    stalls: day.stalls,
    heldPastExpiry: day.heldPastExpiry,
    jumps: day.jumps,
    powerCuts: day.powerCuts,
    repeats: day.repeats,
    states,
    verified,
    answers,
    already,
    missesOvertaken,
    missesCutOff,
    wrong,
    chainHolds,
  };
}
