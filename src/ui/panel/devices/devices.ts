/** All devices, with a search and filters that the address keeps. */
import { mdiDevices, mdiMagnify } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { own } from "../../../lib/json.ts";
import type { DeviceView } from "../../../model/device-view.ts";
import { riskChip } from "../../parts/approval.ts";
import { deviceRow } from "../../parts/device.ts";
import { repeatById } from "../../parts/dom.ts";
import { isOffline } from "../../parts/look.ts";
import { createShowMore } from "../../parts/more.ts";
import type { Screen } from "../../screen.ts";
import { takesCommands } from "../device-picker.ts";
import { card, type Page, select, typedIn } from "../page.ts";
import { type Address, deviceHref, hrefOf } from "../routes.ts";
import { emptyState, tabs } from "../rows.ts";
import { createMarks, successChart } from "./charts.ts";
import { confirmedBy } from "./evidence.ts";
import { bestFirst, byName, search } from "./search.ts";
import { riskOf } from "./settings.ts";

const FIRST = 40;

const FILTERS: Readonly<Record<string, (device: DeviceView, troubled: ReadonlySet<unknown>) => boolean>> = {
  commanded: takesCommands,
  troubled: ({ id }, troubled) => troubled.has(id),
  offline: isOffline,
  guarded: (device) => (riskOf(device) ?? "routine") !== "routine",
  blind: (device) => takesCommands(device) && device.grade === null,
  all: () => true,
};

export function deviceTabs({ house, say, mayApprove }: Screen, current: string): unknown {
  const count = house.approvals.filter(({ kind }) => kind === "confirmation").length;
  const views = [
    [hrefOf("devices"), say("panel.devices.yours")],
    [hrefOf("devices/found"), say("panel.network.tab", { count })],
  ] as const;
  return mayApprove ? tabs(say("panel.place.devices"), hrefOf(current), views) : nothing;
}

export function devicesPage(screen: Screen, { params, keep }: Address): Page {
  const { house, say } = screen;
  const marks = createMarks(screen);
  let some = createShowMore(screen, FIRST);
  // Risks and evidence change without an event.
  void screen.act(house.refreshDevices());

  function change(filters: Record<string, string>): void {
    some = createShowMore(screen, FIRST);
    keep(filters);
  }

  /** There is room for these on a desktop. */
  function record(device: DeviceView): TemplateResult {
    const risk = device.unknown ? "unknown" : riskOf(device);
    return html`<span class="record detail soft">
      <span class="detail">${device.area}</span>
      <span class="detail">${risk ? confirmedBy(screen, device) : nothing}</span>
      ${successChart(screen.t, marks.of(device))}
      <span>${risk && risk !== "routine" ? riskChip(screen, device.around.includes("assist") ? "exposed" : risk) : nothing}</span>
    </span>`;
  }

  function table(shown: readonly DeviceView[]): TemplateResult {
    void marks.load(shown);
    const row = (device: DeviceView) =>
      html`<li>${deviceRow(screen, device, { href: deviceHref(device.id), more: record(device) })}</li>`;
    const heads = ["area", "confirms", "success"].map(
      (key) => html`<span>${say(`panel.devices.${key}`)}</span>`,
    );
    return html`<div class="heads detail soft" aria-hidden="true"><span class="record">${heads}</span></div>
      <ul class="table">${repeatById(shown, row)}</ul>`;
  }

  function nothingFound(): TemplateResult {
    const connections = { label: say("panel.home.connections"), href: hrefOf("settings/connections") };
    if (house.devices.size === 0)
      return screen.mayApprove
        ? emptyState(mdiDevices, say("panel.home.connect"), connections)
        : emptyState(mdiDevices, say("panel.devices.none"));
    const all = { label: say("panel.devices.show_all"), href: hrefOf("devices", { show: "all" }) };
    return emptyState(mdiMagnify, say("panel.no_match"), all);
  }

  return {
    heard: marks.heard,
    render() {
      const [typed, area] = [params.get("q") ?? "", params.get("area") ?? ""];
      const all = byName(screen);
      // Whoever types a sensor's name wants to find it.
      const usual = typed || !all.some(takesCommands) ? "all" : "commanded";
      const show = own(FILTERS, params.get("show") ?? "") ? (params.get("show") ?? "") : usual;
      const troubled = new Set(house.troubles().map(({ device }) => device));
      const fits = (device: DeviceView) =>
        (!area || device.area === area) && FILTERS[show]?.(device, troubled);
      const found = bestFirst(search(all.filter(fits), typed), typed);
      const areas = [...new Set([area, ...all.map((device) => device.area ?? "")])].filter(Boolean);
      const places = areas.sort((a, b) => a.localeCompare(b)).map((name) => [name, name] as const);
      const filters = Object.keys(FILTERS).map((key) => [key, say(`panel.devices.filter.${key}`)] as const);
      const label = say("panel.devices.search");
      return html`${deviceTabs(screen, "devices")}
        <div class="fields filters" role="search">
          <input type="search" aria-label=${label} placeholder=${label} value=${typed} @input=${(event: Event) => change({ q: typedIn(event) })} />
          ${select(say("panel.devices.show"), show, filters, (show) => change({ show }))}
          ${places.length > 0 ? select(say("panel.devices.area"), area, [["", say("panel.devices.any_area")], ...places], (area) => change({ area })) : nothing}
          <span class="unseen" role="status">${say("panel.devices.count", { count: found.length })}</span>
        </div>
        ${card("", found.length > 0 ? some(found, table) : nothingFound())}`;
    },
  };
}
