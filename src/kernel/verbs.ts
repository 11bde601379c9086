/** What a holder of the handle can do about a command. Each answers only with what is on disk. */
import type { Events } from "../model/events.ts";
import type { Outcome, Receipt } from "../model/receipt.ts";
import { Refusal } from "../model/refusal.ts";
import type { Approvals } from "./commands/approvals.ts";
import type { Dispatcher } from "./commands/dispatcher.ts";
import type { createIntake } from "./commands/intake.ts";
import type { Questions } from "./commands/questions.ts";
import type { AdminHandle, Handle } from "./handle.ts";
import type { Host } from "./host.ts";
import type { Journal } from "./ledger/journal.ts";
import { assertOwner } from "./policy/access.ts";
import type { Policy } from "./policy/policy.ts";
import type { Disclosure } from "./queries/disclosure.ts";
import type { Announcer } from "./receipts/announcer.ts";
import type { createTestifier } from "./receipts/testimony.ts";
import type { Ticket } from "./receipts/writer.ts";
import type { Recorder } from "./recording/recorder.ts";

interface Needs {
  readonly events: Events;
  readonly intake: ReturnType<typeof createIntake>;
  readonly announcer: Announcer;
  readonly journal: Journal;
  readonly approvals: Approvals;
  readonly questions: Questions;
  readonly policy: Policy;
  readonly receipts: Pick<Handle, "receipt">;
  readonly recorder: Recorder;
  readonly dispatcher: Dispatcher;
  readonly disclosure: Disclosure;
  readonly testify: ReturnType<typeof createTestifier>;
}

type Verbs = Pick<AdminHandle, "request" | "decide" | "decideAll" | "settle" | "cancel"> &
  Pick<Host, "withdraw">;

export function createVerbs(needs: Needs): Verbs {
  const { intake, announcer, journal, approvals, questions, policy, receipts, testify } = needs;
  const { receiptFor } = needs.disclosure;
  const isAnswered = ({ final, state }: Receipt) => final || state === "held" || state === "waiting";
  /** The receipt, once all that has happened to it so far is on disk. */
  const committed = async (id: string) => {
    await new Promise(journal.afterCommit);
    return announcer.when(id, () => true);
  };

  function withdraw(picked: (receipt: Receipt) => boolean, by = ""): void {
    const outcome: Outcome = { state: "cancelled", reason: "withdrawn", detail: by };
    const isPicked = ({ stored }: Ticket) => picked(stored.receipt);
    needs.events.emit("withdrawn", picked, by);
    needs.recorder.withdrawn(isPicked, by);
    approvals.release(({ ticket }) => (isPicked(ticket) ? outcome : undefined));
    needs.dispatcher.cancel(isPicked, outcome);
  }

  return {
    withdraw,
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
      if (receipts.receipt(who, id).final) throw new Refusal("conflict", "it has already ended");
      withdraw((receipt) => receipt.id === id || receipt.part_of === id, who.name);
      return committed(id).then((receipt) => receiptFor(who, receipt));
    },
  };
}
