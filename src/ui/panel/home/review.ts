/** The bulk review of devices that are guarded only because they are unknown, or that may really be a door. */
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import type { Risk } from "../../../model/household.ts";
import type { Review, ReviewedDevice } from "../../../model/review.ts";
import { ICONS } from "../../parts/icons.ts";
import { empty } from "../../parts/notices.ts";
import type { Screen } from "../../screen.ts";
import { fetched, lines } from "../page.ts";

/** What is not shown cannot be classed by "all": the rest follows once these are saved. */
const SHOWN = 50;

export function createReviewForm(screen: Screen, saved: () => unknown = () => {}) {
  const { say } = screen;
  const data = fetched<Review>(screen, "GET policy/review");
  const verdicts = new Map<string, Risk>();

  function choose(devices: readonly ReviewedDevice[], risk: Risk): void {
    for (const { device } of devices) verdicts.set(device, risk);
    screen.requestUpdate();
  }

  async function save(): Promise<void> {
    const given = Array.from(verdicts, ([device, risk]) => ({ device, risk }));
    if (await data.change("POST policy/review", { verdicts: given })) verdicts.clear();
    screen.requestUpdate();
    saved();
  }

  function row(item: ReviewedDevice, hint: string): TemplateResult {
    const choice = (risk: Risk) =>
      html`<label><input type="radio" name=${item.device} .checked=${live(verdicts.get(item.device) === risk)} @change=${() => choose([item], risk)} />${say(`ui.risk.${risk}`)}</label>`;
    return html`<li class="row loose">
      ${lines(item.name, [item.area, hint].filter(Boolean).join(" · "))}
      <span class="choices" role="radiogroup" aria-label=${item.name}>${choice("routine")}${choice("guarded")}</span>
    </li>`;
  }

  function form({ unknown, suspects }: Review): TemplateResult {
    if (unknown.length + suspects.length === 0) return empty(ICONS.calm, say("panel.review.none"));
    const shown = unknown.slice(0, SHOWN);
    const more = unknown.length - shown.length;
    const open = shown.filter(({ device }) => !verdicts.has(device));
    const group = <T extends ReviewedDevice>(key: string, items: readonly T[], hint: (item: T) => string) =>
      items.length > 0
        ? html`<h3>${say(`panel.review.${key}`)}</h3><ul>${repeat(
            items,
            ({ device }) => device,
            (item) => row(item, hint(item)),
          )}</ul>`
        : nothing;
    return html`${group("suspects", suspects.slice(0, SHOWN), ({ beside }) => say(`panel.review.${beside ? "beside" : "named"}`, { name: beside ?? "" }))}
      ${group("unknown", shown, ({ device }) => device)}
      ${more > 0 ? html`<p class="help soft">${say("receipt.members.more", { more })}</p>` : nothing}
      <div class="controls">
        ${shown.length > 0 ? html`<button class="button" ?disabled=${open.length === 0} @click=${() => choose(open, "routine")}>${say("panel.review.rest_routine")}</button>` : nothing}
        <button class="button primary" ?disabled=${verdicts.size === 0} @click=${save}>${say("panel.save")}</button>
      </div>`;
  }

  return { data, render: () => data.show(form) };
}
