/** Answers to "why is it on?" and "why did it not come on?". */

import { asSpoken } from "../../../lib/spoken.ts";
import { within } from "../../../lib/waiting.ts";
import { type CauseWording, sayCause, sayWhyNot } from "../../../model/cause.ts";
import { isKnown } from "../../../model/device.ts";
import type { TurnContext } from "../context.ts";
import type { ExposedEntity } from "../exposure.ts";
import type { QueriedState } from "../intent.ts";

const MOST_TOLD = 3;
const ASK_MS = 4000;
const STATE_NAMES: Partial<Record<QueriedState, string>> = {
  ...{ on: "on", off: "off", open: "open", close: "closed" },
  ...{ lock: "locked", unlock: "unlocked", play: "playing", pause: "paused" },
};

const wordingOf = ({ hub, formatter: { say, has, ago } }: TurnContext): CauseWording => ({
  ...{ say, has, name: (text) => asSpoken(text) },
  ago: (at) => ago(at, hub.status().time),
});

export function tellWhy(entity: ExposedEntity, context: TurnContext): string[] {
  const { hub, turn, view, formatter } = context;
  const cause = hub.causes.because(turn.who, entity.id);
  const told = sayCause(cause, wordingOf(context));
  if (isKnown(view.reading(entity)?.value)) return told;
  if (!isKnown({ state: cause.state })) return [];
  return [
    formatter.say("voice.why.before", { state: formatter.state({ state: cause.state }, entity) }),
    ...told,
  ];
}

export async function tellWhyNot(
  entity: ExposedEntity,
  asked: QueriedState | undefined,
  context: TurnContext,
) {
  const { hub, turn, view } = context;
  // In German, "auf" and "zu" are said of locks too.
  const meant = entity.kind === "lock" && asked === "close" ? "lock" : asked;
  const state = meant && STATE_NAMES[entity.kind === "lock" && meant === "open" ? "unlock" : meant];
  const asking = hub.causes.whyNot(turn.who, entity.id, state);
  const { automations, incomplete } = (await within(ASK_MS, asking)) ?? {
    automations: [],
    incomplete: "busy",
  };
  const isCut = automations.length > MOST_TOLD;
  const told = {
    automations: automations.slice(0, MOST_TOLD),
    incomplete: isCut ? "more" : incomplete,
  } as const;
  // If it did get there, or no automation would have brought it there, what matters is what has happened since.
  const isUndone = view.reading(entity)?.value.state !== state && automations[0]?.verdict === "done";
  const asksCause = isUndone || automations.length === 0;
  return [...sayWhyNot(told, wordingOf(context)), ...(asksCause ? tellSince(entity, context) : [])];
}

function tellSince(entity: ExposedEntity, context: TurnContext): string[] {
  const { kind, state } = context.hub.causes.because(context.turn.who, entity.id);
  if (kind === "unknown" || !isKnown(context.view.reading(entity)?.value)) return [];
  const { say, state: word } = context.formatter;
  const [first, ...rest] = tellWhy(entity, context);
  return [say("voice.why.since", { state: word({ state }, entity), cause: first ?? "" }), ...rest];
}
