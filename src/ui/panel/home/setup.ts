/** The first run, in three steps: people, approval, and this house. */
import { html, nothing, type TemplateResult } from "lit";
import type { ModelsView } from "../../../features/assist/index.ts";
import type { FirstRun } from "../../../features/setup/index.ts";
import { once } from "../../parts/actions.ts";
import { approvalList } from "../../parts/approval.ts";
import { ICONS } from "../../parts/icons.ts";
import { empty, notice } from "../../parts/notices.ts";
import type { Screen } from "../../screen.ts";
import { createNameList, type VoiceOverview } from "../assistant/names.ts";
import { isFramed } from "../frame.ts";
import { card, fetched, type Page } from "../page.ts";
import { type Address, hrefOf } from "../routes.ts";
import { finding } from "../rows.ts";
import { createHousehold } from "../settings/household.ts";
import { action, foot } from "../settings/parts.ts";
import { addPerson } from "../settings/person.ts";
import { createReviewForm } from "../settings/review.ts";
import { createThisHouse } from "./this-house.ts";

export function setupPage(screen: Screen, { params, keep }: Address): Page {
  const { house, say } = screen;
  const setup = fetched<FirstRun>(screen, "GET setup");
  const models = fetched<ModelsView>(screen, "GET models");
  const voice = fetched<VoiceOverview>(screen, "GET voice");
  const household = createHousehold(screen);
  const review = createReviewForm(screen, house.refreshDevices);
  const names = createNameList(screen, voice);
  const titled = (key: string, content: unknown) =>
    card(say(`panel.setup.${key}`), content, say(`panel.setup.${key}_help`));

  function test(): TemplateResult {
    const pending = house.approvals.filter(({ kind }) => kind === "test");
    if (pending.length > 0) return approvalList(screen, pending);
    const last = setup.value?.test;
    const answer =
      last &&
      say(`panel.setup.answered_${last.channel ?? "here"}`, {
        name: screen.t.who(last.by),
        time: screen.t.moment(last.at),
      });
    return html`${finding(
      { name: say("panel.setup.test"), detail: say("panel.setup.test_help") },
      { label: say("panel.setup.send_test"), run: () => setup.change("POST setup/test") },
    )}<div role="status">${answer ? notice("good", ICONS.calm, answer) : nothing}</div>`;
  }

  function approval(): TemplateResult {
    const isCalm = review.data.value && review.isEmpty();
    const calm = say(house.devices.size > 0 ? "panel.setup.no_review" : "panel.home.connect");
    // Only a model is kept from names that nobody has confirmed.
    const asksNames = models.value?.chat && voice.value?.unconfirmed_names.length;
    return html`${titled("review", isCalm ? empty(ICONS.calm, calm) : review.render())}
      ${asksNames ? titled("names", voice.show(names.render)) : nothing}`;
  }

  const add = () => foot(action(say("panel.people.add"), () => addPerson(screen, household.reload)));

  const steps = Object.entries({
    people: () =>
      html`${titled("roles", [household.roles(), isFramed ? nothing : add()])}${titled("phones", [household.phones(), test()])}`,
    approval,
    house: createThisHouse(screen),
  });

  /** Whatever was chosen is saved before its step is left. */
  async function go(step: number): Promise<void> {
    if (!(await review.save()) || !(await names.save())) return;
    if (step <= steps.length) keep({ step: String(step) });
    else if (await setup.change("POST setup/done")) location.assign(hrefOf("home"));
    scrollTo(0, 0);
    screen.renderRoot.querySelector<HTMLElement>(".steps")?.focus();
  }

  return {
    heard: ({ type }) => type === "approvals" && setup.reload(),
    render() {
      const step = steps[Number(params.get("step")) - 1] ? Number(params.get("step")) : 1;
      const marks = steps.map(
        ([key], index) =>
          html`<li class=${index < step ? "reached" : ""} aria-current=${index + 1 === step ? "step" : "false"}>${index + 1}. ${say(`panel.setup.step.${key}`)}</li>`,
      );
      const button = (style: string, key: string, to: number) =>
        html`<button class="button ${style}" @click=${once(() => go(to))}>${say(`panel.setup.${key}`)}</button>`;
      return html`<div class="narrow stack settings">
        <ol class="steps" tabindex="-1">${marks}</ol>
        ${steps[step - 1]?.[1]()}
        <div class="turn">
          ${step > 1 ? button("", "back", step - 1) : nothing}${button("primary", step < steps.length ? "next" : "finish", step + 1)}
        </div>
      </div>`;
    },
  };
}
