/** What is amiss with one device, each thing with its remedy. */
import * as mdi from "@mdi/js";
import type { TemplateResult } from "lit";
import type { DeviceView } from "../../../model/device-view.ts";
import { type FullReport, sectionsOf } from "../../../model/findings.ts";
import { ICONS, OUTCOME_ICONS } from "../../parts/icons.ts";
import { isOffline } from "../../parts/look.ts";
import { titleOf } from "../../parts/receipt.ts";
import { outcomeFor, tap } from "../../parts/tap.ts";
import type { Screen } from "../../screen.ts";
import { deviceHref, hrefOf } from "../routes.ts";
import { finding, type Item, type Remedy } from "../rows.ts";
import { isEntity } from "./settings.ts";
import type { Setup } from "./setup.ts";

type Found = TemplateResult | false | undefined;

/** The last command, if it has not ended well, or has not ended. */
function lastCommand(screen: Screen, device: DeviceView): Found {
  const { house, say, t } = screen;
  const { receipt, message, tone, state } = outcomeFor(screen, device) ?? {};
  if (!state || (receipt && !receipt.final && !receipt.attention && state !== "waiting")) return false;
  const item = {
    name: receipt ? titleOf(t, receipt) : device.name,
    detail: message,
    icon: OUTCOME_ICONS[state],
    tone,
  };
  if (!receipt) return finding(item);
  const { command, params } = receipt.resolved ?? receipt;
  // A command that still waits may stand beside the incident of an earlier one.
  const incident = house.incidents.find(({ devices }) =>
    devices.every((one) => one.device === device.id && (receipt.final || one.receipt === receipt.id)),
  );
  // A code or a document is not kept, so it cannot be sent again from here.
  const isRepeatable =
    state === "failed" && !isOffline(device) && !device.reading?.value.code_format && command !== "print";
  const details = state === "uncertain" && screen.mayApprove ? "settle" : "details";
  return finding(
    item,
    { label: say(`panel.one.last.${details}`), run: () => screen.why.showReceipt(receipt.id) },
    incident && {
      label: say("panel.one.last.dismiss"),
      run: () => screen.act(house.call(`POST incidents/${encodeURIComponent(incident.id)}/dismiss`)),
    },
    isRepeatable && {
      label: say("panel.one.last.again"),
      style: "primary",
      run: () => tap(screen, device.id, command, { params }),
    },
  );
}

export function findingsOf(
  screen: Screen,
  device: DeviceView,
  setup?: Setup,
  report?: FullReport,
): TemplateResult[] {
  const { t } = screen;
  const settings = setup?.data.value;
  const say = (key: string) => t.say(`panel.one.finding.${key}`);
  const item = (key: string, icon = ICONS.alert): Item => ({
    name: say(key),
    detail: say(`${key}_help`),
    icon,
    tone: "doubt",
  });
  const remedy = (key: string, run: (setup: Setup) => unknown): Remedy | undefined =>
    setup && settings && { label: say(`do.${key}`), run: () => run(setup) };
  const mute = (mode: string) => !settings?.mute && remedy(mode, ({ set }) => set("hush", { mode }));
  const important = (is: boolean) =>
    remedy(is ? "important" : "unimportant", ({ set }) => set("important", { important: is }));
  const mayRetry =
    isEntity(device) && !settings?.autoRetry.enabled && !settings?.autoRetry.excepted_with_others;

  const retry = mayRetry && remedy("auto_retry", ({ set }) => set("auto-retry", { enabled: true }));

  /** By the sections of the health report that are about a single device. */
  const remedies: Record<string, (Remedy | false | undefined)[]> = {
    unreliable: [retry],
    unpowered: [mute("unpowered")],
    silent: [mute("muted")],
    voice: [screen.isOwner && { label: say("do.review"), href: hrefOf("settings/approval") }],
  };
  const sections = report ? sectionsOf(report, t, t.moment) : [];
  const sensors = sections.find(({ key }) => key === "sensors")?.findings ?? [];
  const reported = sections.flatMap(({ key, title, findings }) =>
    findings
      .filter((one) => one.device === device.id && key in remedies)
      // A few misses may be chance, and then there is nothing to do.
      .filter((one) => key !== "unreliable" || one.key)
      .map(({ text }) =>
        finding({ name: title, detail: text, icon: ICONS.alert, tone: "doubt" }, ...(remedies[key] ?? [])),
      ),
  );
  // Only a person can change a battery or move a router, and the sensor then shows whether that has helped.
  const weak = (report?.sensors ?? []).flatMap(({ device: id, kind, sensor }, index) =>
    id === device.id
      ? finding(
          {
            name: t.say("health.sensors.title"),
            detail: sensors[index]?.text,
            icon: ICONS.alert,
            tone: "doubt",
          },
          { label: say("do.sensor"), href: deviceHref(sensor) },
          kind === "signal" && retry,
        )
      : [],
  );

  const found: Found[] = [
    lastCommand(screen, device),
    !device.confirmed &&
      finding(
        item("new", ICONS.confirmation),
        screen.mayApprove && { label: say("do.review"), href: hrefOf("devices/found") },
      ),
    isOffline(device) && !settings?.mute && finding(item("offline", ICONS.away), mute("unpowered")),
    ...weak,
    ...reported,
    !!settings?.seemsImportant &&
      finding(
        {
          name: say("important"),
          detail: t.say(`panel.important.reason.${settings.seemsImportant}`),
          icon: mdi.mdiStarOutline,
          tone: "busy",
        },
        important(false),
        important(true),
      ),
    device.unknown &&
      settings &&
      finding(
        item("unknown", ICONS.why),
        remedy("routine", ({ classify }) => classify("routine")),
        remedy("guarded", ({ classify }) => classify("guarded")),
      ),
  ];
  return found.filter((one) => !!one);
}
