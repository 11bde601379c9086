/** Sorts entries into the order in which things happened, since an input is recorded some time after it arrived. */

import { memoize } from "../lib/maps.ts";
import type { Value } from "../model/device.ts";
import type { Entry } from "../model/entry.ts";
import type { Household } from "../model/household.ts";
import type { Mark, Runtime } from "../model/marks.ts";
import type { RoutePayload } from "../recording/marks.ts";
import { dependOn, type RecordedReceipt, skip, skipFor } from "./recorded.ts";
import { createSetting, type ReplayLedger } from "./setting.ts";
import { createOwners, isOfReceipt, type Payload, payloadIn, type ReplayStep } from "./steps.ts";

export type Moment = {
  readonly time: number;
  /** Its place among the entries, for moments of one millisecond. */
  readonly order: number;
  /** The identity of the device that it is about. */
  readonly device?: string;
} & (
  | {
      readonly type: "start";
      readonly runtime: Runtime;
      readonly household: Household;
      readonly boot: number;
    }
  | { readonly type: "stop" }
  | { readonly type: "policy"; readonly household: Household }
  | { readonly type: "step"; readonly step: ReplayStep; readonly receipts: readonly RecordedReceipt[] }
  | {
      readonly type: "input";
      readonly mark: Mark;
      /** The receipt whose entry has it, or the one that it withdraws. */
      readonly receipt: RecordedReceipt;
      readonly cited?: Value;
      readonly described?: RoutePayload;
    }
);

/** By entry numbers. Receipts from `lead` on are run, and those from `from` to `to` are judged. */
export interface ReplaySpan {
  readonly lead: number;
  readonly from: number;
  readonly to: number;
}

