/**
 * One's own command can touch devices that one may not read: a group's members, a witness, another route. The ledger
 * has them all. This takes them out of receipts, traces, approvals and events on their way to the requester.
 */

import type { Params } from "../../lib/json.ts";
import { type Approval, phraseApproval } from "../../model/approval.ts";
import type { TraceEntry } from "../../model/entry.ts";
import type { Translator } from "../../model/phrases.ts";
import type { Evidence, Member, Receipt, Stage, Testimony } from "../../model/receipt.ts";
import { isAdult, isPerson, mayRead, type Requester } from "../../model/roles.ts";
import type { HubEvent } from "../../model/status.ts";
import { memberOf, tallyMessage } from "../../model/tally.ts";
import type { Directory } from "../devices/directory.ts";
import type { Authority } from "../policy/authority.ts";
import { isHidden, withoutHidden } from "../policy/visibility.ts";
import type { Announcer } from "../receipts/announcer.ts";

const WITHHELD = "withheld";
/** The steps that say nothing of any device. */
const PLAIN_STEPS: readonly TraceEntry["kind"][] = ["heard", "decision", "confirmed", "testimony"];

type About = Pick<Receipt, "device" | "part_of" | "watched" | "through">;
type Ending = Pick<Receipt, "name" | "state" | "reason" | "message" | "detail" | "evidence">;

interface Needs {
  readonly directory: Directory;
  readonly authority: Authority;
  readonly announcer: Announcer;
  readonly translator: Translator;
}

export type Disclosure = ReturnType<typeof createDisclosure>;

