/** Devices, receipts and traces as an agent gets them. Sentences are made afresh, from what passed the sieve. */

import type { Value } from "../model/device.ts";
import type { DeviceView } from "../model/device-view.ts";
import { explain } from "../model/explain.ts";
import type { Receipt, Stage } from "../model/receipt.ts";
import type { DeviceState } from "../model/status.ts";
import type { Why } from "../model/trace.ts";
import type { ViewContext } from "./operation.ts";

export const readingView = ({ sieve }: ViewContext, device: string, reading: DeviceState["reading"]) =>
  reading && { value: sieve.value(device, reading.value), provenance: reading.provenance, at: reading.at };

export function deviceView(context: ViewContext, device: DeviceView) {
  const { id, name, kind, area, commands, risks, grade, confirmed, reading } = device;
  return {
    ...{ id, name: context.sieve.name(id, name), kind },
    area: area && context.sieve.text(context.hub.agents.trusts(id, area) ? [] : [id], "area", area),
    ...{ commands, risks, grade, confirmed, reading: readingView(context, id, reading) },
  };
}

/** A refusal is in the hub's own words, unless it lists the choices that a device offers. */
const isOwnDetail = ({ state, reason }: Pick<Receipt, "state" | "reason">, detail: string) =>
  state === "refused" && !(reason === "bad_params" && detail.includes("must be one of"));

function endingOf(
  { sieve }: ViewContext,
  source: string,
  ending: Pick<Receipt, "state" | "reason" | "detail" | "evidence" | "outline">,
) {
  const { state, reason, detail, evidence, outline } = ending;
  return {
    state,
    reason,
    outline,
    detail: detail && sieve.text(isOwnDetail(ending, detail) ? [] : [source], "detail", detail),
    evidence: evidence && { ...evidence, value: sieve.value(evidence.source, evidence.value) },
  };
}

export function receiptView(context: ViewContext, receipt: Receipt) {
  const { id, device, command, params, final, revision, attempts, task, untrusted_sources, members } =
    receipt;
  const { speaker } = context.hub;
  const name = device ? context.sieve.name(device, receipt.name) : receipt.name;
  const ending = endingOf(context, device ?? id, receipt);
  const count = members && {
    done: members.filter(({ state }) => state === "verified").length,
    total: members.length,
  };
  const outcome = () => (count ? speaker.say("receipt.members.count", count) : speaker.outcome(ending, name));
  return {
    ...{ id, device, command, params, ...ending, final, revision, attempts, task, untrusted_sources },
    message: final ? outcome() : speaker.stage(receipt.state as Stage, name),
    members: members?.map(({ id, device, state, reason }) => ({ id, device, state, reason })),
  };
}

/** Those of an entry's words that a device can have had a hand in. */
interface Words extends Partial<Pick<Receipt, "device" | "name" | "detail" | "evidence">> {
  readonly state: Receipt["state"];
  readonly reason: string | null;
  readonly value?: Value;
  readonly miss?: { readonly value: Value };
  readonly asks?: readonly { readonly device: string; readonly name: string }[];
}

export function traceView(context: ViewContext, { receipt, entries, truncated }: Why) {
  const { sieve, hub } = context;
  /** By entry, the device of the request that it follows. */
  const about = new Map<number, string>();

  const told = [...entries]
    .sort((a, b) => a.seq - b.seq)
    .map(({ text: _, ...entry }) => {
      const words = entry.words as Words | null;
      const device = words?.device ?? about.get(entry.parents[0] ?? 0) ?? receipt.device ?? receipt.id;
      about.set(entry.seq, device);
      const sifted = words && {
        ...words,
        ...endingOf(context, device, { ...words, evidence: words.evidence ?? null }),
        name: words.name && sieve.name(device, words.name),
        value: words.value && sieve.value(device, words.value),
        miss: words.miss && { value: sieve.value(device, words.miss.value) },
        asks: words.asks?.map((ask) => ({ ...ask, name: sieve.name(ask.device, ask.name) })),
      };
      const { seq, kind, parents, at } = entry;
      return { seq, kind, parents, at, text: explain({ kind, words: sifted }, hub.speaker) };
    });
  return { receipt: receiptView(context, receipt), entries: told, truncated };
}
