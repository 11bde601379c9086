/** What a holder of the handle can do about a command. Each answers only with what is on disk. */
import type { Approvals } from "./gate/approvals.ts";
import type { Policy } from "./gate/policy.ts";
import type { Questions } from "./gate/questions.ts";
import { assertOwner } from "./gate/roles.ts";
import type { Handle } from "./handle.ts";
import type { createIntake } from "./intake.ts";
import type { Journal } from "./ledger/journal.ts";
import type { Disclosure } from "./queries/disclosure.ts";
import type { Announcer } from "./receipts/announcer.ts";
import type { Receipt } from "./receipts/receipt.ts";
import type { createTestifier } from "./receipts/testimony.ts";
import { Refusal } from "./refusal.ts";

interface Needs {
  readonly intake: ReturnType<typeof createIntake>;
  readonly announcer: Announcer;
  readonly journal: Journal;
  readonly approvals: Approvals;
  readonly questions: Questions;
  readonly policy: Policy;
  readonly history: Pick<Handle, "receipt">;
  readonly disclosure: Disclosure;
  readonly testify: ReturnType<typeof createTestifier>;
  withdraw(picked: (receipt: Receipt) => boolean, by: string): void;
}

type Verbs = Pick<Handle, "request" | "decide" | "decideAll" | "settle" | "cancel">;

export function createVerbs(needs: Needs): Verbs {
  const { intake, announcer, journal, approvals, questions, policy, history, testify, withdraw } = needs;
  const { receiptFor } = needs.disclosure;
  const isAnswered = ({ final, state }: Receipt) => final || state === "held";
  /** The receipt, once all that has happened to it so far is on disk. */
  const committed = async (id: string) => {
    await new Promise(journal.afterCommit);
    return announcer.when(id, () => true);
  };

  return {
    request(request) {
      const { id, repeated } = intake(request);
      const when = (ready: (receipt: Receipt) => boolean) =>
        announcer.when(id, ready).then((receipt) => receiptFor(request.requester, receipt));
      return {
        repeated,
        recorded: () => when(() => true),
        answered: () => when(isAnswered),
        ended: () => when(({ final }) => final),
      };
    },
    decide(who, approval, { always, ...verdict }) {
      journal.assertWritable();
      if (questions.has(approval)) return Promise.resolve(void questions.decide(who, [approval], verdict));
      if (always) {
        assertOwner(who);
        policy.grantAll(who, approvals.grantsFor(approval));
      }
      return committed(approvals.decide(who, approval, verdict));
    },
    decideAll: questions.decide,
    settle(who, id, worked) {
      journal.assertWritable();
      testify(who, id, worked);
      journal.flush();
      journal.assertWritable();
      return committed(id);
    },
    cancel(who, id) {
      if (history.receipt(who, id).final) throw new Refusal("conflict", "it has already ended");
      withdraw((receipt) => receipt.id === id || receipt.part_of === id, who.name);
      return committed(id).then((receipt) => receiptFor(who, receipt));
    },
  };
}
