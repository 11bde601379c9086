import type { Receipt } from "../../model/receipt.ts";
import { labelsOf } from "../../model/request.ts";

/** After any other refusal, the device and the command may be only what somebody typed. */
const UNDERSTOOD = [
  "bad_params",
  "state_unknown",
  "unconfirmed",
  "denied",
  "queue_full",
  "too_many_pending",
  "leased",
];

const wasUnderstood = ({ state, reason }: Pick<Receipt, "state" | "reason">) =>
  state !== "refused" || UNDERSTOOD.includes(reason ?? "");

/** What stays of a receipt: ids, times and how it ended. Each field is named, so a new one goes unless it is added here. */
export function redactedReceipt(receipt: Receipt, message: string): Receipt {
  const { id, requester_id, state, final, revision, reason, attempts, history, evidence, members } = receipt;
  const { attention, watched, ending, part_of, imported, untrusted_sources } = receipt;
  const isUnderstood = wasUnderstood(receipt);
  const device = isUnderstood ? receipt.device : null;
  return {
    ...{ id, device, name: device ?? "…", command: isUnderstood ? receipt.command : "…", params: {} },
    ...{ watched, ending, ...labelsOf(receipt), part_of, imported, redacted: true },
    ...{ requested_by: requester_id, requester_id },
    // It stays untrusted (P6), without saying by whom.
    untrusted_sources: untrusted_sources && ["redacted"],
    ...{ state, final, attention, revision, reason, attempts, message, history },
    evidence: evidence && { ...evidence, value: { state: "redacted" } },
    members: members?.map(({ device: given, ...member }) => {
      const device = wasUnderstood(member) ? given : null;
      return { ...member, device, name: device ?? "…", message };
    }),
  };
}
