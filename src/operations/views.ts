/** Devices, receipts and traces as an agent gets them. Sentences are made afresh, from what passed the filter. */

import type { Value } from "../model/device.ts";
import type { DeviceView } from "../model/device-view.ts";
import { explain } from "../model/explain.ts";
import type { Receipt, Stage } from "../model/receipt.ts";
import type { DeviceState } from "../model/status.ts";
import { countOf } from "../model/tally.ts";
import type { Why } from "../model/trace.ts";
import type { ViewContext } from "./operation.ts";

export const readingView = ({ filter }: ViewContext, device: string, reading: DeviceState["reading"]) =>
  reading && { value: filter.value(device, reading.value), provenance: reading.provenance, at: reading.at };

export function deviceView(context: ViewContext, device: DeviceView) {
  const { id, name, kind, area, commands, risks, grade, confirmed, reading } = device;
  return {
    ...{ id, name: context.filter.name(id, name), kind },
    area: area && context.filter.text(context.hub.agents.trusts(id, area) ? [] : [id], "area", area),
    ...{ commands, risks, grade, confirmed, reading: readingView(context, id, reading) },
  };
}

/** A refusal is in the hub's own words, unless it lists the choices that a device offers. */
const isOwnDetail = ({ state, reason }: Pick<Receipt, "state" | "reason">, detail: string) =>
  state === "refused" && !(reason === "bad_params" && detail.includes("must be one of"));

function endingOf(
  { filter }: ViewContext,
  source: string,
  ending: Pick<Receipt, "state" | "reason" | "detail" | "evidence" | "outline">,
) {
  const { state, reason, detail, evidence, outline } = ending;
  return {
    state,
    reason,
    outline,
    detail: detail && filter.text(isOwnDetail(ending, detail) ? [] : [source], "detail", detail),
    evidence: evidence && { ...evidence, value: filter.value(evidence.source, evidence.value) },
  };
}

export function receiptView(context: ViewContext, receipt: Receipt) {
  const { id, device, command, params, final, revision, attempts, task, untrusted_sources, members } =
    receipt;
  const { translator } = context.hub;
  const name = device ? context.filter.name(device, receipt.name) : receipt.name;
  const ending = endingOf(context, device ?? id, receipt);
  const count = members && countOf(members);
  const outcome = () =>
    count ? translator.say("receipt.members.count", count) : translator.outcome(ending, name);
  return {
    ...{ id, device, command, params, ...ending, final, revision, attempts, task, untrusted_sources },
    attention: receipt.attention,
    goal: receipt.goal,
    message: final ? outcome() : translator.stage(receipt.state as Stage, name, receipt.reason),
    members: members?.map(({ id, device, state, reason }) => ({ id, device, state, reason })),
  };
}

/** Those of an entry's words that a device can have had a hand in. */
interface Payload extends Partial<Pick<Receipt, "device" | "name" | "detail" | "evidence">> {
  readonly state: Receipt["state"];
  readonly reason: string | null;
  readonly value?: Value;
  readonly miss?: { readonly value: Value };
  readonly asks?: readonly { readonly device: string; readonly name: string }[];
}

export function traceView(context: ViewContext, { receipt, entries, truncated }: Why) {
  const { filter, hub } = context;
  /** By entry, the device of the request that it follows. */
  const about = new Map<number, string>();

  const told = [...entries]
    .sort((a, b) => a.seq - b.seq)
    .map(({ text: _, ...entry }) => {
      const payload = entry.words as Payload | null;
      const device = payload?.device ?? about.get(entry.parents[0] ?? 0) ?? receipt.device ?? receipt.id;
      about.set(entry.seq, device);
      const sifted = payload && {
        ...payload,
        ...endingOf(context, device, { ...payload, evidence: payload.evidence ?? null }),
        name: payload.name && filter.name(device, payload.name),
        value: payload.value && filter.value(device, payload.value),
        miss: payload.miss && { value: filter.value(device, payload.miss.value) },
        asks: payload.asks?.map((ask) => ({ ...ask, name: filter.name(ask.device, ask.name) })),
      };
      const { seq, kind, parents, at } = entry;
      return { seq, kind, parents, at, text: explain({ kind, words: sifted }, hub.translator) };
    });
  return { receipt: receiptView(context, receipt), entries: told, truncated };
}
