/** A turn in a language without word lists. Home Assistant's parser understands it, and the hub only its own questions' answers. */

import type { TurnContext } from "./context.ts";
import { type Choice, chooseMany, clear } from "./house/choose.ts";
import { mayBeParsed } from "./masking.ts";
import type { ConversationState, IntentStep } from "./memory.ts";
import { intentOf, isDeferred } from "./parser.ts";
import { MOST_OPTIONS } from "./resolver/answer.ts";
import { parseOf, passToHomeAssistant, stepsOf, type Understood } from "./understand.ts";
import { type Answer, ORDINALS } from "./words/answers.ts";

const QUESTION_MARK = /[?？¿]/;

function pickedBy({ says, described }: Answer, step: IntentStep, { view }: TurnContext): Choice | undefined {
  const { is, entities } = step.choice;
  const meant = described ?? entities;
  const nths = ORDINALS.flatMap((ordinal, at) => (says.has(ordinal) ? at : []));
  if (meant.length === 0) return undefined;
  if (nths.length > 0) {
    // Only options that were read out have a place in a row.
    const isPlain = nths.length === 1 && !described && !says.has("all") && entities.length <= MOST_OPTIONS;
    const nth = isPlain && entities[nths[0] ?? 0];
    return nth ? clear([nth]) : undefined;
  }
  if (described?.length === 1) return clear(described);
  if (says.has("all") || (is === "proposed" && says.has("yes") && !described))
    return entities.length > 0 && entities.length <= MOST_OPTIONS
      ? clear(meant)
      : chooseMany(meant, step.intent, view);
  return described && { is: "unclear", entities: described };
}

function asAnswer(
  context: TurnContext,
  { pending = [], offered }: ConversationState,
): Understood | undefined {
  const { turn, catalog, formatter, readAnswer } = context;
  const at = pending.findIndex(({ choice }) => choice.is !== "clear");
  const step = pending[at];
  // "Which device?" names no options.
  const options = step?.choice.entities.length === 0 ? catalog.entities : (step?.choice.entities ?? []);
  const answer = QUESTION_MARK.test(turn.text) ? undefined : readAnswer(turn.text, options);
  if (!answer) return undefined;
  const choice = step && !answer.says.has("no") && pickedBy(answer, step, context);
  if (choice) return { by: "resolver", steps: pending.with(at, { ...step, choice }) };
  const courtesy = (["no", "yes", "thanks"] as const).find((one) => answer.says.has(one));
  if (offered && courtesy === "yes") return { by: "resolver", steps: offered };
  return courtesy && { by: "resolver", speech: formatter.say(`voice.heard_${courtesy}`) };
}

export async function understandByParser(
  context: TurnContext,
  recalled: ConversationState,
): Promise<Understood> {
  const fixed = (key: string) => ({ by: null, speech: context.formatter.say(`voice.${key}`) });
  const answered = asAnswer(context, recalled);
  if (answered) return answered;
  if (!mayBeParsed(context)) return fixed("parser_only.long_number");

  const parse = await parseOf(context);
  if (parse && isDeferred(parse)) return fixed("parser_only.later");
  const speech = parse && (await passToHomeAssistant(parse, context));
  if (speech !== undefined) return { by: "home_assistant", speech };
  const intent = parse && intentOf(parse, context.catalog);
  if (!intent) return fixed("not_understood");
  // The parser drops punctuation, and nothing else tells a question from an order.
  if (intent.action && QUESTION_MARK.test(context.turn.text)) return fixed("parser_only.asked");
  return { by: "parser", steps: stepsOf([intent], context) };
}
