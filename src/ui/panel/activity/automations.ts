/** How each automation has fared, and the runs of one. */
import * as mdi from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { groupBy } from "../../../lib/maps.ts";
import { fold } from "../../../lib/tokens.ts";
import type { Verdict } from "../../../model/verdict.ts";
import { repeatById } from "../../parts/dom.ts";
import type { Screen } from "../../screen.ts";
import { card, type Page, typedIn } from "../page.ts";
import { type Address, hrefOf } from "../routes.ts";
import { emptyState, listRow, tabs } from "../rows.ts";
import { itemOf } from "./feed.ts";
import { automationHref, createFeed, createVerdicts, lookOfRun } from "./runs.ts";

const MARKS = 8;

/** Only adults see runs, so for others there is nothing to choose. */
export const activityTabs = ({ say, mayApprove }: Screen, current: string): unknown =>
  mayApprove
    ? tabs(say("panel.place.activity"), hrefOf(current), [
        [hrefOf("activity"), say("panel.activity.all")],
        [hrefOf("activity/automations"), say("panel.automations.title")],
      ])
    : nothing;

function record({ say }: Screen, runs: readonly Verdict[]): string {
  const troubled = runs.filter(({ attention }) => attention).length;
  const well = runs.filter(({ attention, final }) => final && !attention).length;
  const counts = Object.entries({ troubled, well, running: runs.length - troubled - well });
  return counts
    .flatMap(([key, count]) => (count > 0 ? say(`panel.automations.${key}`, { count }) : []))
    .join(", ");
}

/** Oldest first. A run that went wrong is taller, so that colour is not the only sign. */
function marks(runs: readonly Verdict[]): TemplateResult {
  return html`<span class="marks">${runs
    .slice(0, MARKS)
    .reverse()
    .map((run) => html`<i class=${lookOfRun(run).tone}></i>`)}</span>`;
}

function summaryOf(screen: Screen, runs: readonly Verdict[]) {
  const [last] = runs;
  return last
    ? {
        ...lookOfRun(last),
        detail: `${record(screen, runs)} · ${screen.ago(last.started_at)}`,
        end: marks(runs),
      }
    : { icon: mdi.mdiRobot, tone: "quiet" as const, detail: screen.say("panel.automations.no_runs") };
}

const nameOf = ({ house }: Screen, id: string, [last]: readonly Verdict[] = []): string =>
  house.devices.get(id)?.name ?? last?.name ?? id;

const keptNote = ({ say }: Screen) => html`<p class="footnote soft">${say("panel.automations.kept")}</p>`;

export function automationsPage(screen: Screen, { params, keep }: Address): Page {
  const { say } = screen;
  const verdicts = createVerdicts(screen);

  /** Those whose last run went wrong come first, and those without a run last. */
  function list(all: readonly Verdict[]): TemplateResult {
    const sought = fold(params.get("q") ?? "").trim();
    const byId = groupBy(all, ({ entity_id }) => entity_id);
    for (const { id, kind } of screen.house.devices.values())
      if (kind === "automation" && !byId.has(id)) byId.set(id, []);
    const rankOf = ([last]: readonly Verdict[]) => (last ? Number(!last.attention) : 2);
    const { compare } = new Intl.Collator(screen.t.locale);
    const found = Array.from(byId, ([id, runs]) => ({ id, runs, name: nameOf(screen, id, runs) }))
      .filter(({ id, name }) => !sought || fold(`${name} ${id}`).includes(sought))
      .sort((a, b) => rankOf(a.runs) - rankOf(b.runs) || compare(a.name, b.name));
    if (found.length === 0)
      return emptyState(mdi.mdiRobot, say(sought ? "panel.no_match" : "panel.automations.none"));
    return html`<ul>${repeatById(found, ({ id, runs, name }) => html`<li>${listRow({ ...summaryOf(screen, runs), name, href: automationHref(id) })}</li>`)}</ul>`;
  }

  return {
    heard: verdicts.heard,
    render: () => html`<div class="narrow stack activity">
      ${activityTabs(screen, "activity/automations")}
      <input type="search" aria-label=${say("panel.automations.search")} placeholder=${say("panel.automations.search")}
        .value=${params.get("q") ?? ""} @input=${(event: Event) => keep({ q: typedIn(event) })} />
      ${card("", verdicts.show(list))}${keptNote(screen)}
    </div>`,
  };
}

export function automationPage(screen: Screen, { id }: Address): Page {
  const verdicts = createVerdicts(screen, id);
  const feed = createFeed(screen, { isOfOne: true });

  function render(runs: readonly Verdict[]): TemplateResult {
    const { detail, ...summary } = summaryOf(screen, runs);
    const head = listRow({ ...summary, name: detail });
    // The calls of a script or a scene are in the name of whoever started it.
    const commands = id.startsWith("automation.")
      ? listRow({
          icon: mdi.mdiHistory,
          name: screen.say("panel.automations.commands"),
          href: hrefOf("activity", { requester: id }),
        })
      : nothing;
    return html`${card("", [head, commands])}${feed.render(runs.map(itemOf))}${keptNote(screen)}`;
  }

  return {
    title: () => nameOf(screen, id, verdicts.value),
    heard(event) {
      verdicts.heard(event);
      feed.heard(event);
    },
    render: () => html`<div class="narrow stack activity">${verdicts.show(render)}</div>`,
  };
}
