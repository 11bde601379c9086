/** Is all well, what needs me, what is scheduled, and what the hub put right. */
import * as mdi from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import type { FirstRun } from "../../../features/setup/index.ts";
import type { FullReport } from "../../../model/findings.ts";
import { createGoalList } from "../../parts/goal.ts";
import { ICONS, icon } from "../../parts/icons.ts";
import type { Screen } from "../../screen.ts";
import { card, fetched, type Page, throttled } from "../page.ts";
import { hrefOf } from "../routes.ts";
import { finding, listRow } from "../rows.ts";
import { createFindings, type Finding } from "./findings.ts";
import { countOfNeeds, createNeeds, runRow } from "./needs.ts";
import { weekSummary } from "./week.ts";

const SHOWN = { goals: 5, findings: 3, runs: 3 };
/** The report takes a large house a moment to make, so only a miss is worth fetching it soon. */
const REPORT_AFTER_MS = { miss: 5000, command: 60_000 };

/** Incidents are listed above, and a device that only echoes always will. */
const isAdvice = ({ section, key }: Finding) => !!key || ["voice", "unpowered", "silent"].includes(section);

/** The most pressing thing. Whoever sees only their own commands is told nothing about the house. */
function stateOf(screen: Screen, count: number): [key: string, tone: string, icon: string] {
  const { status, devices, connection } = screen.house;
  const isAway = connection !== "live" || status?.connections.some(({ connected }) => !connected);
  if (count > 0) return ["needs", "doubt", mdi.mdiBellRingOutline];
  if (isAway || status?.storage_problem || status?.problems.length) return ["unwell", "doubt", ICONS.alert];
  if (status?.paused) return ["paused", "quiet", mdi.mdiPause];
  if (!screen.mayApprove) return ["own", "good", mdi.mdiCheck];
  return devices.size > 0 ? ["well", "good", mdi.mdiCheck] : ["empty", "quiet", mdi.mdiDevices];
}

function headline(screen: Screen): TemplateResult {
  const { house, say } = screen;
  const count = countOfNeeds(screen);
  const [key, tone, path] = stateOf(screen, count);
  const about = key === "empty" ? "connect" : house.status?.watching ? "watching" : "knows";
  return html`<section class="card headline">
    <span class="badge ${tone}">${icon(path)}</span>
    <span class="lines">
      <h2>${say(`panel.home.state.${key}`, { count })}</h2>
      ${screen.mayApprove ? html`<span class="soft">${say(`panel.home.${about}`, { count: house.devices.size })}</span>` : nothing}
    </span>
  </section>`;
}

export function homePage(screen: Screen): Page {
  const { house, say } = screen;
  const setup = screen.isOwner ? fetched<FirstRun>(screen, "GET setup") : undefined;
  const findings = screen.mayApprove ? createFindings(screen) : undefined;
  const needs = createNeeds(screen);
  const goals = createGoalList(screen, SHOWN.goals);
  const reload = () => findings?.report.reload();
  const [soon, later] = [throttled(REPORT_AFTER_MS.miss, reload), throttled(REPORT_AFTER_MS.command, reload)];
  const titled = (key: string, content: unknown) =>
    content ? card(say(`panel.home.${key}`), content) : nothing;

  const invitation = () =>
    finding(
      {
        name: say("panel.setup.invite"),
        detail: say("panel.setup.invite_help"),
        icon: mdi.mdiFlagOutline,
        tone: "busy",
      },
      { label: say("panel.setup.start"), style: "primary", href: hrefOf("home/setup") },
    );

  function advice(report?: FullReport): unknown {
    const all = report && findings?.sections(report).flatMap((section) => section.findings);
    const shown = all?.filter(isAdvice).slice(0, SHOWN.findings) ?? [];
    return shown.length > 0 && findings?.list(shown);
  }

  const week = () => html`${findings?.report.show(({ days }) => weekSummary(screen.t, days))}
    ${listRow({ name: say("panel.report.title"), icon: mdi.mdiHeartPulse, href: hrefOf("home/report") })}`;

  function runs(): unknown {
    const latest = house.runs.filter(
      (run) => run === house.runs.find(({ entity_id }) => entity_id === run.entity_id),
    );
    return latest.length > 0 && latest.slice(0, SHOWN.runs).map((run) => runRow(screen, run));
  }

  return {
    heard({ type, data }) {
      if (type !== "receipt" || !data.final) return;
      const isMiss = data.state === "failed" || data.attempts > 1 || data.revision > 1;
      const isFirst = findings?.report.value?.days.every(({ commands }) => commands === 0);
      if (isMiss || isFirst) soon();
      else later();
    },
    render() {
      const { approvals, failures, errands } = needs();
      const isEmpty = house.devices.size === 0 && screen.mayApprove;
      return html`<div class="columns">
        <div class="stack">
          ${headline(screen)}
          ${titled("approvals", approvals)}
          ${setup?.value?.done === false ? card("", invitation()) : nothing}
          ${titled("failures", failures)}${errands ? card("", errands) : nothing}
          ${isEmpty ? card("", listRow({ name: say("panel.home.connections"), icon: mdi.mdiConnection, href: hrefOf("settings/connections") })) : nothing}
          ${titled("advice", advice(findings?.report.value))}
        </div>
        <div class="stack">
          ${titled("scheduled", house.goals.length > 0 && goals())}
          ${titled("week", findings && week())}
          ${titled("runs", runs())}
        </div>
      </div>`;
    },
  };
}
