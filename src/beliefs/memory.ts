/** Working and retained memory: whose it is, what goes into it, and what leaves it. */
import { createHash, randomBytes } from "node:crypto";
import {
  type Handle,
  isAdult,
  isPerson,
  isSatellite,
  mayApprove,
  Refusal,
  type Requester,
} from "../kernel/handle.ts";
import { holderOf, holdersFor, rootOf } from "./holders.ts";
import type { Assertion, BeliefStore } from "./ports.ts";
import type { Assertion as Said } from "./statements/read.ts";
import type { Wording } from "./wording.ts";

export const WORKING_MS = 7 * 24 * 3600_000;
export const MOST_WORKING = 500;
export const MOST_RETAINED = 2000;
export const MOST_ON_TOPIC = 30;
const MOST_AWAITED = 10;
const APPROVAL_MS = 24 * 3600_000;

export interface Telling {
  readonly wording: Wording;
  readonly retain?: boolean;
  readonly untrusted?: readonly string[];
  readonly cause?: string;
}

export const mayAssertCause = (who: Requester): boolean => who.role === "owner" && !isSatellite(who);

export const topicOf = (...parts: [holder: string, subject: string, slot: string]) =>
  `stated:${createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 16)}`;

export function createMemory(
  { knowledge, agents }: Handle,
  store: BeliefStore,
  onError: (error: unknown) => void,
) {
  /** By assertion, whose untrusted belief waits for approval, and until when. */
  const awaited = new Map<string, { by: string; until: number }>();

  function erase(assertions: readonly Assertion[]): void {
    if (assertions.length > 0) store.erase(assertions);
    for (const { id } of assertions) if (awaited.delete(id)) knowledge.withdraw(id);
  }

  /** Outsiders' text is retained only by a person's approval, and stays untrusted even then (P6). */
  function seekApproval(who: Requester, { id, topic, holder, text, untrusted_sources }: Assertion): void {
    awaited.set(id, { by: who.id, until: knowledge.now() + APPROVAL_MS });
    knowledge.consult(id, {
      ...{ kind: "memory", about: text, requested_by: who.name, untrusted_sources, expiresMs: APPROVAL_MS },
      decider: holder === who.id && mayApprove(who) ? who.id : undefined,
      answered(_, yes) {
        awaited.delete(id);
        const assertion = store.onTopic(topic).find((one) => one.id === id);
        try {
          if (assertion && yes) store.put({ ...assertion, retained: true });
        } catch (error) {
          onError(error);
        }
      },
    });
  }

  function assertRoom(who: Requester, holder: string, needsApproval: boolean): void {
    if (store.count(holder, true) >= MOST_RETAINED)
      throw new Refusal("queue_full", `a memory holds ${MOST_RETAINED} things: forget some first`);
    const waiting = [...awaited.values()].filter(({ by, until }) => by === who.id && until > knowledge.now());
    if (needsApproval && waiting.length >= MOST_AWAITED)
      throw new Refusal("too_many_pending", `${MOST_AWAITED} of your memories already wait for approval`);
  }

  function lapse(): void {
    erase(store.lapsed(new Date(knowledge.now() - WORKING_MS).toISOString()));
  }

  function trim(holder: string, topic: string): void {
    const working = (all: readonly Assertion[]) => all.filter(({ retained }) => !retained);
    erase(store.onTopic(topic).slice(MOST_ON_TOPIC));
    if (store.count(holder, false) > MOST_WORKING) erase(working(store.held(holder, -1)).slice(MOST_WORKING));
  }

  /** Retains what another agent passed, as it came. */
  function keep(who: Requester, passed: Assertion): Assertion {
    const needsApproval = passed.untrusted_sources.length > 0;
    if (awaited.has(passed.id)) return passed;
    assertRoom(who, passed.holder, needsApproval);
    const assertion = { ...passed, retained: !needsApproval };
    store.put(assertion);
    if (needsApproval) seekApproval(who, assertion);
    return assertion;
  }

  return {
    lapse,
    erase,
    awaits: (id: string) => awaited.has(id),

    record(who: Requester, said: Said, { wording, cause, ...telling }: Telling): Assertion {
      const { proposition, stance, hedge, reported, understood } = said;
      const { text, subject, value } = proposition;
      if (wording.holdsCode(text)) throw new Refusal("bad_request", "the hub does not keep codes");
      const keys = { subject: wording.keyOf(subject), value: wording.valueKeyOf(value, proposition.aspect) };
      const { slot, aspect } = wording.slotOf(proposition);
      const topicIn = (holder: string) => topicOf(holder, keys.subject, slot);
      const rests = [...(telling.untrusted ?? []), ...agents.taintOf(who)];

      lapse();
      const isTrusted = rests.length === 0;
      const isAsked = !!telling.retain || said.retain;
      // News of what is remembered must last as long, or the old would come back in a week.
      const isKeptIn = (holder: string) => store.onTopic(topicIn(holder)).some(({ retained }) => retained);
      const corrected = isTrusted && !isAsked && !reported ? holdersFor(who).find(isKeptIn) : undefined;
      const retain = isAsked || corrected !== undefined;
      const names = knowledge.people().flatMap(wording.keysOf);
      const holder =
        corrected ??
        holderOf(who, {
          isOwn: retain || !isTrusted || aspect === "property" || wording.isPersonal(text),
          isPrivate: aspect === "property" || wording.keysOf(subject).some((key) => names.includes(key)),
        });
      const topic = topicIn(holder);
      // To repeat what one was passed makes no second source (P7).
      const passed = store
        .onTopic(topic)
        .find((one) => one.passed_by && one.keys.value === keys.value && one.stance === stance);
      if (passed && (!retain || passed.retained)) return passed;
      if (passed)
        return keep(who, {
          ...passed,
          untrusted_sources: [...new Set([...passed.untrusted_sources, ...rests])],
        });
      const own = store
        .onTopic(topic)
        .filter((one) => one.speaker.id === who.id && one.keys.value === keys.value);
      // Saying it again does not wash it (P6).
      const untrusted = [...new Set([...own.flatMap((one) => one.untrusted_sources), ...rests])];
      const root = rootOf(who, said, untrusted);
      const isSame = (one: Assertion) =>
        untrusted.length > 0 ? one.untrusted_sources.length > 0 : one.root === root;
      const earlier = own.find((one) => one.stance === stance && isSame(one));
      const isNews = !reported && untrusted.length === 0;
      const needsApproval = retain && untrusted.length > 0 && !earlier?.retained;
      if (retain && !earlier?.retained)
        assertRoom(who, holder, needsApproval && !awaited.has(earlier?.id ?? ""));

      const assertion: Assertion = {
        ...{ id: earlier?.id ?? randomBytes(8).toString("hex"), holder, topic },
        at: earlier && !isNews ? earlier.at : new Date(knowledge.now()).toISOString(),
        retained: (retain && !needsApproval) || !!earlier?.retained,
        ...{
          speaker: { id: who.id, name: who.name },
          root,
          stance,
          hedge,
          reported_by: reported?.by,
          understood,
        },
        ...{
          text,
          subject,
          value,
          keys,
          slot,
          aspect,
          scope: aspect === "property" ? "changing" : proposition.scope,
        },
        untrusted_sources: untrusted,
        cause: (mayAssertCause(who) && isNews && cause) || earlier?.cause,
      };
      store.put(assertion);
      trim(holder, topic);
      // To ask an adult would show them what a child or a guest keeps to themselves.
      const mayAsk = !isPerson(who) || mayApprove(who);
      if (needsApproval && mayAsk && !awaited.has(assertion.id)) seekApproval(who, assertion);
      return assertion;
    },

    /** Into another's working memory, with its first root and all that is untrusted in it or its passer (P6, P7). */
    pass(who: Requester, assertion: Assertion, to: Requester): boolean {
      const { root, stance, keys, slot } = assertion;
      const topic = topicOf(to.id, keys.subject, slot);
      const isSame = (one: Assertion) =>
        one.root === root && one.stance === stance && one.keys.value === keys.value;
      if (store.onTopic(topic).some(isSame)) return false;
      // Nothing of the other's own is pushed out, and half of its room stays its own.
      const passed = store.held(to.id, -1).filter((one) => one.passed_by && !one.retained);
      const isFull = store.count(to.id, false) >= MOST_WORKING || passed.length >= MOST_WORKING / 2;
      if (isFull || store.onTopic(topic).length >= MOST_ON_TOPIC / 2)
        throw new Refusal("queue_full", `${to.name} has no room for more that others pass on`);
      store.put({
        ...assertion,
        ...{ id: randomBytes(8).toString("hex"), holder: to.id, topic, retained: false },
        passed_by: { id: who.id, name: who.name },
        untrusted_sources: [...new Set([...assertion.untrusted_sources, ...agents.taintOf(who)])],
      });
      return true;
    },

    /** All of one's own memory, and what one has told the household. */
    forgetAll(who: Requester): void {
      const all = holdersFor(who).flatMap((holder) => store.held(holder, -1));
      erase(all.filter(({ speaker, holder, imported }) => (imported ? holder : speaker.id) === who.id));
    },

    /** Of the household's memory, an adult can take out anything, and a child what they said themselves. */
    forget(who: Requester, assertions: readonly Assertion[]): Assertion[] {
      const may = ({ holder, speaker }: Assertion) =>
        holder === who.id || (holdersFor(who).includes(holder) && (speaker.id === who.id || isAdult(who)));
      const gone = assertions.filter(may);
      erase(gone);
      return gone;
    },
  };
}
