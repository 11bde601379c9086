/** A trace, drawn as a chain from the first cause down to the outcome. */
import { html, nothing, type TemplateResult } from "lit";
import { explain } from "../../model/explain.ts";
import type { Receipt } from "../../model/receipt.ts";
import type { Why } from "../../model/trace.ts";
import type { Screen } from "../screen.ts";
import { ICONS, icon, OUTCOME_ICONS } from "./icons.ts";
import { gradeMark, outcomeBadge } from "./receipt.ts";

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

export function chain({ t }: Screen, { entries, truncated }: Why): TemplateResult {
  // A goal's receipt ends with the outcome of its last step, which need not be told twice.
  const isRepeated = (entry: Why["entries"][number], index: number) => {
    const next = entries[index + 1];
    return entry.kind === "outcome" && next?.kind === "outcome" && explain(next, t) === explain(entry, t);
  };
  const links = entries
    .filter((entry, index) => !isRepeated(entry, index))
    .map((entry) => {
      const outcome =
        entry.kind === "outcome" && (entry.words as Pick<Receipt, "state" | "reason" | "evidence"> | null);
      return html`<li>
      ${outcome ? outcomeBadge(outcome) : html`<span class="badge quiet">${icon(STEP_ICONS[entry.kind])}</span>`}
      <span class="lines">
        <span class="wrap ${outcome ? "name" : ""}">${explain(entry, t)}</span>
        <time class="detail soft" datetime=${entry.at}>${t.time(entry.at)}</time>
      </span>
      ${outcome ? gradeMark(t, outcome.evidence?.grade) : nothing}
    </li>`;
    });
  return html`${truncated ? html`<p class="detail soft">${t.say("ui.why.truncated")}</p>` : nothing}<ol class="chain">${links}</ol>`;
}