export function createScript(ledger: ReplayLedger, { lead, from, to }: ReplaySpan) {
  const setting = createSetting(ledger);
  const owners = createOwners<RecordedReceipt>();
  const receipts = new Set<RecordedReceipt>();
  const runtimes = new Map<string, Runtime>();
  /** The moments of a device that are still to come. */
  const queueOf = memoize((_device: string): Moment[] => []);
  let moments: Moment[] = [];
  let [latest, setBack, played, redacted, isStarted] = [-Infinity, 0, -Infinity, 0, false];

  function add(moment: Moment): void {
    moments.push(moment);
    if (moment.device === undefined) return;
    // A refusal's entries can come between an input and the entry that has it.
    const queue = queueOf(moment.device);
    queue.splice(queue.findLastIndex((other) => earlier(other, moment) <= 0) + 1, 0, moment);
  }

  function open({ seq, kind, parents }: Entry, payload: Payload | null): RecordedReceipt {
    const request = kind === "request" && payload ? payload : undefined;
    const [whole] = request?.part_of === undefined ? [] : owners.at(parents[0]);
    const counted = kind === "request" && ((seq >= from && seq <= to) || !!whole?.counted);
    const { identity: device, gateway } = setting.route(request?.device ?? null)?.route ?? {};
    const receipt: RecordedReceipt = {
      ...{ opened: seq, last: seq, request, device, gateway: gateway?.id, whole, counted },
      ...{ members: [], steps: [], dependents: [], withdraws: [], replayed: [], matched: 0 },
    };
    receipts.add(receipt);
    const [state, runtime] = [setting.now(), setting.runtime()];
    if (counted && runtime) runtimes.set(`${runtime.format} ${runtime.build} ${runtime.profiles}`, runtime);
    if (!payload) skip(receipt, "redacted");
    else if (!request || (request.part_of !== undefined && !whole)) skip(receipt, "dropped");
    else if (typeof state === "string") skip(receipt, state);
    if (whole) {
      whole.members.push(receipt);
      dependOn(whole, receipt);
      dependOn(receipt, whole);
    }
    return receipt;
  }

  function addInputs({ seq, parents, kind, words, time }: ReplayStep, own: readonly RecordedReceipt[]): void {
    const [receipt] = own as [RecordedReceipt];
    const link = words.in?.find((mark) => mark[1] === "after")?.[2];
    if (link !== undefined) {
      const others = owners.at(link);
      for (const one of own) for (const other of others) dependOn(one, other);
      if (others.length === 0) for (const one of own) skip(one, "dropped");
    }
    // A request to many is one input, and finds all of its members as they stood.
    const taken = kind === "request" ? (receipt.whole?.steps[0] ?? { seq, time }) : { seq, time };
    const before = link ?? (kind === "request" || kind === "resumed" ? seq - 1 : (parents[0] ?? 0));
    const cited = words.value ?? words.evidence?.value;
    let order = Math.min(before, taken.seq - 1) + 0.5;

    for (const mark of words.in ?? []) {
      // However many there were, they all lie before the next entry.
      if (mark[1] === "nth") order = mark[2] + 1 - 1 / (mark[3] + 2);
      if (mark[1] === "after" || mark[1] === "for" || mark[1] === "nth") continue;
      const described =
        mark[1] === "="
          ? setting.route(mark[4] ?? receipt.request?.device ?? null, time - mark[0])
          : undefined;
      if (mark[1] === "=" && !described) skip(receipt, setting.missing());
      if (described && !setting.isSure(described)) for (const one of own) (one.whole ?? one).doubtful = true;
      const at = Math.min(time - mark[0], taken.time);
      if (at < played) for (const one of own) skip(one, "long");
      const about = mark[1] === "withdrawn" ? owners.at(mark[2])[0] : receipt;
      if (about && mark[1] === "withdrawn") owners.at(mark[4])[0]?.withdraws.push(about);
      const { device } = receipt;
      if (about) add({ type: "input", time: at, order, device, mark, receipt: about, cited, described });
    }
  }

  function addStep(entry: Entry, time: number): void {
    const { seq, kind, actor, parents, at } = entry;
    const payload = payloadIn<Payload | null>(entry);
    const known = kind === "request" ? [] : owners.of(entry, payload);
    const own = known.length > 0 ? known : [open(entry, payload)];
    owners.set(seq, own);
    const step = payload && { seq, kind, actor, parents, at, words: payload, time };
    const why = step ? skipFor(step) : "redacted";
    for (const receipt of own) {
      receipt.last = seq;
      if (why) skip(receipt, why);
      // Without words too, so that the entry can be forgotten with its receipt.
      receipt.steps.push({
        ...(step ?? { seq, kind, actor, parents, at, time, words: {} as Payload }),
        boot: setting.boots(),
      });
    }
    if (!step) return;
    addInputs(step, own);
    add({ type: "step", time, order: seq, device: own[0]?.device, step, receipts: own });
  }

  /** Starts and stops a kernel as the hub did, and wherever what it needs becomes known or is lost. */
  function addSetting({ seq: order, kind }: Entry, time: number): void {
    const state = setting.now();
    const canRun = typeof state !== "string";
    if (isStarted && (kind === "boot" || !canRun)) add({ type: "stop", time: latest, order });
    if (!canRun) {
      for (const receipt of isStarted ? receipts : [])
        if (receipt.steps.at(-1)?.kind !== "outcome") skip(receipt, state);
    } else if (!isStarted || kind === "boot")
      add({ type: "start", time, order, ...state, boot: setting.boots() });
    else if (kind === "policy") add({ type: "policy", time, order, household: state.household });
    isStarted = canRun;
  }

  return {
    runtimes: () => [...runtimes.values()],
    redacted: () => redacted,
    receipts: receipts as ReadonlySet<RecordedReceipt>,
    next: (device: string): Moment | undefined => queueOf(device)[0],

    read(entry: Entry): void {
      if (entry.seq < lead) {
        setting.read(entry, -Infinity);
        return;
      }
      setBack = Math.max(setBack, latest - Date.parse(entry.at));
      const time = Date.parse(entry.at) + setBack;
      setting.read(entry, time);
      if (entry.words === null && entry.seq >= from && entry.seq <= to) redacted++;
      addSetting(entry, time);
      if (isOfReceipt(entry)) addStep(entry, time);
      latest = time;
    },

    /** The moments up to this entry. */
    *until(seq: number): Iterable<Moment> {
      moments.sort(earlier);
      const end = moments.findIndex(({ order }) => order > seq);
      const due = end < 0 ? moments : moments.slice(0, end);
      moments = moments.slice(due.length);
      for (const moment of due) {
        played = Math.max(played, moment.time);
        yield moment;
        if (moment.device !== undefined) queueOf(moment.device).shift();
      }
    },

    /** Gives up the receipts that have had no entry since this one. */
    *retire(seq: number): Iterable<RecordedReceipt> {
      for (const receipt of receipts) {
        if (receipt.last >= seq) continue;
        if (Number.isFinite(seq) && receipt.steps.at(-1)?.kind !== "outcome") skip(receipt, "long");
        receipts.delete(receipt);
        for (const step of receipt.steps) owners.delete(step.seq);
        receipt.dependents = [];
        receipt.withdraws = [];
        yield receipt;
      }
    },
  };
}

const earlier = (a: Moment, b: Moment) => a.time - b.time || a.order - b.order;
