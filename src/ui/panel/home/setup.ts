/** The first run, on one page: roles, phones, a test approval, the review, and names. */
import { html, nothing } from "lit";
import type { FirstRun } from "../../../features/setup/index.ts";
import { approvalList } from "../../parts/approval.ts";
import { ICONS } from "../../parts/icons.ts";
import { notice } from "../../parts/notices.ts";
import type { Screen } from "../../screen.ts";
import { createNameList, type VoiceOverview } from "../assistant/names.ts";
import { card, fetched, type Page } from "../page.ts";
import { createHousehold } from "../settings/household.ts";
import { createReviewForm } from "./review.ts";

export function setupPage(screen: Screen): Page {
  const { house, say } = screen;
  const setup = fetched<FirstRun>(screen, "GET setup");
  const household = createHousehold(screen);
  const review = createReviewForm(screen);
  const voice = fetched<VoiceOverview>(screen, "GET voice");
  const names = createNameList(screen, voice);

  function test() {
    const { moment } = screen.t;
    const pending = house.approvals.filter(({ kind }) => kind === "test");
    if (pending.length > 0) return approvalList(screen, pending);
    const last = setup.value?.test;
    const answer =
      last && say(`panel.setup.answered_${last.channel ?? "here"}`, { name: last.by, time: moment(last.at) });
    return html`<div role="status">${answer ? notice("good", ICONS.calm, answer) : nothing}</div>
      <div class="controls"><button class="button" @click=${() => setup.change("POST setup/test")}>${say("panel.setup.send_test")}</button></div>`;
  }

  async function finish(): Promise<void> {
    if (await setup.change("POST setup/done")) location.hash = "#/home";
  }

  return {
    heard: ({ type }) => type === "approvals" && setup.reload(),
    render() {
      const steps = [
        ["panel.setup.roles", household.roles(), "panel.people.help"],
        ["panel.people.phones", household.phones(), "panel.people.phones_help"],
        ["panel.setup.test", test(), "panel.setup.test_help"],
        ["panel.review.title", review.render(), "panel.review.help"],
        ["panel.voice.names_title", voice.show(names), "panel.voice.names_help"],
      ] as const;
      return html`<div class="narrow stack">
        ${steps.map(([title, content, help], index) => card(`${index + 1}. ${say(title)}`, content, say(help)))}
        <button class="button primary" @click=${finish}>${say("panel.setup.finish")}</button>
      </div>`;
    },
  };
}
