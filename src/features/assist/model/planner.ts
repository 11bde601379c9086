/** The last step of understanding. The model picks from numbered devices and a fixed list of actions, and no word of its is spoken. */

import type { Message } from "ollama/browser";
import { z } from "zod";
import { parseJson } from "../../../lib/json.ts";
import { getOrInsert } from "../../../lib/maps.ts";
import { ModelFailure } from "../../../links/ollama/host.ts";
import type { TurnContext } from "../context.ts";
import type { ExposedEntity } from "../exposure.ts";
import { chooseMany, clear } from "../house/choose.ts";
import { orderFor } from "../house/orders.ts";
import { ACTION_VERBS, type Action, type Intent, type Verb } from "../intent.ts";
import { masked } from "../masking.ts";
import type { IntentStep } from "../memory.ts";
import { has, holds, isDeviceWord, leadOf } from "../words/scan.ts";
import { holdsTalk } from "../words/talk.ts";
import { labelOf } from "./label.ts";
import { isAtHand, mentionsOf, retrieve } from "./retrieval.ts";

const MOST_STEPS = 4;

const ACTIONS = {
  turn_on: "on",
  turn_off: "off",
  open: "open",
  close: "close",
  lock: "lock",
  unlock: "unlock",
  increase: "raise",
  decrease: "lower",
  set: "set",
  play: "play",
  pause: "pause",
  start: "start",
  stop: "stop",
} as const satisfies Record<string, Action["verb"]>;

const TELL = "tell_state";

const INSTRUCTIONS = `You turn what someone says at home into steps for their devices. Answer in JSON only.
Each step has the numbers of its devices and an action. Use as few devices as will do, and prefer those marked (here) or (named).
- turn_on, turn_off, open, close, lock, unlock, play, pause, start, stop
- increase, decrease: brightness, temperature, volume or speed, by one step
- set: needs "value", in percent or degrees
- ${TELL}: they want to know how a device is
If they want nothing of these devices, answer {"steps":[]}.

Example devices: 1. light "Desk" (here) 2. climate "Heating" 3. media player "Radio"
"I cannot see a thing" -> {"steps":[{"devices":[1],"action":"turn_on"}]}
"I am freezing" -> {"steps":[{"devices":[2],"action":"increase"}]}
"what a racket" -> {"steps":[{"devices":[3],"action":"decrease"}]}
"nice weather we had" -> {"steps":[]}`;

/** Some actions, and the numbers of the devices that they are for. */
interface Offer {
  readonly actions: readonly string[];
  readonly devices: readonly number[];
}

function schemaOf(offers: readonly Offer[]) {
  const steps = offers.map(({ actions, devices }) =>
    z.object({
      devices: z.array(z.literal(devices)).min(1).max(devices.length),
      action: z.enum(actions),
      value: z.number().nullish(),
    }),
  );
  return z.object({ steps: z.array(z.union(steps)).max(MOST_STEPS) });
}

type Planned = z.infer<ReturnType<typeof schemaOf>>["steps"][number];

/** It must be able to do that. What is guarded, the speaker must have spoken of. */
function mayDo(action: Action, entity: ExposedEntity, context: TurnContext): boolean {
  const order = orderFor(action, entity, context.view);
  const { name, sort } = mentionsOf(entity, context);
  return !!order && (name + sort > 0 || !context.view.isGuarded(entity, order.command));
}

/** The names of what it can do, and for each command only the first: a model that may not "set" a lamp would "stop" it. */
function actionsFor(entity: ExposedEntity, context: TurnContext): string[] {
  const names = new Map<string, string>();
  for (const [name, verb] of Object.entries(ACTIONS)) {
    const action = { verb, amount: verb === "set" ? 1 : undefined };
    const order = mayDo(action, entity, context) && orderFor(action, entity, context.view);
    if (order)
      getOrInsert(
        names,
        verb === "set" ? name : JSON.stringify([order.command, order.params, !!order.isWeakFit]),
        () => name,
      );
  }
  return [...names.values()];
}

/** Each action with the devices that can do it, so that the model cannot dim a relay. */
function offersFor(candidates: readonly ExposedEntity[], context: TurnContext): Offer[] {
  const able = candidates.map((entity) => actionsFor(entity, context));
  return Object.keys(ACTIONS).flatMap((name) => {
    const devices = able.flatMap((names, at) => (names.includes(name) ? at + 1 : []));
    return devices.length > 0 ? { actions: [name], devices } : [];
  });
}

