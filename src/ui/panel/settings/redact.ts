import { html, nothing } from "lit";
import type { Redaction } from "../../../features/history/index.ts";
import type { Receipt } from "../../../model/receipt.ts";
import type { Screen } from "../../screen.ts";

/** Does a dry run, and asks for confirmation. Undefined if nothing was redacted. */
export async function redact(
  screen: Screen,
  subject: { receipt: string } | { containing: string },
): Promise<Redaction | undefined> {
  const ask = (dry_run: boolean) => screen.house.call<Redaction>("POST redactions", { ...subject, dry_run });
  let done: Redaction | undefined;
  await screen.act(
    ask(true).then(async ({ entries, receipts, more }) => {
      const counted = (count: number) => (more ? `${count}+` : count);
      const key = "containing" in subject ? "sure_text" : "sure";
      const counts = { entries: counted(entries), receipts: counted(receipts) };
      if (confirm(screen.t.say(`panel.ledger.${key}`, counts))) done = await ask(false);
    }),
  );
  return done;
}

export const redactButton = (screen: Screen, { id, final, redacted }: Receipt) =>
  screen.isOwner && final && !redacted
    ? html`<div class="controls"><button class="button small" @click=${() => redact(screen, { receipt: id })}>${screen.t.say("panel.ledger.redact")}</button></div>`
    : nothing;
