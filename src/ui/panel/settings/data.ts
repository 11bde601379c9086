/** Your data: history out of the hub and into it, and words out of it for good. */
import { html, nothing, type TemplateResult } from "lit";
import { ICONS } from "../../parts/icons.ts";
import { notice } from "../../parts/notices.ts";
import type { Screen } from "../../screen.ts";
import { extentOf, redact } from "../activity/redact.ts";
import { card, onSubmit, type Page, section } from "../page.ts";
import { createTransferForm } from "./transfer.ts";

function createRedactionForm(screen: Screen) {
  const say = (key: string, values = {}) => screen.say(`panel.data.${key}`, values);
  let report: unknown = nothing;

  async function submit(fields: FormData, form: HTMLFormElement): Promise<void> {
    report = nothing;
    const done = await redact(screen, { containing: String(fields.get("text")) });
    if (!done) return;
    const what = extentOf(screen, done);
    report = [
      notice(what ? "good" : "quiet", ICONS.calm, say(what ? "done" : "not_found", { what })),
      done.in_household ? notice("doubt", ICONS.alert, say("in_household")) : nothing,
    ];
    form.reset();
    screen.requestUpdate();
  }

  return (): TemplateResult => html`<form class="controls fields" @submit=${onSubmit(submit)}>
      <input name="text" required minlength="3" maxlength="200" autocomplete="off" aria-label=${say("text")} placeholder=${say("text")} />
      <button class="button small danger">${say("redact")}</button>
    </form>
    <div role="status">${report}</div>`;
}

export function dataPage(screen: Screen): Page {
  const [transfer, redaction] = [createTransferForm(screen), createRedactionForm(screen)];
  return {
    render: () =>
      html`<div class="narrow stack">${card("", transfer())}${section(screen, "panel.data.redact_title", redaction())}</div>`,
  };
}
