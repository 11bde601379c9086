import { html, nothing, type TemplateResult } from "lit";
import type { CommandSample } from "../../../features/history/index.ts";
import type { DeviceView } from "../../../model/device-view.ts";
import { query } from "../../link.ts";
import { riskChip } from "../../parts/approval.ts";
import { deviceRow } from "../../parts/device.ts";
import { repeatById } from "../../parts/dom.ts";
import { ICONS } from "../../parts/icons.ts";
import { empty } from "../../parts/notices.ts";
import { gradeMark } from "../../parts/receipt.ts";
import type { Screen } from "../../screen.ts";
import { card, linksTo, type Page, select, typedIn } from "../page.ts";
import { successChart, timeChart } from "./charts.ts";
import { search } from "./search.ts";

const PAGE = 40;

const riskOf = ({ risks, unknown }: DeviceView) =>
  unknown
    ? "unknown"
    : ["external", "guarded", "routine"].find((risk) => Object.values<string>(risks).includes(risk));

const FILTERS: Readonly<Record<string, (device: DeviceView) => boolean>> = {
  commanded: ({ commands }) => commands.length > 0,
  guarded: (device) => (riskOf(device) ?? "routine") !== "routine",
  blind: ({ commands, grade }) => commands.length > 0 && grade === null,
  offline: ({ reading }) => reading?.value.state === "unavailable",
  all: () => true,
};

export function devicesPage(screen: Screen): Page {
  const { house, say } = screen;
  const view = { typed: "", filter: "commanded", page: 0 };
  const marks = new Map<string, readonly CommandSample[]>();
  /** Those whose marks have been asked for since their last command. */
  const asked = new Set<string>();
  const { compare } = new Intl.Collator(screen.t.locale, { numeric: true });
  let order: { of: unknown; ids: string[] } | undefined;
  void screen.act(house.refreshDevices());

  function change(changes: Partial<typeof view>): void {
    Object.assign(view, { page: 0 }, changes);
    screen.requestUpdate();
  }

  /** Sorted once for each list that is fetched, not at each reading. */
  function sorted(): DeviceView[] {
    if (order?.of !== house.devices) {
      order = {
        of: house.devices,
        ids: [...house.devices.values()].sort((a, b) => compare(a.name, b.name)).map(({ id }) => id),
      };
    }
    return order.ids.flatMap((id) => house.devices.get(id) ?? []);
  }

  async function loadMarks(shown: readonly DeviceView[]): Promise<void> {
    const ids = shown.filter(({ id, commands }) => commands.length > 0 && !asked.has(id)).map(({ id }) => id);
    if (ids.length === 0) return;
    for (const id of ids) asked.add(id);
    const found = await house
      .call<{ device: string; marks: CommandSample[] }[]>(`GET marks?${query({ devices: ids.join() })}`)
      .catch(() => []);
    for (const one of found) marks.set(one.device, one.marks);
    screen.requestUpdate();
  }

  function record(device: DeviceView): TemplateResult {
    const { t } = screen;
    const own = (device.grade && marks.get(device.id)) || [];
    const risk = riskOf(device);
    if (!risk) return html`<span class="record"></span>`;
    return html`<span class="record">
      ${device.grade ? gradeMark(t, device.grade) : html`<span class="grade" title=${t.say("panel.devices.blind_help")}>${t.say("panel.devices.blind")}</span>`}
      <span>${riskChip(screen, risk !== "routine" && device.around.includes("assist") ? "exposed" : risk)}</span>${successChart(t, own)}${timeChart(t, own)}
    </span>`;
  }

  function pager(total: number): TemplateResult | typeof nothing {
    const { number } = screen.t;
    const [from, to] = [view.page * PAGE, Math.min(total, (view.page + 1) * PAGE)];
    const button = (key: string, page: number, possible: boolean) =>
      html`<button class="button small" aria-disabled=${!possible} @click=${() => possible && change({ page })}>${say(`panel.${key}`)}</button>`;
    if (total <= PAGE) return nothing;
    return html`<div class="fields">${button("previous", view.page - 1, from > 0)}${button("next", view.page + 1, to < total)}
      <span class="soft" role="status">${say("panel.devices.range", { from: number(from + 1), to: number(to), total: number(total) })}</span></div>`;
  }

  return {
    heard: ({ type, data }) => type === "receipt" && data.final && asked.delete(data.device ?? ""),
    render() {
      const found = search(sorted(), view.typed).filter(FILTERS[view.filter] ?? Boolean);
      const shown = found.slice(view.page * PAGE, (view.page + 1) * PAGE);
      void loadMarks(shown);
      const heads = ["confirms", "risk", "success", "time"].map(
        (key) => html`<span>${say(`panel.devices.${key}`)}</span>`,
      );
      const table = html`<div class="heads detail soft" aria-hidden="true"><span class="record">${heads}</span></div>
        <ul class="table">${repeatById(shown, (device) => html`<li>${deviceRow(screen, device, { more: record(device) })}</li>`)}</ul>`;
      const filters = Object.keys(FILTERS).map((key) => [key, say(`panel.devices.filter.${key}`)] as const);
      return html`<div class="fields" role="search">
          <input type="search" aria-label=${say("panel.devices.search")} placeholder=${say("panel.devices.search")} @input=${(event: Event) => change({ typed: typedIn(event) })} />
          ${select(say("panel.devices.show"), view.filter, filters, (filter) => change({ filter }))}
          ${screen.mayApprove ? linksTo(screen, { network: "devices/found", tools: "settings/drivers", tasks: "settings/tasks" }) : nothing}
        </div>
        ${card("", shown.length > 0 ? table : empty(ICONS.why, say(house.devices.size > 0 ? "panel.no_match" : "panel.devices.none")))}
        ${pager(found.length)}`;
    },
  };
}
