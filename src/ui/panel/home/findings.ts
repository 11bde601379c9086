/** The health report's findings, each with its remedy as a button. */
import * as mdi from "@mdi/js";
import { html, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { type FullReport, type Section, sectionsOf } from "../../../model/findings.ts";
import { pathOf } from "../../parts/tap.ts";
import type { Screen } from "../../screen.ts";
import { automationHref } from "../activity/runs.ts";
import { createHomeAssistantLinks } from "../home-assistant.ts";
import { fetched } from "../page.ts";
import { deviceHref, hrefOf } from "../routes.ts";
import { finding, listRow, type Remedy } from "../rows.ts";

export type Finding = Section["findings"][number] & { readonly section: Section["key"] };

const PICTURES: Readonly<Record<Section["key"], string>> = {
  voice: mdi.mdiMicrophoneOutline,
  incidents: mdi.mdiAlertOctagon,
  sensors: mdi.mdiBatteryAlertVariantOutline,
  together: mdi.mdiAccessPointNetwork,
  conflicts: mdi.mdiSwapHorizontal,
  unreliable: mdi.mdiProgressAlert,
  automations: mdi.mdiRobotConfused,
  unpowered: mdi.mdiLightSwitchOff,
  echoing: mdi.mdiEyeOffOutline,
  silent: mdi.mdiSleep,
};

export function createFindings(screen: Screen) {
  const { say, isOwner } = screen;
  const report = fetched<FullReport>(screen, "GET report");
  const inHomeAssistant = createHomeAssistantLinks(screen);
  /** A finding stays in the report for days after its remedy, so the row says that it was applied. */
  const applied = new Set<string>();

  const link = (key: string, href?: string): Remedy | undefined =>
    href ? { label: say(`panel.report.do.${key}`), href } : undefined;

  function remedyOf({ section, device }: Finding): Remedy {
    const set = (key: string, part: string, body: object): Remedy | false =>
      isOwner && {
        label: say(`panel.report.do.${key}`),
        async run() {
          if (await report.change(`PUT ${pathOf(device, part)}`, body)) applied.add(section + device);
          screen.requestUpdate();
        },
      };
    const open = { label: say("panel.report.do.device"), href: deviceHref(device) };
    const edit = link("edit", inHomeAssistant(`config/automation/show/${encodeURIComponent(device)}`));
    const runs = link("runs", automationHref(device));
    const unpowered = set("unpowered", "hush", { mode: "unpowered" });
    const { advice, mostly } =
      report.value?.automations.find(({ automation }) => automation === device) ?? {};
    const why = report.value?.unreliable.find((one) => one.device === device)?.advice;
    const byAdvice = {
      missing: edit,
      stopped: edit,
      device: mostly && link("device", deviceHref(mostly.device)),
      spread: isOwner && link("auto_retry", hrefOf("settings/auto-retry")),
      none: runs,
    };
    const best = {
      voice: link("expose", inHomeAssistant("config/voice-assistants/expose")),
      incidents: open,
      sensors: open,
      together: open,
      conflicts: edit ?? runs,
      unreliable:
        why === "auto_retry"
          ? set("auto_retry", "auto-retry", { enabled: true })
          : why === "offline" && unpowered,
      automations: (advice && byAdvice[advice]) || runs,
      unpowered,
      echoing: isOwner && link("witness", deviceHref(device)),
      silent: set("mute", "hush", { mode: "muted" }),
    };
    return best[section] || open;
  }

  function row(one: Finding): TemplateResult {
    const { section, device, name, text } = one;
    const item = { name, detail: text, icon: PICTURES[section], tone: "doubt" } as const;
    const remedy = remedyOf(one);
    // It may be chance, or is told by another finding, so it has no remedy of its own.
    if (!one.key && (section === "unreliable" || section === "automations") && "href" in remedy)
      return listRow({ ...item, tone: "quiet", href: remedy.href });
    if (!applied.has(section + device)) return finding(item, remedy);
    const done = { ...item, icon: mdi.mdiCheck, tone: "good" } as const;
    return finding(done, link("applied", deviceHref(device)));
  }

  return {
    report,
    sections: (given: FullReport) =>
      sectionsOf(given, screen.t, screen.t.moment).map((section) => ({
        ...section,
        findings: section.findings.map((one): Finding => ({ ...one, section: section.key })),
      })),
    list: (findings: readonly Finding[]) =>
      html`<ul class="ruled">${repeat(
        findings,
        ({ section, device, text }) => section + device + text,
        (one) => html`<li>${row(one)}</li>`,
      )}</ul>`,
  };
}
