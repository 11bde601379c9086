/** Runs of automations, each a row with its verdict that opens to show its commands. */
import * as mdi from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { groupBy } from "../../../lib/maps.ts";
import type { Receipt } from "../../../model/receipt.ts";
import { hasDied } from "../../../model/run.ts";
import type { HubEvent } from "../../../model/status.ts";
import { type Verdict, verdictMessage } from "../../../model/verdict.ts";
import { query } from "../../link.ts";
import { isNewer } from "../../order.ts";
import { repeatById } from "../../parts/dom.ts";
import { icon } from "../../parts/icons.ts";
import { receiptRow } from "../../parts/receipt.ts";
import type { Screen } from "../../screen.ts";
import { card, type Fetched, fetched, lines } from "../page.ts";
import { hrefOf } from "../routes.ts";
import { askedAt, type FeedItem } from "./feed.ts";

/** As many as one request may name. */
const COMMANDS_SHOWN = 100;

export const automationHref = (id: string): string =>
  hrefOf(`activity/automations/${encodeURIComponent(id)}`);

export const withNewer = (all: readonly Receipt[], heard: Receipt): Receipt[] =>
  all.map((one) => (one.id === heard.id && isNewer(heard, one) ? heard : one));

/** The verdicts that the hub still has, newest first. */
export function createVerdicts(screen: Screen, entity_id?: string) {
  const verdicts = fetched<Verdict[]>(screen, `GET runs?${query({ entity_id, limit: "1000" })}`);
  function heard({ type, data }: HubEvent): void {
    if (type !== "run" || !verdicts.value || (entity_id ?? data.entity_id) !== data.entity_id) return;
    const others = verdicts.value.filter(({ id }) => id !== data.id);
    verdicts.value = [data, ...others].sort((a, b) => b.started_at.localeCompare(a.started_at));
  }
  return Object.assign(verdicts, { heard });
}

export const lookOfRun = ({ attention, final }: Pick<Verdict, "attention" | "final">) =>
  attention
    ? ({ tone: "bad", icon: mdi.mdiRobotConfused } as const)
    : ({ tone: final ? "good" : "busy", icon: mdi.mdiRobot } as const);

/** The verdict, for a row that has its name already. */
export function outcomeOfRun({ t }: Screen, verdict: Verdict): string {
  return verdict.revision === 0 && !verdict.final
    ? t.say("panel.activity.running")
    : verdictMessage(verdict, t).replace(`${verdict.name}: `, "");
}

interface Options {
  /** A filter has picked among the commands, so those are shown at once, and no others. */
  isNarrowed?(): boolean;
  readonly isOfOne?: boolean;
}

export function createFeed(screen: Screen, { isNarrowed = () => false, isOfOne }: Options) {
  const { house, say } = screen;
  const toggled = new Map<string, boolean>();
  const commands = new Map<string, { revision: number; data: Fetched<Receipt[]> }>();
  // The run's own row says who asked.
  const rows = (receipts: readonly Receipt[]) =>
    html`<ul>${repeatById(receipts, (one) => receiptRow(screen, { ...one, requested_by: "" }, screen.t.time))}</ul>`;

  /** A run can reach beyond the loaded page, so its commands are fetched when it is opened. */
  function commandsOf({ id, revision, failures, receipts }: Verdict): Fetched<Receipt[]> {
    const known = commands.get(id);
    if (known?.revision === revision) return known.data;
    const ids = [...new Set([...failures.map(({ receipt }) => receipt), ...receipts])].slice(
      0,
      COMMANDS_SHOWN,
    );
    const data = fetched<Receipt[]>(screen, `GET receipts?${query({ ids: ids.join() })}`);
    data.value = known?.data.value;
    commands.set(id, { revision, data });
    return data;
  }

  /** What needs a person comes first, and the rest in the order of the run. */
  function whole(verdict: Verdict, loaded: readonly Receipt[]): unknown {
    return commandsOf(verdict).show((found) => {
      const byId = new Map([...found, ...loaded].map((one) => [one.id, one]));
      const own = [...byId.values()]
        .filter(({ part_of = "" }) => !byId.has(part_of))
        .sort((a, b) => Number(b.attention) - Number(a.attention) || askedAt(a).localeCompare(askedAt(b)));
      const more = verdict.total - byId.size;
      return html`${rows(own)}${more > 0 ? html`<p class="detail soft">${say("receipt.members.more", { more })}</p>` : nothing}`;
    });
  }

  function row({ id, at, verdict, receipts }: FeedItem): unknown {
    const [first] = receipts;
    const isPlain = !verdict || (!isOfOne && verdict.total <= 1 && !hasDied(verdict.ending));
    if (first && isPlain && receipts.length === 1) return receiptRow(screen, first, screen.t.time);

    const troubled = receipts.filter(({ attention }) => attention).length;
    const look = lookOfRun(
      verdict ?? { attention: troubled > 0, final: receipts.every(({ final }) => final) },
    );
    const detail = verdict
      ? outcomeOfRun(screen, verdict)
      : say(`panel.activity.${troubled > 0 ? "commands_troubled" : "commands"}`, {
          count: receipts.length,
          troubled,
        });
    const isOpen = toggled.get(id) ?? isNarrowed();
    function toggle(): void {
      toggled.set(id, !isOpen);
      screen.requestUpdate();
    }
    const inside = () => html`<div class="inside">
      ${verdict && !isNarrowed() ? whole(verdict, receipts) : rows(receipts.toReversed())}
      ${verdict && !isOfOne ? html`<a class="button small plain" href=${automationHref(verdict.entity_id)}>${say("panel.activity.its_runs")}</a>` : nothing}
    </div>`;
    return html`<li class="run">
      <button class="row" aria-expanded=${isOpen} @click=${toggle}>
        <span class="badge ${look.tone}">${icon(look.icon)}</span>${lines(verdict?.name ?? screen.t.who(first?.requested_by ?? ""), `${detail.replace(/\.$/, "")} · ${screen.t.time(at)}`)}
        ${icon(isOpen ? mdi.mdiChevronUp : mdi.mdiChevronDown)}
      </button>
      ${isOpen ? inside() : nothing}
    </li>`;
  }

  function dayOf({ at }: FeedItem): string {
    const { t } = screen;
    const day = t.day(at);
    return day === t.day(new Date(house.now()).toISOString()) ? say("panel.activity.today") : day;
  }

  return {
    heard({ type, data: receipt }: HubEvent): void {
      if (type !== "receipt") return;
      for (const { data } of commands.values()) data.value &&= withNewer(data.value, receipt);
    },
    /** A card for each day. */
    render: (items: readonly FeedItem[]): TemplateResult[] =>
      Array.from(groupBy(items, dayOf), ([day, own]) => card(day, html`<ul>${repeatById(own, row)}</ul>`)),
  };
}
