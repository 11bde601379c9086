/** Carries out a plan. Each action is only a request to the gate, and what is said of it comes from its receipt. */

import type { Taken } from "../../kernel/handle.ts";
import type { Params } from "../../lib/json.ts";
import { asSpoken } from "../../lib/spoken.ts";
import { within } from "../../lib/waiting.ts";
import type { Timing } from "../../model/goal.ts";
import type { Receipt } from "../../model/receipt.ts";
import type { TurnContext } from "./context.ts";
import type { ExposedEntity } from "./exposure.ts";
import type { Choice } from "./house/choose.ts";
import { type EntityOrder, orderFor } from "./house/orders.ts";
import type { Action } from "./intent.ts";
import type { IntentStep } from "./memory.ts";
import { sheetOf } from "./printing.ts";
import { tellTimed } from "./speech/goals.ts";
import { tellOutcomes } from "./speech/outcomes.ts";
import { answerQuery } from "./tell.ts";
import { timingFor } from "./time/endings.ts";
import { offerFor } from "./time/offer.ts";

const SEARCH_MS = 8000;
/** Even after a slow model, the devices get this long before the reply. */
const LEAST_WAIT_MS = 700;

export interface Submitted {
  readonly taken: readonly Taken[];
  /** What there is to say, if nothing was requested. */
  readonly instead?: string;
  /** What comes of a search that outlasts the reply. */
  readonly later?: Promise<Submitted>;
}

type Batch = EntityOrder & { devices: [string, ...string[]]; timing?: Timing };

const timeLeft = (until: number) => Math.max(LEAST_WAIT_MS, until - performance.now());

/** Devices that get the same command get it in one request, so that one approval covers them. */
function batchesOf(action: Action, entities: readonly ExposedEntity[], { view }: TurnContext) {
  const batches = new Map<string, Batch>();
  for (const entity of entities) {
    const order = orderFor(action, entity, view);
    const timing = timingFor(action, entity, view);
    const key = JSON.stringify([order?.command, order?.params, timing]);
    if (batches.has(key)) batches.get(key)?.devices.push(entity.id);
    else if (order) batches.set(key, { ...order, timing, devices: [entity.id] });
  }
  return [...batches.values()];
}

async function begin(action: Action, { entities }: Choice, heard: number | undefined, context: TurnContext) {
  const { hub, assist, turn, formatter, replyBy } = context;
  const send = ({ devices, command, params, timing }: Batch) =>
    hub.request({
      requester: turn.who,
      to: devices[1] ? { devices } : devices[0],
      command,
      params,
      heard,
      timing,
    });

  if (action.verb === "search") {
    const [player] = entities as [ExposedEntity];
    const { id, name } = player;
    const timing = timingFor(action, player, context.view);
    const { text = "", mediaClass } = action;
    const say = (key: string) =>
      formatter.say(`voice.${key}`, { name: asSpoken(name), text: asSpoken(text) });
    const search = () => assist?.search(id, text, mediaClass).then((params) => params ?? null);
    const play = (params: Params | null | undefined): Submitted =>
      params
        ? { taken: [send({ devices: [id], command: "play_media", params, timing })] }
        : { taken: [], instead: say(params === null ? "not_found" : "no_search") };
    // A guest's request is refused whatever it plays, and must not have a library searched first.
    const later = within(SEARCH_MS, turn.who.role === "guest" ? Promise.resolve({}) : search()).then(play);
    await within(timeLeft(replyBy - LEAST_WAIT_MS), later);
    return Promise.race([later, { taken: [], instead: say("searching"), later }]);
  }
  const sheet = action.source && sheetOf(action.source, context);
  if (sheet && "instead" in sheet) return { taken: [], ...sheet };
  const taken = batchesOf({ ...action, ...sheet }, entities, context).map(send);
  return taken.length > 0
    ? { taken }
    : { taken, instead: formatter.say("voice.unable", { names: formatter.names(entities) }) };
}

/** The receipts of the single devices behind a receipt. */
export const membersOf = (receipt: Receipt, { hub, turn }: Pick<TurnContext, "hub" | "turn">): Receipt[] =>
  receipt.members?.map(({ id }) => hub.receipt(turn.who, id)) ?? [receipt];

/** "The lamp and the fan" are two steps with one action, and are told as one. */
export function joined(steps: readonly IntentStep[]): IntentStep[] {
  const all: IntentStep[] = [];
  for (const { intent, choice } of steps) {
    const before = all.at(-1);
    const isSame =
      before && (before.intent.action ?? before.intent.query) === (intent.action ?? intent.query);
    if (isSame && before.choice.is === "clear" && choice.is === "clear") {
      const entities = [...new Set([...before.choice.entities, ...choice.entities])];
      const spared = [...new Set([...before.choice.spared, ...choice.spared])].filter(
        (entity) => !entities.includes(entity),
      );
      all.splice(-1, 1, { intent, choice: { is: "clear", entities, spared } });
    } else all.push({ intent, choice });
  }
  return all;
}

/** Carries out clear steps, and says how they stand when the reply is due. `heard` is the sentence's ledger entry. */
export async function carryOut(
  steps: readonly IntentStep[],
  heard: number | undefined,
  context: TurnContext,
) {
  const { formatter } = context;
  const begun: Submitted[] = [];
  for (const { intent, choice } of steps) {
    begun.push(intent.action ? await begin(intent.action, choice, heard, context) : { taken: [] });
  }
  const answered = begun.flatMap(({ taken }) => taken.map((one) => one.answered()));
  await within(timeLeft(context.replyBy), Promise.all(answered));
  const receipts = await Promise.all(
    begun.map(({ taken }) => Promise.all(taken.map((one) => one.recorded()))),
  );

  const speech = steps.map(({ intent, choice }, at) => {
    if (intent.query) return answerQuery(intent.query, { intent, choice }, context);
    const later = steps
      .slice(at + 1)
      .flatMap((step) => (step.intent.action ? step.choice.entities.map(({ id }) => id) : []));
    // In "turn it on and dim it", only the second step's outcome is reported for the device.
    const members = (receipts[at] ?? [])
      .flatMap((receipt) => membersOf(receipt, context))
      .filter(({ reason, device }) => reason !== "newer_command" || !later.includes(device ?? ""));
    const spared =
      choice.is === "clear" &&
      choice.spared.length > 0 &&
      formatter.say("voice.spared", { names: formatter.names(choice.spared) });
    const { timing } = intent.action;
    const told = () => (timing ? tellTimed(timing, members, context) : tellOutcomes(members, formatter));
    return formatter.sentences(begun[at]?.instead ?? told(), spared);
  });
  const offered = offerFor(
    steps,
    receipts.flat().flatMap((receipt) => membersOf(receipt, context)),
    context,
  );
  const count = offered.flatMap(({ choice }) => choice.entities).length;
  const offer = count > 0 && formatter.say("voice.time.offer", { count });
  return {
    speech: formatter.sentences(...(await Promise.all(speech)), offer),
    asks: count > 0,
    keeps: {
      goals: receipts.flat().flatMap(({ goal }) => goal ?? []),
      offered: count > 0 ? offered : undefined,
    },
    receipts: receipts.flat(),
    searches: begun.flatMap(({ later }) => later ?? []),
  };
}
