/** A sentence that fits several devices has one interpretation for each. It is acted on only if just one survives. */
import type { Case } from "../../beliefs/index.ts";
import type { TurnContext } from "../context.ts";
import type { ExposedEntity } from "../exposure.ts";
import { clear } from "../house/choose.ts";
import { fitOf, isIn } from "../house/states.ts";
import { type QueriedState, STATES } from "../intent.ts";
import { masked } from "../masking.ts";
import type { IntentStep } from "../memory.ts";

/** With more candidates than this, being the only one in another state says little about which was meant. */
const MOST_READINGS = 3;
/** Kinds where a wrong guess does no harm. A plug may feed a freezer, and a heater may warm a nursery. */
const HARMLESS_KINDS = ["light", "media_player", "fan", "cover"];
const RESTING: readonly QueriedState[] = ["off", "close", "pause"];

/** Each interpretation assumes that its device is not in the wanted state yet, since people ask for changes. */
function caseOf({ intent: { action }, choice }: IntentStep, context: TurnContext): Case | undefined {
  const { is, entities } = choice;
  const { view, turn, last } = context;
  const state = STATES.find((one) => one === action?.verb);
  const isFew = entities.length > 1 && entities.length <= MOST_READINGS;
  // How things are now says nothing of what is meant for later.
  if (is !== "unclear" || !state || !isFew || action?.timing) return undefined;
  // Someone who repeats a command means the same device again, so do not guess another.
  const isHarmless = (entity: ExposedEntity) =>
    HARMLESS_KINDS.includes(entity.kind) && !view.isGuarded(entity) && !last.includes(entity);
  const isOneRoom = entities.every(({ area }) => area?.id === entities[0]?.area?.id);
  if (!entities.every(isHarmless) || !(isOneRoom || RESTING.includes(state))) return undefined;
  function factOf(entity: ExposedEntity): [string, string][] {
    const { value, provenance } = view.reading(entity) ?? {};
    const isSeen = value && provenance === "attested" && !["unknown", "unavailable"].includes(value.state);
    return isSeen && state && fitOf({ ask: "state", state }, entity, value) === 0
      ? [[entity.id, isIn(state, entity, value) ? "already" : "not_yet"]]
      : [];
  }
  return {
    subject: masked(turn.text, context),
    evidence: entities.map(({ id }) => ({
      value: id,
      source: id,
      root: id,
      provenance: "believed",
      age_s: 0,
    })),
    assumes: Object.fromEntries(entities.map(({ id }) => [id, { [id]: ["not_yet"] }])),
    facts: Object.fromEntries(entities.flatMap(factOf)),
  };
}

/** Gives the steps, clear where the arbiter leaves one reading, and the ids of its verdicts. */
export async function arbitrateReadings(given: readonly IntentStep[], context: TurnContext) {
  const { beliefs, turn } = context;
  const verdicts: string[] = [];
  const steps: IntentStep[] = [];
  for (const step of given) {
    // What an earlier step does would change the facts.
    const input = steps.some(({ intent }) => intent.action) ? undefined : caseOf(step, context);
    const { entities } = step.choice;
    const verdict =
      input &&
      (await beliefs.judge({
        belief: `sentence:${turn.who.id}`,
        holder: turn.who.id,
        matter: input,
        fingerprint: JSON.stringify(input),
        names: Object.fromEntries(entities.map(({ id, name }) => [id, name])),
      }));
    const surviving = entities.filter(({ id }) => verdict?.trace.survivors.includes(id));
    if (verdict) verdicts.push(verdict.id);
    steps.push(surviving.length === 1 ? { ...step, choice: clear(surviving) } : step);
  }
  return { steps, verdicts };
}
