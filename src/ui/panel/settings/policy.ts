import { html, nothing, type TemplateResult } from "lit";
import type { PolicyChange } from "../../../features/setup/index.ts";
import type { Policy } from "../../../kernel/policy/policy.ts";
import { sharersOf } from "../../../model/approval.ts";
import type { Review } from "../../../model/review.ts";
import { riskChip } from "../../parts/approval.ts";
import { ICONS } from "../../parts/icons.ts";
import { empty } from "../../parts/notices.ts";
import type { Screen } from "../../screen.ts";
import { createDeviceField } from "../devices/device-field.ts";
import { createReviewForm } from "../home/review.ts";
import { card, fetched, lines, linksTo, onSubmit, type Page, rowButton } from "../page.ts";

export type PolicyRules = ReturnType<Policy["rules"]>;

const CHANGES_SHOWN = 15;

export function policyPage(screen: Screen): Page {
  const { say } = screen;
  const rules = fetched<PolicyRules>(screen, "GET policy");
  const changes = fetched<PolicyChange[]>(screen, "GET policy/changes");
  const review = createReviewForm(screen, () => Promise.all([rules.reload(), changes.reload()]));
  const field = createDeviceField(screen);
  const change = (route: string, body?: object) =>
    rules.change(route, body).then(() => Promise.all([changes.reload(), review.data.reload()]));

  const phrase = (command: string | null | undefined, name: string) =>
    command ? screen.t.command({ command, params: {} }, name) : name;
  const list = <T>(items: readonly T[], none: string, row: (item: T) => unknown) =>
    items.length > 0
      ? html`<ul>${items.map((item) => html`<li class="row">${row(item)}</li>`)}</ul>`
      : empty(ICONS.policy, say(`panel.policy.${none}`));
  const remove = (route: string, what: string) =>
    rowButton(say("panel.remove"), what, () => change(`DELETE policy/${route}`));

  const grants = ({ grants }: PolicyRules) =>
    list(grants, "no_grants", ({ id, command, name, requester, device, requester_name, shared, waiting }) => {
      const who = [
        waiting && say("panel.ledger.waiting"),
        requester_name,
        shared && say(`ui.approval.always_shared.${sharersOf(requester_name)}`),
      ]
        .filter(Boolean)
        .join(" · ");
      const again = html`<button class="button primary small" @click=${() => change("POST policy/grants", { requester, device, command })}>${say("panel.ledger.confirm")}</button>`;
      return html`${lines(phrase(command, name), who)}${waiting ? again : nothing}${remove(`grants/${id}`, phrase(command, name))}`;
    });

  const risks = ({ risks }: PolicyRules) =>
    list(
      risks,
      "no_risks",
      ({ id, device, command, name, risk }) =>
        html`${lines(phrase(command, name), device)}${riskChip(screen, risk)}${remove(`risks/${id}`, phrase(command, name))}`,
    );

  function classify(fields: FormData): void {
    const { command, risk } = Object.fromEntries(fields);
    void change("POST policy/risks", { device: field.device()?.id, command: command || null, risk });
  }

  function riskForm(): TemplateResult {
    const device = field.device();
    return html`<form class="controls fields" @submit=${onSubmit(classify)}>
      ${field.render()}
      <select name="command" aria-label=${say("panel.policy.command")}>
        <option value="">${say("panel.policy.every_command")}</option>
        ${device?.commands.map((command) => html`<option value=${command}>${phrase(command, device.name)}</option>`) ?? nothing}
      </select>
      <select name="risk" aria-label=${say("panel.one.risk.title")}>
        ${["guarded", "routine", "external"].map((risk) => html`<option value=${risk}>${say(`ui.risk.${risk}`)}</option>`)}
      </select>
      <button class="button primary small" ?disabled=${!device}>${say("panel.save")}</button>
    </form>`;
  }

  const around = ({ around }: Review) =>
    list(around, "no_ways", ({ name, ways }) =>
      lines(name, ways.map((way) => say(`panel.policy.way.${way}`)).join(" ")),
    );

  function changeRow(change: PolicyChange): TemplateResult {
    const { at, by, action, list, about, requester = "", command, role, risk } = change;
    const { moment } = screen.t;
    const values = {
      about: phrase(command, about),
      requester,
      role: role ? say(`panel.role.${role}`) : "",
      risk: risk ? say(`ui.risk.${risk}`) : "",
    };
    return lines(
      say(`panel.change.${list}.${list === "settings" ? about : action}`, values),
      `${by} · ${moment(at)}`,
    );
  }

  const latest = (all: readonly PolicyChange[]) => list(all.slice(0, CHANGES_SHOWN), "no_changes", changeRow);

  return {
    render() {
      const section = (key: string, content: unknown) =>
        card(say(`panel.policy.${key}`), content, say(`panel.policy.${key}_help`));
      return html`<div class="columns">
        <div class="stack">
          ${section("grants", rules.show(grants))}${section("risks", html`${riskForm()}${rules.show(risks)}`)}
          ${card(say("panel.review.title"), review.render(), say("panel.review.help"))}
        </div>
        <div class="stack">
          ${section("around", review.data.show(around))}
          ${section("changes", changes.show(latest))}
          <div class="controls">${linksTo(screen, { ledger: "settings/ledger" })}</div>
          <p><a href="#/home/setup">${say("panel.setup.again")}</a></p>
        </div>
      </div>`;
    },
  };
}
