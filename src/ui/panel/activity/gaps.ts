import { html, nothing } from "lit";
import type { Gap } from "../../../features/monitoring/index.ts";
import { ICONS } from "../../parts/icons.ts";
import type { Screen } from "../../screen.ts";
import { card, folded } from "../page.ts";
import { listRow } from "../rows.ts";

const SHOWN = 10;

/** The times in which calls went unseen. */
export function gapList({ t, say }: Screen, gaps: readonly Gap[]): unknown {
  const rows = gaps.slice(-SHOWN).map(({ from, to, why }) => {
    const span = { from: t.moment(from), to: to ? t.moment(to) : "" };
    const detail = say(`panel.activity.${to ? "gap" : "gap_open"}`, span);
    return listRow({ icon: ICONS.away, name: say(`panel.activity.gap_why.${why}`), detail });
  });
  const summary = say("panel.activity.gaps", { count: gaps.length });
  return gaps.length > 0
    ? html`<div class="gaps">${card("", folded(summary, rows.reverse()))}</div>`
    : nothing;
}
