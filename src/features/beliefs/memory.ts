/** Working and retained memory: whose it is, what goes into it, and what leaves it. */

import { hash, randomBytes } from "node:crypto";
import { Refusal } from "../../model/refusal.ts";
import { isPerson, isSatellite, mayApprove, type Requester } from "../../model/roles.ts";
import { findUpdated, withRestOf } from "./corrections.ts";
import { holderOf, holdersFor, isSaidBy, mayErase, rootOf, writableFor } from "./holders.ts";
import type { BeliefsContext } from "./knowledge.ts";
import type { Assertion, StoredVerdict } from "./ports.ts";
import type { Sentence } from "./sentence.ts";
import { statementsContradict } from "./stated.ts";
import type { ParsedAssertion as Said } from "./statements/utterance.ts";
import type { Wording } from "./wording.ts";

export const WORKING_MS = 7 * 24 * 3600_000;
export const MOST_WORKING = 500;
export const MOST_RETAINED = 2000;
export const MOST_ON_TOPIC = 30;
/** Statements that rest on outsiders' text, and wait for an adult before they are retained. */
const MOST_PENDING = 10;
const APPROVAL_MS = 24 * 3600_000;

export interface TellOptions {
  readonly wording: Wording;
  readonly retain?: boolean;
  readonly untrusted?: readonly string[];
  /** What the turn before was told, or answered from. */
  readonly last?: readonly Assertion[];
  /** It says "also", so it takes the place of nothing. */
  readonly adds?: boolean;
}

export const mayAssertCause = (who: Requester): boolean => who.role === "owner" && !isSatellite(who);

export const topicOf = (...parts: [holder: string, subject: string, slot: string]) =>
  `stated:${hash("sha256", JSON.stringify(parts)).slice(0, 16)}`;

const withSources = (one: Assertion, untrusted: readonly string[]): Assertion => ({
  ...one,
  untrusted_sources: [...new Set([...one.untrusted_sources, ...untrusted])],
});

