import { html, nothing } from "lit";
import type { Redaction } from "../../../features/history/index.ts";
import type { Receipt } from "../../../model/receipt.ts";
import { once } from "../../parts/actions.ts";
import type { Screen } from "../../screen.ts";

/** What it takes or took, such as "2 commands and 1 memory". Empty if there is nothing. */
export function extentOf({ t }: Screen, { receipts, entries, memories }: Redaction): string {
  const parts = Object.entries({ receipts, entries, memories }).flatMap(([key, count]) =>
    count > 0 ? t.say(`panel.data.count.${key}`, { count }) : [],
  );
  return new Intl.ListFormat(t.locale).format(parts);
}

/** Does a dry run, and asks. Undefined if nothing was redacted. */
export async function redact(
  screen: Screen,
  subject: { receipt: string } | { containing: string },
): Promise<Redaction | undefined> {
  const say = (key: string, values = {}) => screen.say(`panel.data.${key}`, values);
  const ask = (dry_run: boolean) => screen.house.call<Redaction>("POST redactions", { ...subject, dry_run });
  let done: Redaction | undefined;

  async function work(): Promise<void> {
    const found = await ask(true);
    const what = extentOf(screen, found);
    // A dry run does not look into what others have said, so one that finds nothing is no reason to stop.
    const text = say(what ? (found.more ? "sure_more" : "sure") : "sure_nothing", { what });
    if (await screen.confirm({ title: say("sure_title"), text, action: say("redact"), danger: true }))
      done = await ask(false);
  }
  await screen.act(work(), { conflict: say("under_way") });
  return done;
}

export const redactButton = (screen: Screen, { id, final, redacted }: Receipt) =>
  screen.isOwner && final && !redacted
    ? html`<div class="controls"><button class="button small plain" @click=${once(() => redact(screen, { receipt: id }))}>${screen.say("panel.data.redact_receipt")}</button></div>`
    : nothing;
