/** The whole health report. */
import { mdiDevices } from "@mdi/js";
import { html, nothing } from "lit";
import { getOrInsert } from "../../../lib/maps.ts";
import { type FullReport, weekInWords } from "../../../model/findings.ts";
import type { Incident } from "../../../model/incident.ts";
import { repeatById } from "../../parts/dom.ts";
import { ICONS } from "../../parts/icons.ts";
import { createShowMore } from "../../parts/more.ts";
import type { Screen } from "../../screen.ts";
import { card, folded, type Page } from "../page.ts";
import { emptyState, listRow } from "../rows.ts";
import { createFindings } from "./findings.ts";
import { incidentRow } from "./incident.ts";
import { noonOf } from "./week.ts";

const SHOWN = { findings: 5, weeks: 2 };

export function reportPage(screen: Screen): Page {
  const { say } = screen;
  const { report, sections, list } = createFindings(screen);
  const lists = new Map<string, ReturnType<typeof createShowMore>>();

  const incidents = (all: readonly Incident[]) =>
    html`<ul class="ruled">${repeatById(all, (one) => html`<li>${incidentRow(screen, one)}</li>`)}</ul>`;

  function weeks(all: FullReport["weeks"]): unknown {
    const { t } = screen;
    const rows = all.map((week) =>
      listRow({
        name: say("health.weeks.from", { date: t.day(noonOf(week.from)) }),
        detail: weekInWords(week, t),
      }),
    );
    const earlier =
      rows.length > SHOWN.weeks ? folded(say("health.weeks.earlier"), rows.slice(SHOWN.weeks)) : nothing;
    return rows.length > 0 ? card(say("health.weeks.title"), [rows.slice(0, SHOWN.weeks), earlier]) : nothing;
  }

  function whole(given: FullReport): unknown {
    const cards = sections(given).map(({ key, title, remedy, findings }) => {
      const some = getOrInsert(lists, key, () => createShowMore(screen, SHOWN.findings));
      return card(
        title,
        key === "incidents" ? some(screen.house.incidents, incidents) : some(findings, list),
        remedy,
      );
    });
    const blank =
      screen.house.devices.size > 0
        ? emptyState(ICONS.calm, say("health.well"))
        : emptyState(mdiDevices, say("panel.home.connect"));
    return [cards.length > 0 ? cards : card("", blank), weeks(given.weeks)];
  }

  return {
    heard: ({ type }) => type === "incidents" && report.reload(),
    render: () => html`<div class="narrow stack">${report.show(whole)}</div>`,
  };
}
