/** The bulk review of devices that are guarded only because they are unknown, or that may really be a door. */
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Risk } from "../../../model/household.ts";
import type { Review, ReviewedDevice } from "../../../model/review.ts";
import { once } from "../../parts/actions.ts";
import type { Screen } from "../../screen.ts";
import { fetched, lines } from "../page.ts";
import { foot, listOf, none } from "./parts.ts";
import { mayLower } from "./risk.ts";

/** What is not shown cannot be classed by "the rest": more follow once these are saved. */
const SHOWN = 20;
const CHOICES = ["routine", "guarded"] as const;

export function createReviewForm(screen: Screen, saved: () => unknown = () => {}) {
  const { say } = screen;
  const data = fetched<Review>(screen, "GET policy/review");
  const verdicts = new Map<string, Risk>();

  function choose(devices: readonly ReviewedDevice[], risk: Risk): void {
    for (const { device } of devices) verdicts.set(device, risk);
    screen.requestUpdate();
  }

  /** Whether all that was chosen is now saved. */
  async function save(): Promise<boolean> {
    if (verdicts.size === 0) return true;
    const { unknown = [] } = data.value ?? {};
    const freed = unknown.filter(({ device }) => verdicts.get(device) === "routine").map(({ name }) => name);
    const what = freed.length > 1 ? say("panel.limit.count", { count: freed.length }) : freed.join();
    if (freed.length > 0 && !(await mayLower(screen, what, "routine"))) return false;
    const given = Array.from(verdicts, ([device, risk]) => ({ device, risk }));
    if (!(await data.change("POST policy/review", { verdicts: given }))) return false;
    // One that was chosen while these were saved still waits for its turn.
    for (const { device, risk } of given) if (verdicts.get(device) === risk) verdicts.delete(device);
    await saved();
    return true;
  }

  function row(item: ReviewedDevice, hint: string): TemplateResult {
    const option = (risk: Risk) =>
      html`<label><input type="radio" name=${item.device} .checked=${live(verdicts.get(item.device) === risk)} @change=${() => choose([item], risk)} />${say(`ui.risk.${risk}`)}</label>`;
    return html`<div class="row item loose">
      ${lines(item.name, [item.area, hint].filter(Boolean).join(" · "))}
      <span class="choices" role="radiogroup" aria-label=${item.name}>${CHOICES.map(option)}</span>
    </div>`;
  }

  function form(review: Review): TemplateResult {
    const shown = review.unknown.slice(0, SHOWN);
    const more = review.unknown.length - shown.length;
    const open = shown.filter(({ device }) => !verdicts.has(device));
    const group = <T extends ReviewedDevice>(key: string, items: readonly T[], hint: (item: T) => string) =>
      items.length > 0
        ? html`<h3>${say(`panel.policy.${key}`)}</h3>${listOf(
            items,
            ({ device }) => device,
            (item) => row(item, hint(item)),
          )}`
        : nothing;
    const rest = html`<button class="button small" ?disabled=${open.length === 0} @click=${() => choose(open, "routine")}>${say("panel.policy.rest_routine")}</button>`;
    const meanings = CHOICES.map(
      (risk) =>
        html`<span class="said"><b>${say(`ui.risk.${risk}`)}</b> · ${say(`panel.one.risk.${risk}.help`)}</span>`,
    );
    return html`<p class="help">${meanings}</p>
      ${group("suspects", review.suspects.slice(0, SHOWN), ({ beside }) => say(`panel.policy.${beside ? "beside" : "named"}`, { name: beside ?? "" }))}
      ${group("unknown", shown, ({ device }) => device)}
      ${more > 0 ? none(say("receipt.members.more", { more })) : nothing}
      ${foot(
        shown.length > 0 ? rest : nothing,
        html`<button class="button small primary" ?disabled=${verdicts.size === 0} @click=${once(save)}>${say("panel.save")}</button>`,
      )}`;
  }

  return {
    data,
    save,
    isEmpty: () => !data.value || data.value.unknown.length + data.value.suspects.length === 0,
    render: () => data.show(form),
  };
}