function promptOf(candidates: readonly ExposedEntity[], context: TurnContext): string {
  const lines = candidates.map((entity, at) => {
    const { name, place } = mentionsOf(entity, context);
    const marks = [
      context.here && entity.area?.id === context.here && "(here)",
      name + place > 0 && "(named)",
      context.last.includes(entity) && "(just used)",
    ];
    return [`${at + 1}.`, labelOf(entity), ...marks].filter(Boolean).join(" ");
  });
  return `Devices:\n${lines.join("\n")}\n\n${JSON.stringify(masked(context.turn.text, context))} ->`;
}

/**
 * "Make it cosy" is an order that leaves the means to the model. In any other sentence the model may have skipped a
 * word, or never seen it, so its plan is only offered.
 */
function isWish(context: TurnContext): boolean {
  const { words, mood, turn, vocabulary } = context;
  const isOneClause = !words.some((word, at) => has(word, "pause_mark", "and") && leadOf(words.slice(at)));
  const isPlain =
    !holds(words, ...ACTION_VERBS, "or") &&
    !words.some(isDeviceWord) &&
    masked(turn.text, context) === turn.text;
  const isMeant = !holdsTalk(words, vocabulary, "hearsay", "doubt", "correction", "retraction");
  return mood === "order" && has(leadOf(words), "set") && isOneClause && isPlain && isMeant;
}

/** Undefined for a step that the devices cannot do, or that opens something which the speaker never spoke of. */
function stepOf(
  { devices, action, value }: Planned,
  candidates: readonly ExposedEntity[],
  context: TurnContext,
): IntentStep | undefined {
  const { view } = context;
  const entities = candidates.filter((_, at) => devices.includes(at + 1));
  const selection = { terms: [], among: entities };
  if (action === TELL) return { intent: { query: { ask: "state" }, selection }, choice: clear(entities) };

  const proposed: Action = {
    verb: ACTIONS[action as keyof typeof ACTIONS],
    amount: action === "set" ? (value ?? undefined) : undefined,
  };
  const intent: Intent = { action: proposed, selection };
  const choice = entities.length === 1 ? clear(entities) : chooseMany(entities, intent, view);
  if (!entities.every((entity) => mayDo(proposed, entity, context))) return undefined;
  const isSure =
    isWish(context) && entities.every((entity) => isAtHand(entity, context) && !view.isVital(entity));
  const offer = proposed.verb !== "set" && holds(context.words, proposed.verb as Verb) ? undefined : proposed;
  const isOffered = choice.is === "proposed" || (choice.is === "clear" && !isSure);
  return {
    intent,
    choice: isOffered ? { is: "proposed", entities: choice.entities, offer } : choice,
  };
}

/** Undefined if the model finds nothing to do. */
export async function plan(context: TurnContext): Promise<IntentStep[] | undefined> {
  const { models, usage, mood } = context;
  if (!models || context.catalog.entities.length === 0) return undefined;
  if (!/\p{L}/u.test(masked(context.turn.text, context))) return undefined;
  const inventory = await models.survey();
  const candidates = await retrieve(inventory, context);
  if (candidates.length === 0) return undefined;

  // A question is offered no action but telling, and an order is not offered that.
  const [devices, isAsked] = [candidates.map((_, at) => at + 1), mood === "question"];
  const telling = mood === "order" ? [] : [{ actions: [TELL], devices }];
  const offers = [...(isAsked ? [] : offersFor(candidates, context)), ...telling];
  if (offers.length === 0) return undefined;
  const format = z.toJSONSchema(schemaOf(offers));
  // Not every host holds its model to the format. A step that its device cannot do is then no plan, and no fault.
  const schema = schemaOf([{ actions: [...(isAsked ? [] : Object.keys(ACTIONS)), TELL], devices }]);
  const messages: Message[] = [
    { role: "system", content: INSTRUCTIONS },
    { role: "user", content: promptOf(candidates, context) },
  ];
  // The invalid answer is left out of the retry, since it may be long and is untrusted text.
  const repair: Message = {
    role: "user",
    content: "Answer with the JSON object alone, using only the numbers and actions given.",
  };
  const ask = async (...more: Message[]) => {
    const answer = await models.chat(inventory, "planner", [...messages, ...more], usage, format);
    return schema.safeParse(parseJson(answer)).data;
  };
  const answer = (await ask()) ?? (await ask(repair));
  if (!answer) throw new ModelFailure("garbled", "it gave no valid plan in two tries");

  const steps = answer.steps.map((step) => stepOf(step, candidates, context));
  return steps.length > 0 && steps.every((step) => step !== undefined) ? steps : undefined;
}
