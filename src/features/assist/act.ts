/** Carries out a plan. Each deed is only a request to the gate, and what is said of it comes from its receipt. */

import type { Taken } from "../../kernel/handle.ts";
import type { Params } from "../../lib/json.ts";
import { asSpoken } from "../../lib/spoken.ts";
import { within } from "../../lib/waiting.ts";
import type { Receipt } from "../../model/receipt.ts";
import type { Context } from "./context.ts";
import { type Order, orderFor } from "./house/orders.ts";
import type { Step } from "./memory.ts";
import { sheetOf } from "./printing.ts";
import type { Thing } from "./reach.ts";
import { tellOutcomes } from "./speech/outcomes.ts";
import { tell } from "./tell.ts";
import type { Deed } from "./wish.ts";

const SEARCH_MS = 8000;
/** Even after a slow model, the devices get this long before the reply. */
const LEAST_WAIT_MS = 700;

export interface Occasion {
  /** The ledger entry of the sentence. */
  readonly heard?: number;
  readonly replyBy: number;
}

export interface Begun {
  readonly taken: readonly Taken[];
  /** What there is to say, if nothing was requested. */
  readonly instead?: string;
  /** What comes of a search that outlasts the reply. */
  readonly later?: Promise<Begun>;
}

const timeLeft = (until: number) => Math.max(LEAST_WAIT_MS, until - performance.now());

/** Devices that get the same command get it in one request, so that one approval covers them. */
function batchesOf(deed: Deed, things: readonly Thing[], { view }: Context) {
  const batches = new Map<string, { order: Order; devices: string[] }>();
  for (const thing of things) {
    const order = orderFor(deed, thing, view);
    const key = JSON.stringify([order?.command, order?.params]);
    if (order) batches.set(key, { order, devices: [...(batches.get(key)?.devices ?? []), thing.id] });
  }
  return [...batches.values()];
}

async function begin(
  deed: Deed,
  things: readonly Thing[],
  { heard, replyBy }: Occasion,
  context: Context,
): Promise<Begun> {
  const { hub, assist, turn, tongue } = context;
  const request = ([only = "", ...more]: readonly string[], command: string, params: Params) =>
    hub.request({
      requester: turn.who,
      to: more.length > 0 ? { devices: [only, ...more] } : only,
      command,
      params,
      heard,
    });

  if (deed.action === "search") {
    const [{ id, name }] = things as [Thing];
    const { text = "", mediaClass } = deed;
    const say = (key: string) => tongue.say(`voice.${key}`, { name: asSpoken(name), text: asSpoken(text) });
    const search = () => assist?.search(id, text, mediaClass).then((params) => params ?? null);
    // A guest's request is refused whatever it plays, and must not have a library searched first.
    const later = within(SEARCH_MS, turn.who.role === "guest" ? Promise.resolve({}) : search()).then(
      (found): Begun =>
        found
          ? { taken: [request([id], "play_media", found)] }
          : { taken: [], instead: say(found === null ? "not_found" : "no_search") },
    );
    await within(timeLeft(replyBy - LEAST_WAIT_MS), later);
    return Promise.race([later, { taken: [], instead: say("searching"), later }]);
  }
  const sheet = deed.source && sheetOf(deed.source, context);
  if (sheet && "instead" in sheet) return { taken: [], ...sheet };
  const taken = batchesOf({ ...deed, ...sheet }, things, context).map(({ order, devices }) =>
    request(devices, order.command, order.params),
  );
  return taken.length > 0
    ? { taken }
    : { taken, instead: tongue.say("voice.unable", { names: tongue.names(things) }) };
}

/** The receipts of the single devices behind a receipt. */
export const membersOf = (receipt: Receipt, { hub, turn }: Pick<Context, "hub" | "turn">): Receipt[] =>
  receipt.members?.map(({ id }) => hub.receipt(turn.who, id)) ?? [receipt];

/** "The lamp and the fan" are two steps with one deed, and are told as one. */
export function joined(steps: readonly Step[]): Step[] {
  const all: Step[] = [];
  for (const { wish, choice } of steps) {
    const before = all.at(-1);
    const isSame = before && (before.wish.deed ?? before.wish.query) === (wish.deed ?? wish.query);
    if (isSame && before.choice.is === "clear" && choice.is === "clear") {
      const things = [...new Set([...before.choice.things, ...choice.things])];
      const spared = [...new Set([...before.choice.spared, ...choice.spared])].filter(
        (thing) => !things.includes(thing),
      );
      all.splice(-1, 1, { wish, choice: { is: "clear", things, spared } });
    } else all.push({ wish, choice });
  }
  return all;
}

/** Says how things stand by the time of the reply, whether or not they have ended. Every step must be clear. */
export async function carryOut(steps: readonly Step[], occasion: Occasion, context: Context) {
  const { tongue } = context;
  const begun: Begun[] = [];
  for (const { wish, choice } of steps) {
    begun.push(wish.deed ? await begin(wish.deed, choice.things, occasion, context) : { taken: [] });
  }
  const answered = begun.flatMap(({ taken }) => taken.map((one) => one.answered()));
  await within(timeLeft(occasion.replyBy), Promise.all(answered));
  const receipts = await Promise.all(
    begun.map(({ taken }) => Promise.all(taken.map((one) => one.recorded()))),
  );

  const speech = steps.map(({ wish, choice }, at) => {
    if (wish.query) return tell(wish.query, wish.selection, choice.things, context);
    const later = steps
      .slice(at + 1)
      .flatMap((step) => (step.wish.deed ? step.choice.things.map(({ id }) => id) : []));
    // In "turn it on and dim it", only the second step's outcome is reported for the device.
    const members = (receipts[at] ?? [])
      .flatMap((receipt) => membersOf(receipt, context))
      .filter(({ reason, device }) => reason !== "newer_command" || !later.includes(device ?? ""));
    const spared =
      choice.is === "clear" &&
      choice.spared.length > 0 &&
      tongue.say("voice.spared", { names: tongue.names(choice.spared) });
    return tongue.sentences(begun[at]?.instead ?? tellOutcomes(members, tongue), spared);
  });
  return {
    speech: (await Promise.all(speech)).filter(Boolean).join(" "),
    receipts: receipts.flat(),
    searches: begun.flatMap(({ later }) => later ?? []),
  };
}
