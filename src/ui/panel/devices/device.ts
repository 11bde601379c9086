/** One device: how it is and why, what is amiss, its commands, how they are confirmed, and its settings. */
import { mdiHelpCircleOutline, mdiHistory, mdiTextureBox } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import type { DeviceWhy } from "../../../features/causes/index.ts";
import { asSentences } from "../../../lib/spoken.ts";
import { sayCause } from "../../../model/cause.ts";
import type { DeviceView } from "../../../model/device-view.ts";
import type { FullReport } from "../../../model/findings.ts";
import type { Receipt } from "../../../model/receipt.ts";
import { query } from "../../link.ts";
import { dimmerOf } from "../../parts/controls.ts";
import { deviceRow } from "../../parts/device.ts";
import { repeatById } from "../../parts/dom.ts";
import { goalList } from "../../parts/goal.ts";
import { empty } from "../../parts/notices.ts";
import { receiptRow } from "../../parts/receipt.ts";
import { pathOf } from "../../parts/tap.ts";
import type { Screen } from "../../screen.ts";
import { card, fetched, type Page, throttled } from "../page.ts";
import { type Address, hrefOf } from "../routes.ts";
import { emptyState, listRow } from "../rows.ts";
import { createMarks, successChart, timeChart } from "./charts.ts";
import { evidenceOf } from "./evidence.ts";
import { findingsOf } from "./findings.ts";
import { settingsList } from "./settings.ts";
import { createSetup } from "./setup.ts";

const COMMANDS_SHOWN = 8;
/** A command takes several steps within a moment. */
const RELOAD_MS = 250;

function knownDevicePage(screen: Screen, id: string) {
  const { house, say } = screen;
  const setup = screen.isOwner ? createSetup(screen, id) : undefined;
  const report = screen.mayApprove ? fetched<FullReport>(screen, "GET report") : undefined;
  const why = fetched<DeviceWhy>(screen, `GET ${pathOf(id, "why")}`);
  const commands = fetched<Receipt[]>(
    screen,
    `GET receipts?${query({ device: id, limit: `${COMMANDS_SHOWN}` })}`,
  );
  const marks = createMarks(screen);
  const reloadCommands = throttled(RELOAD_MS, commands.reload);
  let explained = house.devices.get(id)?.reading?.value.state;

  function cause({ reading, commands }: DeviceView): unknown {
    // A sensor's value changes all the time, and no command brings it about.
    if (commands.length === 0) return nothing;
    if (reading?.value.state !== explained) void why.reload();
    explained = reading?.value.state;
    const { because } = why.value ?? {};
    const wording = { ...screen.t, ago: (at: string) => screen.ago(at) };
    const detail =
      because && because.kind !== "withheld" && asSentences(screen.t.locale, ...sayCause(because, wording));
    return listRow({
      name: say("panel.one.why"),
      detail,
      icon: mdiHelpCircleOutline,
      click: () => screen.why.showDevice(id),
    });
  }

  function timeline(device: DeviceView, receipts: readonly Receipt[]): TemplateResult {
    const { t } = screen;
    if (receipts.length === 0) return empty(mdiHistory, say(screen.noCommands));
    void marks.load([device]);
    const own = marks.of(device);
    return html`${device.grade ? html`<div class="controls charts">${successChart(t, own, true)}${timeChart(t, own)}</div>` : nothing}
      <div class="timeline"><ul>${repeatById(receipts, (one) => receiptRow(screen, one, t.moment))}</ul></div>
      <div class="controls"><a class="button plain" href=${hrefOf("activity", { device: id })}>${say("panel.one.all_commands")}</a></div>`;
  }

  const heard: Page["heard"] = (event) => {
    marks.heard(event);
    if (event.type !== "receipt" || event.data.device !== id) return;
    reloadCommands();
    if (event.data.final) void why.reload();
  };

  function render(device: DeviceView): TemplateResult {
    const findings = findingsOf(screen, device, setup, report?.value);
    const goals = house.goals.filter(({ devices }) => devices.includes(id));
    const isCommanded = device.commands.length > 0;
    const where = [device.area, device.floor].filter(Boolean).join(" · ");
    const place = { name: where || say("panel.one.no_area"), detail: id, icon: mdiTextureBox };
    // The controls come first, since all below them comes and goes.
    return html`<div class="columns one">
      <div class="stack">
        ${card("", html`${deviceRow(screen, device)}${dimmerOf(screen, device)}${cause(device)}${listRow(place)}`)}
        ${findings.length > 0 ? card(say("panel.one.findings"), html`<ul>${findings.map((one) => html`<li>${one}</li>`)}</ul>`) : nothing}
        ${goals.length > 0 ? card(say("panel.one.goals"), goalList(screen, goals)) : nothing}
        ${
          isCommanded
            ? card(
                say("panel.one.commands"),
                commands.show((receipts) => timeline(device, receipts)),
              )
            : nothing
        }
      </div>
      <div class="stack">
        ${
          setup
            ? card(
                say("panel.one.settings"),
                setup.data.show((settings) => settingsList(screen, device, setup, settings)),
              )
            : nothing
        }
        ${isCommanded ? card(say("panel.one.evidence"), evidenceOf(screen, device, setup)) : nothing}
      </div>
    </div>`;
  }

  return { heard, render };
}

export function devicePage(screen: Screen, { id }: Address): Page {
  const { house, say } = screen;
  let page: ReturnType<typeof knownDevicePage> | undefined;
  return {
    title: () => house.devices.get(id)?.name,
    heard: (event) => page?.heard(event),
    render() {
      const device = house.devices.get(id);
      const all = { label: say("panel.one.all_devices"), href: hrefOf("devices") };
      if (!device) return card("", emptyState(mdiHelpCircleOutline, say("panel.one.missing", { id }), all));
      page ??= knownDevicePage(screen, id);
      return page.render(device);
    },
  };
}
