/** A state that several sources speak of: the answer says how sure it is, and who says what since when. */

import { asSpoken } from "../../../lib/spoken.ts";
import { type Belief, isUnresolved } from "../../beliefs/index.ts";
import type { TurnContext } from "../context.ts";
import type { ExposedEntity } from "../exposure.ts";

const MOST_SOURCES = 4;
const MOST_ASKED = 8;

/** The sources agree, and are current. */
const isPlain = ({ disputed, status }: Belief) => !disputed && (status === "likely" || status === "accepted");

function stateOf(value: string, { formatter }: TurnContext): string {
  return value === "yes" || value === "no"
    ? formatter.say(`voice.belief.${value}`)
    : formatter.state({ state: value });
}

function tellBelief(belief: Belief, context: TurnContext): string {
  const { hub, formatter } = context;
  const { id, name, value, status, truth, sources } = belief;
  const say = (key: string, values: object) =>
    formatter.say(`voice.belief.${key}`, { name: asSpoken(name), ...values });
  const ago = (at: string) => formatter.ago(at, hub.status().time);
  const says = sources
    .filter(({ repeats }) => !repeats)
    .slice(0, MOST_SOURCES)
    .map((one) =>
      one.value === null
        ? say("silent", { name: asSpoken(one.name) })
        : say("says", { name: asSpoken(one.name), shown: stateOf(one.value, context), ago: ago(one.at) }),
    );
  const hedge = isPlain(belief) ? "sure" : status === "tentative" ? "possibly" : "probably";
  const sureness = isUnresolved(belief) ? "contested" : truth ? "told" : value ? hedge : "unknown";
  return say(`${id.startsWith("question:") ? "answer" : "state"}.${sureness}`, {
    says: formatter.clauses(says),
    shown: stateOf(value ?? "unknown", context),
    who: asSpoken(truth?.by ?? ""),
    ago: truth ? ago(truth.at) : "",
  });
}

/** What there is to say of each thing whose own state would mislead. */
export async function disputesAbout(entities: readonly ExposedEntity[], context: TurnContext) {
  const { hub, beliefs, turn } = context;
  const watched = new Set(hub.knowledge.watched());
  const each = entities
    .filter(({ id }) => watched.has(id))
    .slice(0, MOST_ASKED)
    .map(async (entity) => {
      const belief = await beliefs.ask(turn.who, `device:${entity.id}`);
      // A device that is moving or offline is best described by its own state, not by the belief.
      const isTelling = belief?.sources.find(({ source }) => source === entity.id)?.value;
      const isDoubtful = belief && (belief.disputed || (entity.kind === "person" && !isPlain(belief)));
      return isTelling && isDoubtful ? [[entity, tellBelief(belief, context)] as const] : [];
    });
  return new Map((await Promise.all(each)).flat());
}

/** Undefined unless the sentence is one of an owner's questions, in its very words. */
export async function answerDefined(context: TurnContext): Promise<string | undefined> {
  const { beliefs, wording, turn, formatter } = context;
  const questions = beliefs.questionsFor(turn.who);
  if (!wording || questions.length === 0) return undefined;
  const keysOf = (text: string) => wording.keysOf(text).sort().join(" ");
  const asked = keysOf(turn.text);
  const question = questions.find(({ name }) => asked && keysOf(name) === asked);
  const belief = question && (await beliefs.ask(turn.who, `question:${question.id}`));
  return belief && formatter.sentences(tellBelief(belief, context));
}
