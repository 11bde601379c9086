/** What waits for a person besides commands: a new device or satellite, a test, a doubt. Most answers change the household. */

import type { Clock, Random } from "../../lib/clock.ts";
import {
  type Approval,
  decisionBy,
  type Matter,
  mayDecide,
  phraseMatter,
  type Verdict,
} from "../../model/approval.ts";
import type { Events } from "../../model/events.ts";
import type { Change } from "../../model/household.ts";
import type { Speaker } from "../../model/phrases.ts";
import { Refusal } from "../../model/refusal.ts";
import type { Requester } from "../../model/roles.ts";
import type { Journal } from "../ledger/journal.ts";
import { assertMayApprove } from "./access.ts";
import type { Authority } from "./authority.ts";

export interface Question extends Pick<Matter, "kind">, Partial<Omit<Matter, "kind">> {
  /** Without it, the question waits until it is answered or withdrawn. */
  readonly expiresMs?: number;
  answer(by: Requester, verdict: Verdict): Change | undefined;
}

interface Needs {
  readonly clock: Clock;
  readonly random: Random;
  readonly journal: Journal;
  readonly authority: Authority;
  readonly speaker: Speaker;
  readonly events: Events;
}

const PLAIN = {
  asks: [],
  risk: "routine",
  unknown: false,
  requested_by: "hub",
  shared: false,
  untrusted_sources: [],
} as const;

/** What is remembered can be forgotten, so its words stay out of the ledger. */
const recorded = ({ kind, what }: Approval) => (kind === "memory" ? kind : what);

export type Questions = ReturnType<typeof createQuestions>;

export function createQuestions({ clock, random, journal, authority, speaker, events }: Needs) {
  /** By what they are about, so that one thing is never asked twice. */
  const open = new Map<
    string,
    { approval: Approval; answer: Question["answer"]; cancelTimer?: () => void }
  >();
  const keyOf = (id: string) => [...open].find(([, { approval }]) => approval.id === id)?.[0];

  function withdraw(key: string): void {
    open.get(key)?.cancelTimer?.();
    if (open.delete(key)) events.emit("approvalsChanged");
  }

  return {
    withdraw,
    has: (id: string) => keyOf(id) !== undefined,
    isAsked: (key: string) => open.has(key),
    list: (who: Requester): Approval[] =>
      [...open.values()].map(({ approval }) => approval).filter((approval) => mayDecide(who, approval)),

    ask(key: string, { expiresMs, answer, ...given }: Question): Approval {
      withdraw(key);
      const matter = { ...PLAIN, ...given };
      const expires_at = expiresMs ? new Date(Date.parse(clock.date()) + expiresMs).toISOString() : null;
      const approval = {
        id: random(8),
        receipt_id: null,
        ...phraseMatter(matter, speaker),
        ...matter,
        grantable: false,
        expires_at,
      };
      open.set(key, {
        approval,
        answer,
        cancelTimer: expiresMs ? clock.after(expiresMs, () => withdraw(key)) : undefined,
      });
      events.emit("approvalsChanged");
      return approval;
    },

    /** All of them or none. */
    decide(by: Requester, ids: readonly string[], verdict: Verdict): void {
      assertMayApprove(by);
      const picked = [...new Set(ids)].map((id) => {
        const key = keyOf(id) ?? "";
        const question = open.get(key);
        if (!question)
          throw new Refusal(
            "conflict",
            `"${id}" is no pending confirmation; commands are decided one by one`,
          );
        if (!mayDecide(by, question.approval)) throw new Refusal("forbidden", "that is not yours to decide");
        return { key, ...question };
      });
      const words = { ...decisionBy(by, verdict), what: picked.map(({ approval }) => recorded(approval)) };
      const decided = journal.recordNow({ kind: "decision", actor: by.id, parents: [], words });
      authority.change(
        by,
        picked.flatMap(({ answer }) => answer(by, verdict) ?? []),
        [decided],
      );
      for (const { key } of picked) withdraw(key);
    },
  };
}