export function createDisclosure({ directory, authority, announcer, translator }: Needs) {
  const hides = (who: Requester, id: string | null | undefined) => !!id && isHidden(directory, who, id);
  const receiptWith = (id: string | null | undefined) => (id ? announcer.latest(id)?.receipt : undefined);

  /** Whether the requester gave the device's id itself. */
  const wasNamed = ({ device, part_of, watched, through }: About) =>
    !watched && !through && (!part_of || !!receiptWith(part_of)?.target?.devices?.includes(device ?? ""));

  /** A refusal is left whole, to be like that for a device that does not exist. Only its name gives way to the id. */
  const isAboutHidden = (who: Requester, about: About & Pick<Receipt, "state">) =>
    hides(who, about.device) && !(about.state === "refused" && wasNamed(about));

  const hasHiddenMembers = (who: Requester, { id, members = [] }: Receipt) =>
    members.some((member) => isAboutHidden(who, { ...member, part_of: id }));

  function evidenceFor<T extends Evidence | Testimony>(who: Requester, evidence: T): T {
    if (evidence.grade === "person" || !hides(who, evidence.source)) return evidence;
    const value = evidence.grade === "witness" ? { state: evidence.value.state } : evidence.value;
    return { ...evidence, source: WITHHELD, value };
  }

  /** An outcome names its witness if that contradicted the device, or went away. */
  function namesHiddenWitness(who: Requester, { reason, detail, evidence }: Ending): boolean {
    if (reason === "witness") return hides(who, evidence?.source);
    const isNamed = (sensor: string) => detail === sensor || detail === directory.route(sensor)?.name;
    const { witnesses } = authority.household();
    return reason === "away" && witnesses.some(({ sensor }) => isNamed(sensor) && hides(who, sensor));
  }

  function endingFor<T extends Ending>(who: Requester, ending: T, device?: string | null): T {
    const name = device && hides(who, device) ? device : ending.name;
    const detail = namesHiddenWitness(who, ending)
      ? translator.say("receipt.withheld.witness")
      : ending.detail;
    const evidence = ending.evidence && evidenceFor(who, ending.evidence);
    if (name === ending.name && detail === ending.detail && evidence === ending.evidence) return ending;
    const shown = { ...ending, name, detail, evidence };
    const showsSensor = ending.evidence?.value.sensor !== shown.evidence?.value.sensor;
    const isSame = name === ending.name && detail === ending.detail && !showsSensor;
    return isSame ? shown : { ...shown, message: translator.outcome(shown, name) };
  }

  /** How it ended, and no more. A group that is done is in the state of its members. */
  function outline(who: Requester, receipt: Receipt): Receipt {
    const { members: _, readings: __, resolved: ___, detail: ____, ...rest } = receipt;
    const { device, state, final, evidence } = receipt;
    const isOwnHidden = hides(who, device);
    const name = isOwnHidden ? (device ?? "") : receipt.name;
    const isGroup = !isOwnHidden && directory.route(device ?? "")?.contents?.type === "group";
    const shown = state !== "verified" ? "unknown" : isGroup && evidence ? evidence.value.state : "done";
    return {
      ...rest,
      name,
      outline: true,
      message: final
        ? translator.outcome({ state, reason: null, outline: true }, name)
        : translator.stage(state as Stage, name),
      evidence: evidence && { ...evidence, source: WITHHELD, value: { state: shown } },
    };
  }

  function receiptFor(who: Requester, receipt: Receipt): Receipt {
    if (isAdult(who)) return receipt;
    if (isAboutHidden(who, receipt) || hasHiddenMembers(who, receipt)) return outline(who, receipt);
    const { readings, members, final } = receipt;
    const ending = endingFor(who, receipt, receipt.device);
    const shown = readings ? { ...ending, readings: readings.map((one) => evidenceFor(who, one)) } : ending;
    const isTouched = ({ device, reason }: Member) => hides(who, device) || reason === "witness";
    const hasHiddenWitness = () => authority.household().witnesses.some(({ sensor }) => hides(who, sensor));
    if (!members || receipt.redacted || !(members.some(isTouched) || hasHiddenWitness())) return shown;
    const parts = members
      .flatMap(({ id }) => receiptWith(id) ?? [])
      .map((one) => endingFor(who, one, one.device));
    return {
      ...shown,
      members: parts.map(memberOf),
      ...(final && { message: tallyMessage(parts, translator) }),
    };
  }

  /** False if its very existence would tell of a hidden device. */
  const admits = (who: Requester, receipt: Receipt) => !hides(who, receipt.device) || wasNamed(receipt);

  function approvalFor(who: Requester, approval: Approval): Approval {
    if (!approval.asks.some(({ device }) => hides(who, device))) return approval;
    const whole = receiptWith(approval.receipt_id);
    const { device, name, command, params } = whole ? outline(who, whole) : ({} as Partial<Receipt>);
    const asks = name && command && params ? [{ device: device ?? "", name, command, params }] : [];
    return { ...approval, asks, ...phraseApproval({ ...approval, asks }, translator) };
  }

  /** The kernel wrote these words, so they are not checked again. `hidden` has the ids of hidden devices by name. */
  function payloadFor(
    who: Requester,
    { kind, words }: TraceEntry,
    hidden: Map<unknown, string>,
  ): Params | null {
    const given: unknown = words;
    const sifted = (): object | null => {
      if (!words) return null;
      const device = hidden.get(words.name);
      if (kind === "request") return { ...words, name: device ?? words.name, leased: undefined };
      if (kind === "held") return approvalFor(who, given as Approval);
      if (kind === "reading") return evidenceFor(who, given as Evidence);
      if (kind === "outcome")
        return { ...endingFor(who, given as Ending, device), ...(words.count ? { message: "" } : {}) };
      const { miss } = given as { miss?: Evidence };
      return miss ? { ...words, miss: evidenceFor(who, miss) } : words;
    };
    return sifted() as Params | null;
  }

  /** The steps behind a receipt, which is as `who` gets it. Where they pass a hidden device, only the outline is left. */
  function traceFor(who: Requester, receipt: Receipt, entries: readonly TraceEntry[]): readonly TraceEntry[] {
    if (isAdult(who)) return entries;
    const isHiddenRequest = ({ kind, words }: TraceEntry) => {
      const asked = kind === "request" && receiptWith(words?.id as string | undefined);
      return !!asked && isAboutHidden(who, asked);
    };
    const hidden = new Map(
      entries.flatMap(({ words }) =>
        typeof words?.device === "string" && hides(who, words.device)
          ? [[words.name, words.device] as const]
          : [],
      ),
    );
    const sifted = entries.map((entry) => ({ ...entry, words: payloadFor(who, entry, hidden) }));
    if (!entries.some(isHiddenRequest)) return sifted;
    const { name, state, reason, message, detail, evidence, final } = receipt;
    const end = final && entries.findLast(({ kind }) => kind === "outcome");
    const kept = sifted.filter(
      (entry) =>
        PLAIN_STEPS.includes(entry.kind) ||
        entry.kind === "held" ||
        (entry.kind === "request" && !isHiddenRequest(entry)),
    );
    const payload = JSON.parse(
      JSON.stringify({ name, state, reason, message, detail, evidence, outline: receipt.outline }),
    );
    return [...kept, ...(end ? [{ ...end, words: payload }] : [])].map((entry, at, all) => ({
      ...entry,
      parents: all.slice(Math.max(0, at - 1), at).map(({ seq }) => seq),
    }));
  }

  function eventFor(who: Requester, event: HubEvent): HubEvent | false {
    const { type, data } = event;
    if (isAdult(who)) return event;
    if (type === "receipt") return admits(who, data) && { type, data: receiptFor(who, data) };
    if (type === "approvals") return { type, data: data.map((one) => approvalFor(who, one)) };
    if (type !== "state" || !data.reading) return event;
    const value = withoutHidden(directory, who, data.reading.value);
    return value === data.reading.value
      ? event
      : { type, data: { ...data, reading: { ...data.reading, value } } };
  }

  return {
    admits,
    receiptFor,
    approvalFor,
    traceFor,

    listenerFor: (who: Requester, hear: (event: HubEvent) => void) => (event: HubEvent) => {
      const shown = eventFor(who, event);
      if (shown) hear(shown);
    },

    /** A satellite may say which program moved a device. What a person did is that person's history. */
    causeFor(who: Requester, receipt: Receipt): Receipt | undefined {
      const by = authority.requester(receipt.requester_id);
      if (who.role !== "satellite" || !by || isPerson(by) || hides(who, receipt.device)) return undefined;
      const isKnown = directory.routes().some((one) => one.name === receipt.through && mayRead(who, one));
      return { ...receiptFor(who, receipt), ...(!isKnown && { through: undefined }) };
    },
  };
}
