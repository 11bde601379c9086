/** An owner's questions: how they are defined, and their answers, which are kept current. */

import { assertOwner } from "../../kernel/policy/access.ts";
import { fitted, flawIn } from "../../model/condition.ts";
import { Refusal } from "../../model/refusal.ts";
import { FIRST_OWNER, type Requester } from "../../model/roles.ts";
import { createFollowUp, isUnresolved } from "./follow-up.ts";
import type { HouseBeliefs } from "./house.ts";
import type { BeliefsContext } from "./knowledge.ts";
import type { Belief, DefinedQuestion } from "./schemas.ts";

const MOST_QUESTIONS = 50;
const SOON_MS = 100;
/** Evidence ages even while nothing happens. */
const EVERY_MS = 60_000;
/** A door's contact and its opener differ for as long as it moves. */
export const DISPUTE_GRACE_MS = 60_000;

export function createBeliefQuestions(context: BeliefsContext, house: HouseBeliefs) {
  const { hub, onError } = context;
  const { knowledge } = hub;
  const changed = () => refreshIn(SOON_MS);
  const followUp = createFollowUp(context, house, changed);
  const listeners = new Set<(answers: readonly Belief[]) => void>();
  const unresolvedSince = new Map<string, number>();
  let watched = new Set<string>();
  let next: { at: number; cancel(): void } | undefined;

  async function refresh(): Promise<void> {
    const { questions } = knowledge.settings();
    const found = await Promise.all(questions.map(({ id }) => house.belief(FIRST_OWNER, `question:${id}`)));
    const answers = found.flatMap((one) => one ?? []);
    watched = new Set([
      ...questions.flatMap(({ sources }) => sources.map(({ device }) => device)),
      ...answers.flatMap(({ sources }) => sources.map(({ source }) => source)),
      ...(await followUp.review()),
    ]);
    for (const listener of listeners) listener(answers);
    if (watched.size > 0) refreshIn(EVERY_MS);

    for (const answer of answers) {
      const since = unresolvedSince.get(answer.id) ?? knowledge.now();
      if (!isUnresolved(answer)) unresolvedSince.delete(answer.id);
      else unresolvedSince.set(answer.id, since);
      if (!isUnresolved(answer) || knowledge.now() - since < DISPUTE_GRACE_MS) continue;
      // Once for each conflict, however long it lasts.
      unresolvedSince.set(answer.id, Infinity);
      await followUp.settle(FIRST_OWNER, answer.id);
    }
  }

  function refreshIn(ms: number): void {
    const at = knowledge.now() + ms;
    if (next && next.at <= at) return;
    next?.cancel();
    const cancel = knowledge.after(ms, () => {
      next = undefined;
      refresh().catch(onError);
    });
    next = { at, cancel };
  }

  const stopListening = hub.listen(FIRST_OWNER, ({ type, data }) => {
    const isNews = type === "state" || type === "removed" ? watched.has(data.device) : type === "status";
    if (isNews) changed();
  });
  refreshIn(0);

  const others = (id: string) => knowledge.settings().questions.filter((one) => one.id !== id);

  /** A test that could never hold would make the answer "no" for ever. */
  function checked(who: Requester, { device, when }: DefinedQuestion["sources"][number]) {
    const [source, zones] = [knowledge.source(who, device), knowledge.zones()];
    if (!source) throw new Refusal("unknown_device", `there is no device "${device}"`);
    const flaw = flawIn(when, source, zones);
    if (flaw) throw new Refusal("bad_request", `${source.name} ${flaw}`);
    return { device, when: fitted(when, source, zones) };
  }

  return {
    changed,
    settle: followUp.settle,
    /** The listener gets all the answers whenever one may have changed. */
    listen: (listener: (answers: readonly Belief[]) => void) => void listeners.add(listener),

    define(who: Requester, given: DefinedQuestion): void {
      const question = { ...given, sources: given.sources.map((one) => checked(who, one)) };
      if (others(question.id).length >= MOST_QUESTIONS)
        throw new Refusal("too_large", `there can be ${MOST_QUESTIONS} questions`);
      // One that is edited keeps its place.
      const byId = new Map([...knowledge.settings().questions, question].map((one) => [one.id, one]));
      knowledge.set(who, { questions: [...byId.values()] });
    },

    remove(who: Requester, id: string): void {
      assertOwner(who);
      if (others(id).length === knowledge.settings().questions.length)
        throw new Refusal("not_found", `there is no question "${id}"`);
      knowledge.set(who, { questions: others(id) });
    },

    stop(): void {
      stopListening();
      listeners.clear();
      next?.cancel();
    },
  };
}
