/** What waits for a person besides commands: a new device or satellite, a test, a doubt. */

import {
  type Approval,
  type ApprovalDecision,
  type ApprovalDetails,
  decisionBy,
  mayDecide,
} from "../../model/approval.ts";
import { Refusal } from "../../model/refusal.ts";
import { isSatellite, type Requester } from "../../model/roles.ts";
import type { Journal } from "../ledger/journal.ts";
import { assertMayApprove } from "../policy/access.ts";
import type { Authority } from "../policy/authority.ts";
import type { ApprovalQueue, OpenQuestion } from "./approval-queue.ts";

/** Its answer can change the household in any way, so only a trusted feature may ask it. */
interface Question
  extends Pick<ApprovalDetails, "kind">,
    Partial<Omit<ApprovalDetails, "kind">>,
    Pick<OpenQuestion, "answer"> {
  /** Without it, the question waits until it is answered or withdrawn. */
  readonly expiresMs?: number;
}

/** Any feature may ask it, since its answer changes nothing in the kernel. */
export interface YesOrNo
  extends Partial<Pick<ApprovalDetails, "requested_by" | "untrusted_sources" | "decider">> {
  readonly kind: "conflict" | "memory";
  readonly about: string;
  readonly expiresMs: number;
  /** `by` is not signed in, so it can approve or set nothing else. */
  answered(by: Requester, yes: boolean): void;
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

export function createQuestions(journal: Journal, authority: Authority, queue: ApprovalQueue) {
  const withId = (id: string) => queue.questions().find(({ approval }) => approval.id === id);
  const withKey = (key: string) => queue.questions().find((question) => question.key === key);

  function withdraw(key: string): void {
    const question = withKey(key);
    if (question) queue.remove(question);
  }

  function ask(key: string, { expiresMs, answer, ...given }: Question): Approval {
    withdraw(key);
    const approval = queue.describe({ ...PLAIN, ...given }, expiresMs);
    queue.add({ approval, key, answer }, expiresMs, () => withdraw(key));
    return approval;
  }

  /** Keys of their own keep these features from replacing or withdrawing any other question. */
  const forFeatures = {
    withdraw: (key: string) => withdraw(`feature ${key}`),
    ask(key: string, question: YesOrNo): void {
      const { kind, about, expiresMs, decider, requested_by = "hub", untrusted_sources = [] } = question;
      ask(`feature ${key}`, {
        ...{ kind, expiresMs, decider, requested_by, untrusted_sources },
        asks: [{ device: "", name: about, command: kind, params: {} }],
        answer: (by, { decision }) => void question.answered({ ...by }, decision === "approve"),
      });
    },
    /** Asks the owners about a satellite that they have never decided on. Returns whether that question is open. */
    introduce({ id, name }: Pick<Requester, "id" | "name">): boolean {
      if (!isSatellite({ id }) || authority.requester(id)) return false;
      if (withKey(id)) return true;
      ask(id, {
        kind: "satellite",
        requested_by: name,
        answer: (_, { decision }) => ({
          put: "requesters",
          item: { id, name, role: decision === "approve" ? "satellite" : "guest", voice: true },
        }),
      });
      return true;
    },
  };

  return {
    ask,
    withdraw,
    forFeatures,
    has: (id: string) => !!withId(id),

    /** All of them or none. */
    decide(by: Requester, ids: readonly string[], verdict: ApprovalDecision): void {
      assertMayApprove(by);
      const picked = [...new Set(ids)].map((id) => {
        const question = withId(id);
        if (!question)
          throw new Refusal(
            "conflict",
            `"${id}" is no pending confirmation; commands are decided one by one`,
          );
        if (!mayDecide(by, question.approval)) throw new Refusal("forbidden", "that is not yours to decide");
        return question;
      });
      const payload = { ...decisionBy(by, verdict), what: picked.map(({ approval }) => recorded(approval)) };
      const decided = journal.recordNow({ kind: "decision", actor: by.id, parents: [], words: payload });
      const changes = picked.flatMap(({ answer }) => answer(by, verdict) ?? []);
      authority.change(by, changes, [decided]);
      for (const { key } of picked) withdraw(key);
    },
  };
}
