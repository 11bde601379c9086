/** A goal's receipts are the ones that people see. Each waits through its steps, and ends as the last of them did. */
import { isDeepStrictEqual } from "node:util";
import type { TrustedHost } from "../../kernel/host.ts";
import type { WaitReason } from "../../model/goal.ts";
import type { Asked } from "../../model/plan.ts";
import type { Outcome, Receipt, StoredReceipt } from "../../model/receipt.ts";
import { type Goal, isOnTime, type Job } from "./goal.ts";

type Stage = "held" | "admitted" | "waiting";

/** The kernel gave the step this outcome, so its parts belong together. */
export const outcomeOf = ({ receipt: { state, reason, detail, evidence }, head }: StoredReceipt) =>
  ({ state, reason, detail, evidence: evidence ?? undefined, causes: [head] }) as Outcome;

export type GoalReceipts = ReturnType<typeof createGoalReceipts>;

export function createGoalReceipts(host: TrustedHost) {
  const { clock, random, announcer, receiptWriter, withoutSecrets } = host;
  /** The requests to many whose members have changed. Each is brought up to date once for all of them. */
  const wholes = new Set<string>();

  /** A watched call that a goal delivers keeps its own outcome, until auto-retry revises that. */
  function ownReceipt(id: string): StoredReceipt | undefined {
    const stored = announcer.latest(id);
    return stored?.receipt.watched ? undefined : stored;
  }

  function updateWhole(id: string): void {
    const stored = announcer.latest(id);
    if (!stored) return;
    const whole = receiptWriter.ticketOf(stored);
    const open = (whole.members ?? []).map((one) => one.stored.receipt).filter(({ final }) => !final);
    const stage = (["held", "admitted", "waiting"] as const).find((one) =>
      open.some(({ state }) => state === one),
    );
    if (open.length === 0) receiptWriter.total(whole);
    else if (stage) show(whole, stage, stage === "waiting" ? open[0]?.reason : null);
  }

  function touch(id: string | undefined): void {
    if (id === undefined) return;
    if (wholes.size === 0)
      clock.soon(() => {
        wholes.forEach(updateWhole);
        wholes.clear();
      });
    wholes.add(id);
  }

  function show(
    ticket: { stored: StoredReceipt },
    stage: Stage,
    reason: string | null = null,
    sends = 0,
  ): void {
    const { state, history, attempts } = ticket.stored.receipt;
    // A device can come and go for a year, and the receipt must not grow with that.
    const kept = state === stage ? history.slice(0, -1) : history;
    receiptWriter.amend(ticket, { reason, history: kept, attempts: attempts + sends });
    receiptWriter.advance(ticket, stage);
  }

  function finish(id: string, outcome: Outcome, sends = 0): void {
    const stored = ownReceipt(id);
    if (!stored) return;
    const ticket = { stored };
    receiptWriter.amend(ticket, { attempts: stored.receipt.attempts + sends });
    receiptWriter.finish(ticket, outcome);
    touch(stored.receipt.part_of);
  }

  return {
    touch,
    finish,

    /** `sends` are those of a step that has just ended. */
    stage(id: string, stage: Stage, reason: WaitReason | null = null, sends = 0): void {
      const stored = ownReceipt(id);
      if (!stored || (stored.receipt.state === stage && stored.receipt.reason === reason && sends === 0))
        return;
      show({ stored }, stage, reason, sends);
      touch(stored.receipt.part_of);
    },

    /** What a toggle or a step comes to is known only when it is due. Until then there is no `asked`. */
    resolve(id: string, asked?: Asked): void {
      const stored = ownReceipt(id);
      if (!stored) return;
      const { command, params, resolved: before } = stored.receipt;
      const shown = asked && { command: asked.command, params: withoutSecrets(asked.params) };
      const resolved = isDeepStrictEqual(shown, { command, params }) ? undefined : shown;
      if (isDeepStrictEqual(resolved, before)) return;
      const ticket = { stored };
      receiptWriter.amend(ticket, { resolved });
      if (asked) show(ticket, "admitted");
      else show(ticket, "waiting", "not_due");
    },

    /** Opens the receipt of an ending, or of a hold's undoing. */
    open(
      goal: Goal,
      kind: Exclude<Job["kind"], "start">,
      { command, params }: Asked,
      against?: string,
    ): string {
      const { id, device, name, requester, untrusted, entry, via } = goal;
      const heading = {
        ...{ id: random(12), device, name, command, params: withoutSecrets(params), goal: id },
        ...(kind === "ending" && { ending: true as const }),
        ...(via?.route && { through: via.route }),
        ...{ requested_by: requester.name, requester_id: requester.id },
        ...(untrusted?.length && { untrusted_sources: untrusted }),
      };
      const notes = { owed: isOnTime(goal) ? "on_time" : kind, against };
      receiptWriter.open({ heading, fingerprint: "", causes: entry ? [entry] : [], notes });
      return heading.id;
    },

    /** A step can be revised after its goal has let go of it, or turn out to have worked after all. */
    revise(step: Receipt): void {
      const [stored, shown] = [announcer.latest(step.id), announcer.latest(step.step_of ?? "")?.receipt];
      if (!stored || !shown?.final || shown.state === stored.receipt.state) return;
      // A person's word stands, and so does a hold's giving up.
      if (shown.reason === "settled" || shown.reason === "tug_of_war") return;
      const { state, revision, attempts } = stored.receipt;
      const isTakenBack = revision > 1 && ["verified", "uncertain"].includes(shown.state);
      if (attempts > 0 && (state === "verified" || isTakenBack)) finish(shown.id, outcomeOf(stored));
    },
  };
}
