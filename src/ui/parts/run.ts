import { html, nothing, type TemplateResult } from "lit";
import { hasDied } from "../../model/run.ts";
import { type Verdict, verdictMessage } from "../../model/verdict.ts";
import { DAY_MS } from "../order.ts";
import type { Screen } from "../screen.ts";
import { ICONS, icon } from "./icons.ts";

export function verdictRow(screen: Screen, verdict: Verdict): TemplateResult {
  const { attention, started_at } = verdict;
  return html`<li class="row">
    <span class="badge ${attention ? "bad" : "quiet"}">${icon(attention ? ICONS.alert : ICONS.calm)}</span>
    <span class="lines">
      <span class="name wrap">${verdictMessage(verdict, screen.t)}</span>
      <span class="detail">${screen.ago(started_at)}</span>
    </span>
  </li>`;
}

/** Each verdict, by the first of these receipts that belongs to its run. */
export function verdictsAbove({ house }: Screen, receipts: readonly { id: string }[]): Map<string, Verdict> {
  return new Map(
    house.runs.flatMap((run) => {
      const first = receipts.find(({ id }) => run.receipts.includes(id));
      return first ? [[first.id, run]] : [];
    }),
  );
}

/** The last death of each automation or script, if it was within a day and is not shown with these receipts. */
export function deadRuns({ house }: Screen, shown: readonly { id: string }[]): Verdict[] {
  const dead = house.runs.filter(({ ending }) => hasDied(ending));
  return dead.filter(
    (run) =>
      house.now() - Date.parse(run.started_at) < DAY_MS &&
      run === dead.find(({ entity_id }) => entity_id === run.entity_id) &&
      !shown.some(({ id }) => run.receipts.includes(id)),
  );
}

export const verdictList = (screen: Screen, verdicts: readonly Verdict[]) =>
  verdicts.length > 0 ? html`<ul>${verdicts.map((one) => verdictRow(screen, one))}</ul>` : nothing;
