import { html, nothing, type TemplateResult } from "lit";
import type { Gap } from "../../../features/monitoring/index.ts";
import { groupBy } from "../../../lib/maps.ts";
import type { Receipt } from "../../../model/receipt.ts";
import { isNewer } from "../../house.ts";
import { query } from "../../link.ts";
import { comesAfter } from "../../order.ts";
import { ICONS } from "../../parts/icons.ts";
import { empty, notice } from "../../parts/notices.ts";
import { receiptList } from "../../parts/receipt.ts";
import type { Screen } from "../../screen.ts";
import { createDeviceField } from "../devices/device-field.ts";
import { card, fetched, type Page, select, typedIn } from "../page.ts";
import type { Address } from "../routes.ts";
import { createTransferForm } from "./transfer.ts";

const PAGE = 50;
const GAPS_SHOWN = 5;
const STATES = [
  "verified",
  "failed",
  "uncertain",
  "held",
  "waiting",
  "refused",
  "superseded",
  "expired",
  "cancelled",
];

export function historyPage(screen: Screen, { params }: Address): Page {
  const { house, say } = screen;
  const filter = { state: params.get("state") ?? "", requester: "", day: "", imported: false };
  /** The last receipt of each page before this one. */
  let trail: string[] = [];
  const requesters = new Map<string, string>();
  const field = createDeviceField(screen, { picked: () => turnTo([]), typed: params.get("device") ?? "" });

  const transfer = createTransferForm(screen);

  function picked() {
    const device = field.device()?.id;
    return {
      device,
      members: device ? undefined : "false",
      state: filter.state || undefined,
      requester: filter.requester || undefined,
      imported: filter.imported ? "true" : undefined,
      until:
        filter.day && !filter.imported ? new Date(`${filter.day}T23:59:59.999`).toISOString() : undefined,
    };
  }

  const page = fetched(screen, async () => {
    const asked = query({ ...picked(), before: trail.at(-1), limit: String(PAGE + 1) });
    const receipts = await house.call<Receipt[]>(`GET receipts?${asked}`);
    for (const { requester_id, requested_by } of receipts) requesters.set(requester_id, requested_by);
    return receipts;
  });

  const gaps = fetched<Gap[]>(screen, "GET gaps");

  function turnTo(pages: string[], changes: Partial<typeof filter> = {}): void {
    trail = pages;
    Object.assign(filter, changes);
    void page.reload().then(() => scrollTo(0, 0));
  }

  function fits({ device, part_of, state, requester_id }: Receipt): boolean {
    const wanted = field.device()?.id;
    return (
      (wanted ? device === wanted : !part_of) &&
      [state, ""].includes(filter.state) &&
      [requester_id, ""].includes(filter.requester)
    );
  }

  /** The times within this page, or since its newest receipt, in which calls went unseen. */
  function unwatched(all: readonly Gap[]): TemplateResult[] {
    const { moment } = screen.t;
    const [newest, oldest] = [page.value?.[0], page.value?.[PAGE]].map((receipt) => receipt?.history[0]?.at);
    const isFirstPage = trail.length === 0 && !filter.day;
    return all
      .filter(({ from, to }) => (!to || to >= (oldest ?? "")) && (isFirstPage || from <= (newest ?? "")))
      .slice(-GAPS_SHOWN)
      .reverse()
      .map(({ from, to, why }) => {
        const span = say(`panel.history.${to ? "gap" : "gap_open"}`, {
          from: moment(from),
          to: to ? moment(to) : "",
        });
        return notice("quiet", ICONS.away, `${span} ${say(`panel.history.gap_why.${why}`)}`);
      });
  }

  function days(receipts: readonly Receipt[]): TemplateResult[] {
    const { t } = screen;
    const dayOf = ({ history }: Receipt) => t.day(history[0]?.at ?? "");
    return Array.from(groupBy(receipts, dayOf), ([day, own]) => card(day, receiptList(screen, own, t.time)));
  }

  return {
    heard({ type, data }) {
      if (type === "status") void gaps.reload();
      if (type !== "receipt" || !page.value || filter.imported) return;
      const known = page.value.find(({ id }) => id === data.id);
      const isNewest = !page.value[0] || comesAfter(data, page.value[0]);
      if (known) page.value = page.value.map((one) => (one === known && isNewer(data, one) ? data : one));
      else if (isNewest && trail.length === 0 && !filter.day && fits(data))
        page.value = [data, ...page.value].slice(0, PAGE + 1);
    },
    render() {
      const last = page.value?.[PAGE] && page.value[PAGE - 1]?.id;
      const isFiltered = field.device() || Object.values(filter).some(Boolean);
      const states = STATES.map((state) => [state, say(`ui.outcome.${state}`)] as const);
      return html`<div class="narrow stack">
        <div class="fields" role="search">
          ${field.render()}
          ${select(say("panel.history.outcome"), filter.state, [["", say("panel.history.any_outcome")], ...states], (state) => turnTo([], { state }))}
          ${select(say("panel.history.requester"), filter.requester, [["", say("panel.history.anyone")], ...requesters], (requester) => turnTo([], { requester }))}
          <label class="soft">${say("panel.history.until")}<input type="date" max="9999-12-31" ?disabled=${filter.imported} @change=${(event: Event) => turnTo([], { day: typedIn(event) })} /></label>
          ${screen.mayApprove ? html`<label class="soft"><input type="checkbox" @change=${() => turnTo([], { imported: !filter.imported })} />${say("panel.history.imported")}</label>` : nothing}
        </div>
        ${filter.imported ? html`<div class="gaps">${notice("quiet", ICONS.untrusted, say("panel.history.imported_note"))}</div>` : nothing}
        ${gaps.value?.length && !filter.imported ? html`<div class="gaps">${gaps.show(unwatched)}</div>` : nothing}
        ${page.show((receipts) => (receipts.length > 0 ? days(receipts.slice(0, PAGE)) : card("", empty(ICONS.calm, say(isFiltered ? "panel.no_match" : screen.noCommands)))))}
        <div class="fields">
          ${trail.length > 0 ? html`<button class="button small" @click=${() => turnTo(trail.slice(0, -1))}>${say("panel.history.newer")}</button>` : nothing}
          ${last ? html`<button class="button small" @click=${() => turnTo([...trail, last])}>${say("panel.history.older")}</button>` : nothing}
        </div>
        ${transfer(picked(), page.reload)}
      </div>`;
    },
  };
}