export function createMemory(context: BeliefsContext, onErased: (assertions: readonly Assertion[]) => void) {
  const { hub, store, onError } = context;
  const { knowledge, agents } = hub;
  /** By assertion, whose untrusted belief waits for approval, and until when. */
  const pending = new Map<string, { by: string; until: number }>();

  /** Withdraws the approval requests for assertions that no longer exist. */
  function withdrawGone(): void {
    for (const id of pending.keys()) if (!store.has(id) && pending.delete(id)) knowledge.withdraw(id);
  }

  knowledge.onPeopleChanged((isGone) => {
    for (const [id, { by }] of pending) if (isGone(by) && pending.delete(id)) knowledge.withdraw(id);
  });

  function atomically<T>(work: () => T): T {
    try {
      return store.atomically(work);
    } finally {
      withdrawGone();
    }
  }

  function drop(assertions: readonly Assertion[]): void {
    if (assertions.length === 0) return;
    store.erase(assertions);
    onErased(assertions);
  }

  const erase = (assertions: readonly Assertion[]) => atomically(() => drop(assertions));

  /** Outsiders' text is retained only by a person's approval, and stays untrusted even then (P6). */
  function seekApproval(who: Requester, { id, topic, holder, text, untrusted_sources }: Assertion): void {
    pending.set(id, { by: who.id, until: knowledge.now() + APPROVAL_MS });
    knowledge.consult(id, {
      ...{ kind: "memory", about: text, requested_by: who.name, untrusted_sources, expiresMs: APPROVAL_MS },
      decider: holder === who.id && mayApprove(who) ? who.id : undefined,
      answered(_, yes) {
        pending.delete(id);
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
    const waiting = [...pending.values()].filter(({ by, until }) => by === who.id && until > knowledge.now());
    if (needsApproval && waiting.length >= MOST_PENDING)
      throw new Refusal("too_many_pending", `${MOST_PENDING} of your memories already wait for approval`);
  }

  /** A power cut can set steady time back by some minutes, so a new statement is never stamped before the last one. */
  function stampOn(topic: string) {
    const { at, steady } = knowledge.stamp();
    return { at, steady: Math.max(steady, store.onTopic(topic)[0]?.steady ?? 0) };
  }

  function lapse(): void {
    erase(store.lapsed(knowledge.now() - WORKING_MS).filter((one) => knowledge.ageOf(one) > WORKING_MS));
  }

  function trim(holder: string, topic: string): void {
    const working = (all: readonly Assertion[]) => all.filter(({ retained }) => !retained);
    drop(store.onTopic(topic).slice(MOST_ON_TOPIC));
    if (store.count(holder, false) > MOST_WORKING) drop(working(store.held(holder, -1)).slice(MOST_WORKING));
  }

  /** Retains what another agent passed, as it came. */
  function keep(who: Requester, passed: Assertion): Assertion {
    const needsApproval = passed.untrusted_sources.length > 0;
    if (pending.has(passed.id)) return passed;
    assertRoom(who, passed.holder, needsApproval);
    const assertion = { ...passed, retained: !needsApproval };
    store.put(assertion);
    if (needsApproval) seekApproval(who, assertion);
    return assertion;
  }

  /** The assertions that a statement replaces. Untrusted text replaces none (P6). */
  function updatedBy(who: Requester, said: Said, sentence: Sentence, telling: TellOptions): Assertion[] {
    const { corrects, isConfidential } = sentence;
    const { untrusted = [], adds } = telling;
    const isNews = !adds && untrusted.length === 0 && agents.taintOf(who).length === 0;
    const updated = isNews ? findUpdated(store, who, said, { ...telling, corrects }) : [];
    return isConfidential ? updated.filter(({ holder }) => holder === holderOf(who, true)) : updated;
  }

  function record(
    who: Requester,
    given: Said,
    sentence: Sentence,
    telling: TellOptions,
    replaced: Assertion[],
  ) {
    const { wording } = telling;
    const { cause, corrects, share, isConfidential } = sentence;
    const updated = updatedBy(who, given, sentence, telling);
    const isFirm = given.stance !== "doubts" && given.hedge !== "possible";
    const isAmended = isFirm && given.stance === "asserts" && (!share || share === updated[0]?.holder);
    const said = isAmended ? withRestOf(updated[0], given, wording) : given;
    const { proposition, stance, hedge, reported, understood } = said;
    const { text, subject, value } = proposition;
    if (wording.holdsCode(text)) throw new Refusal("bad_request", "the hub does not keep codes");
    const keys = { subject: wording.keyOf(subject), value: wording.valueKeyOf(value, proposition.aspect) };
    const { slot, aspect } = wording.slotOf(proposition);
    const taint = [...(telling.untrusted ?? []), ...agents.taintOf(who)];

    const names = knowledge.people().flatMap(wording.keysOf);
    const isPrivate =
      !!isConfidential ||
      wording.isSecret(subject) ||
      wording.keysOf(subject).some((key) => names.includes(key));
    // A correction goes into the memory of what it corrects. Untrusted text is never shared (P6).
    const holder = (taint.length === 0 && share) || (updated[0]?.holder ?? holderOf(who, isPrivate));
    const topic = topicOf(holder, keys.subject, slot);
    // An update to a retained assertion is retained too, or the old value would return when it lapses in a week.
    const older = taint.length === 0 && !reported ? [...updated, ...store.onTopic(topic)] : updated;
    const retain = !!telling.retain || said.retain || older.some(({ retained }) => retained);

    // Repeating what another agent passed on does not count as a second source (P7).
    const passed = store
      .onTopic(topic)
      .find((one) => one.passed_by && one.keys.value === keys.value && one.stance === stance);
    if (passed && (!retain || passed.retained)) return passed;
    if (passed) return keep(who, withSources(passed, taint));

    const isReplaced = (one: Assertion) =>
      statementsContradict({ stance, keys }, one)
        ? isFirm && (corrects || retain || understood === "well")
        : one.topic !== topic &&
          one.keys.value === keys.value &&
          isSaidBy(who, one) &&
          (!!share || one.holder === holder);
    const outdated = updated.filter((one) => isReplaced(one) && mayErase(who, one));
    drop(outdated);
    replaced.push(...outdated);

    const own = store
      .onTopic(topic)
      .filter((one) => one.speaker.id === who.id && one.keys.value === keys.value);
    // An untrusted statement stays untrusted when it is repeated (P6).
    const untrusted = [...new Set([...own.flatMap((one) => one.untrusted_sources), ...taint])];
    const root = rootOf(who, said, untrusted);
    const isSame = (one: Assertion) =>
      untrusted.length > 0 ? one.untrusted_sources.length > 0 : one.root === root;
    const earlier = own.find((one) => one.stance === stance && isSame(one));
    const isNews = !reported && untrusted.length === 0;
    const needsApproval = retain && untrusted.length > 0 && !earlier?.retained;
    if (retain && !earlier?.retained)
      assertRoom(who, holder, needsApproval && !pending.has(earlier?.id ?? ""));

    const assertion: Assertion = {
      id: earlier?.id ?? randomBytes(8).toString("hex"),
      holder,
      topic,
      ...(earlier && !isNews ? { at: earlier.at, steady: earlier.steady } : stampOn(topic)),
      retained: (retain && !needsApproval) || !!earlier?.retained,
      speaker: { id: who.id, name: who.name },
      root,
      stance,
      hedge,
      reported_by: reported?.by,
      understood,
      text,
      subject,
      value,
      keys,
      slot,
      aspect,
      scope: aspect === "property" ? "changing" : proposition.scope,
      untrusted_sources: untrusted,
      cause: (mayAssertCause(who) && isNews && cause) || earlier?.cause,
    };
    store.put(assertion);
    trim(holder, topic);
    // No approval is sought for a child or a guest, since that would show an adult their private memory.
    const mayAsk = !isPerson(who) || mayApprove(who);
    if (needsApproval && mayAsk && !pending.has(assertion.id)) seekApproval(who, assertion);
    return assertion;
  }

  // Beliefs are kept outside the ledger, so what a redaction takes out of it must be taken out of them too.
  hub.ledger.onRedacting(({ verdicts = [], text, isDue, isDry }) => {
    const isNamed = (said = "") => !!text?.isIn(said);
    const isTaken = (one: StoredVerdict) => verdicts.includes(one.id) || isDue?.(one) || isNamed(one.subject);
    if (!isDry) store.eraseVerdicts(store.verdictsOnSentences().filter(isTaken));
    // Only where the owner may read: another person's own memory is theirs to forget.
    const readable = text ? holdersFor(text.by).flatMap((holder) => store.held(holder, -1)) : [];
    const named = readable.filter((one) => isNamed(one.text) || isNamed(one.cause));
    text?.found(named.length);
    if (!isDry) erase(named);
  });

  return {
    lapse,
    atomically,
    awaits: (id: string) => pending.has(id),
    /** Those of them that are still there. */
    find: (mentions: readonly Pick<Assertion, "id" | "topic">[]): Assertion[] =>
      mentions.flatMap(({ id, topic }) => store.onTopic(topic).filter((one) => one.id === id)),

    isCorrection: (who: Requester, sentence: Sentence, telling: TellOptions): boolean =>
      !!sentence.corrects &&
      sentence.assertions.some((said) => updatedBy(who, said, sentence, telling).length > 0),

    /** Keeps all that a sentence asserts, or none of it. The assertions that it replaces are erased. */
    tell(who: Requester, sentence: Sentence, telling: TellOptions) {
      const { share, onlyCorrects } = sentence;
      if (share && !writableFor(who).includes(share))
        throw new Refusal("forbidden", `${who.name} (${who.role}) may not share with the ${share}`);
      lapse();
      const [assertions, replaced]: [Assertion[], Assertion[]] = [[], []];
      const isDenial = ({ stance }: Said) => Number(stance === "denies");
      atomically(() => {
        for (const said of sentence.assertions.toSorted((a, b) => isDenial(a) - isDenial(b))) {
          // In "Saturday, not Friday" the denial would keep the old value in every answer.
          const subject = telling.wording.keyOf(said.proposition.subject);
          if (isDenial(said) && replaced.some(({ keys }) => keys.subject === subject)) continue;
          if (onlyCorrects && updatedBy(who, said, sentence, telling).length === 0) continue;
          assertions.push(record(who, said, sentence, telling, replaced));
        }
      });
      return { assertions: assertions.filter(({ id }) => store.has(id)), replaced };
    },

    /** Into another's working memory, with its first root and all that is untrusted in it or its passer (P6, P7). */
    pass(who: Requester, assertion: Assertion, to: Requester): boolean {
      const { root, stance, keys, slot } = assertion;
      const topic = topicOf(to.id, keys.subject, slot);
      const isSame = (one: Assertion) =>
        one.root === root && one.stance === stance && one.keys.value === keys.value;
      if (store.onTopic(topic).some(isSame)) return false;
      // Passed assertions never evict the receiver's own, and may fill only half of its memory.
      const passed = store.held(to.id, -1).filter((one) => one.passed_by && !one.retained);
      const isFull = store.count(to.id, false) >= MOST_WORKING || passed.length >= MOST_WORKING / 2;
      if (isFull || store.onTopic(topic).length >= MOST_ON_TOPIC / 2)
        throw new Refusal("queue_full", `${to.name} has no room for more that others pass on`);
      store.put({
        ...withSources(assertion, agents.taintOf(who)),
        ...{ id: randomBytes(8).toString("hex"), holder: to.id, topic, retained: false },
        passed_by: { id: who.id, name: who.name },
      });
      return true;
    },

    /** All of one's own memory, what one has told any other, and the verdicts on one's sentences. */
    forgetAll(who: Requester): void {
      atomically(() => {
        drop([...store.held(who.id, -1), ...store.toldBy(who.id)]);
        store.eraseVerdicts(store.verdictsOnSentences().filter(({ holder }) => holder === who.id));
      });
      store.deleteCopies();
    },

    /** Gives those that were theirs to forget. */
    forget(who: Requester, assertions: readonly Assertion[]): Assertion[] {
      const gone = assertions.filter((one) => mayErase(who, one));
      erase(gone);
      if (gone.length > 0) store.deleteCopies();
      return gone;
    },
  };
}
