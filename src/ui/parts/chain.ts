/** A trace, drawn as a chain from the first cause down to the outcome. */
import { html, nothing, type TemplateResult } from "lit";
import { groupBy } from "../../lib/maps.ts";
import type { Trace } from "../../model/entry.ts";
import type { Receipt } from "../../model/receipt.ts";
import type { Screen } from "../screen.ts";
import { ICONS, icon, OUTCOME_ICONS } from "./icons.ts";
import { gradeText, outcomeBadge } from "./receipt.ts";
import { type Step, stepsOf } from "./steps.ts";

const STEP_ICONS: Readonly<Record<string, string>> = {
  boot: ICONS.restart,
  resumed: ICONS.restart,
  policy: ICONS.policy,
  decision: ICONS.policy,
  confirmed: ICONS.policy,
  request: ICONS.person,
  testimony: ICONS.person,
  held: OUTCOME_ICONS.held,
  attempt: ICONS.send,
  reading: ICONS.seen,
  handover: ICONS.alert,
};

export function chain({ t }: Screen, { entries, truncated }: Trace): TemplateResult {
  function link({ entry: { kind, words, at }, text }: Step): TemplateResult {
    const outcome =
      kind === "outcome" ? (words as Pick<Receipt, "state" | "reason" | "evidence"> | null) : null;
    const evidence = outcome?.evidence;
    return html`<li>
      ${outcome ? outcomeBadge(outcome) : html`<span class="badge quiet">${icon(STEP_ICONS[kind])}</span>`}
      <span class="lines">
        <span class="wrap ${outcome ? "name" : ""}">${text}</span>
        <span class="detail soft wrap"><time datetime=${at}>${t.time(at)}</time>${evidence ? ` · ${gradeText(t, evidence.grade, evidence.source)}` : nothing}</span>
      </span>
    </li>`;
  }
  const days = groupBy(stepsOf(entries, t), ({ entry }) => t.day(entry.at));
  return html`${truncated ? html`<p class="detail soft">${t.say("ui.why.truncated")}</p>` : nothing}
    ${Array.from(days, ([day, steps]) => html`<h3>${day}</h3><ol class="chain">${steps.map(link)}</ol>`)}`;
}
