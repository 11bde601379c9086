/** A sentence that fits several devices has one interpretation for each. It is acted on only if just one survives. */
import type { Case } from "../../beliefs/index.ts";
import type { Context } from "../context.ts";
import { clear } from "../house/choose.ts";
import { fitOf, isIn } from "../house/states.ts";
import { masked } from "../masking.ts";
import type { Step } from "../memory.ts";
import type { Thing } from "../reach.ts";
import { STATES, type State } from "../wish.ts";

/** With more candidates than this, being the only one in another state says little about which was meant. */
const MOST_READINGS = 3;
/** Kinds where a wrong guess does no harm. A plug may feed a freezer, and a heater may warm a nursery. */
const HARMLESS_KINDS = ["light", "media_player", "fan", "cover"];
const RESTING: readonly State[] = ["off", "close", "pause"];

/** Each interpretation assumes that its device is not in the wanted state yet, since people ask for changes. */
function caseOf({ wish: { deed }, choice: { is, things } }: Step, context: Context): Case | undefined {
  const { view, turn, last } = context;
  const state = STATES.find((one) => one === deed?.action);
  const isFew = things.length > 1 && things.length <= MOST_READINGS;
  if (is !== "unclear" || !state || !isFew) return undefined;
  // Someone who repeats a command means the same device again, so do not guess another.
  const isHarmless = (thing: Thing) =>
    HARMLESS_KINDS.includes(thing.kind) && !view.isGuarded(thing) && !last.includes(thing);
  const isOneRoom = things.every(({ area }) => area?.id === things[0]?.area?.id);
  if (!things.every(isHarmless) || !(isOneRoom || RESTING.includes(state))) return undefined;
  function factOf(thing: Thing): [string, string][] {
    const { value, provenance } = view.reading(thing) ?? {};
    const isSeen = value && provenance === "attested" && !["unknown", "unavailable"].includes(value.state);
    return isSeen && state && fitOf({ ask: "state", state }, thing, value) === 0
      ? [[thing.id, isIn(state, thing, value) ? "already" : "not_yet"]]
      : [];
  }
  return {
    subject: masked(turn.text, context),
    evidence: things.map(({ id }) => ({ value: id, source: id, root: id, provenance: "believed", age_s: 0 })),
    assumes: Object.fromEntries(things.map(({ id }) => [id, { [id]: ["not_yet"] }])),
    facts: Object.fromEntries(things.flatMap(factOf)),
  };
}

/** Gives the steps, clear where the arbiter leaves one reading, and the ids of its verdicts. */
export async function arbitrate(given: readonly Step[], context: Context) {
  const { beliefs, turn } = context;
  const verdicts: string[] = [];
  const steps: Step[] = [];
  for (const step of given) {
    // What an earlier step does would change the facts.
    const matter = steps.some(({ wish }) => wish.deed) ? undefined : caseOf(step, context);
    const { things } = step.choice;
    const verdict =
      matter &&
      (await beliefs.judge({
        belief: `sentence:${turn.who.id}`,
        holder: turn.who.id,
        matter,
        fingerprint: JSON.stringify(matter),
        names: Object.fromEntries(things.map(({ id, name }) => [id, name])),
      }));
    const surviving = things.filter(({ id }) => verdict?.trace.survivors.includes(id));
    if (verdict) verdicts.push(verdict.id);
    steps.push(surviving.length === 1 ? { ...step, choice: clear(surviving) } : step);
  }
  return { steps, verdicts };
}
