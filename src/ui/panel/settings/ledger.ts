import { html, nothing, type TemplateResult } from "lit";
import type { Screen } from "../../screen.ts";
import { card, fetched, lines, onSubmit, type Page, section, textForm } from "../page.ts";
import type { PolicyRules } from "./policy.ts";
import { redact } from "./redact.ts";

export function ledgerPage(screen: Screen): Page {
  const { house } = screen;
  const rules = fetched<PolicyRules>(screen, "GET policy");
  const say = (key: string, values = {}) => screen.t.say(`panel.ledger.${key}`, values);
  let told = "";

  const acknowledge = (fields: FormData) => rules.change("POST restore", { grants: fields.getAll("grant") });

  const restore = ({ grants }: PolicyRules): TemplateResult =>
    html`<form @submit=${onSubmit(acknowledge)}>
      <ul>${grants
        .filter(({ waiting }) => waiting)
        .map(
          ({ id, command, name, requester_name }) => html`<li><label class="row">
            <input type="checkbox" name="grant" value=${id} />${lines(screen.t.command({ command, params: {} }, name), requester_name)}
          </label></li>`,
        )}</ul>
      <div class="controls"><button class="button primary small">${say("acknowledge")}</button></div>
    </form>`;

  async function redactText(containing: string): Promise<boolean> {
    const done = await redact(screen, { containing });
    told = done ? [say("done", done), done.in_household ? say("in_household") : ""].join(" ") : "";
    screen.requestUpdate();
    return !!done;
  }

  return {
    render() {
      const { ledger, epoch, restored_at } = house.status ?? {};
      const redaction = html`${textForm(say("text"), say("redact"), redactText)}<p class="help" role="status">${told}</p>`;
      const head =
        ledger &&
        html`<div class="row">${lines(`${ledger.seq}:${ledger.hash}`, say("epoch", { epoch }))}</div>`;
      return html`<div class="stack">
        ${restored_at ? card(say("restored"), rules.show(restore), say("restored_help")) : nothing}
        ${section(screen, "panel.ledger.redact_title", redaction)}
        ${head ? card(say("head"), head, say("head_help")) : nothing}
      </div>`;
    },
  };
}
