/** The first run's last step: what the hub has found out about this very house. */
import * as mdi from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import type { DeviceView } from "../../../model/device-view.ts";
import type { ReviewedDevice } from "../../../model/review.ts";
import { STATELESS } from "../../parts/look.ts";
import { createShowMore } from "../../parts/more.ts";
import { empty } from "../../parts/notices.ts";
import { pathOf } from "../../parts/tap.ts";
import type { Screen } from "../../screen.ts";
import { takesCommands } from "../device-picker.ts";
import { card, fetched } from "../page.ts";
import { deviceHref } from "../routes.ts";
import { listRow, switchRow } from "../rows.ts";
import { createAutoRetry } from "../settings/auto-retry.ts";

const SHOWN = { blind: 3, important: 6 };
/** What only starts something has no state to confirm. */
const NO_DEVICES = [...STATELESS, "script", "automation"];

type Candidate = ReviewedDevice & { readonly important?: boolean; readonly reason?: string };

export function createThisHouse(screen: Screen) {
  const { house, say } = screen;
  const autoRetry = createAutoRetry(screen);
  const [someBlind, someImportant] = [
    createShowMore(screen, SHOWN.blind),
    createShowMore(screen, SHOWN.important),
  ];
  /** In the order in which they first came, so that a suggestion which is taken up keeps its place. */
  const candidates = new Map<string, Candidate>();
  const importance = fetched(screen, async () => {
    const { devices, suggestions } =
      await house.call<Record<"devices" | "suggestions", Candidate[]>>("GET important");
    for (const one of [...suggestions, ...devices])
      candidates.set(one.device, { ...candidates.get(one.device), ...one });
    return [...candidates.values()];
  });

  function confirmable(): TemplateResult {
    const all = [...house.devices.values()].filter(
      (one) => takesCommands(one) && !NO_DEVICES.includes(one.kind),
    );
    const blind = all.filter(({ grade }) => grade === null);
    const [count, total] = [all.length - blind.length, all.length];
    if (total === 0) return card("", empty(mdi.mdiDevices, say("panel.home.connect")));
    const row = ({ id, name, area }: DeviceView) => listRow({ name, detail: area, href: deviceHref(id) });
    const others = html`<p class="help soft">${say("panel.setup.blind", { count: blind.length })}</p>${someBlind(blind, (shown) => shown.map(row))}`;
    return card(
      say("panel.setup.confirmable", { count, total }),
      html`<div class="share" style="--share: ${count / total}"></div>
        ${blind.length > 0 ? others : nothing}`,
    );
  }

  const importantRow = ({ device, name, area, reason, important = false }: Candidate) =>
    switchRow(
      { name, detail: reason ? say(`panel.important.reason.${reason}`) : area, asCheckbox: true },
      important,
      (isOn) => importance.change(`PUT ${pathOf(device, "important")}`, { important: isOn }),
    );

  const important = (all: readonly Candidate[]) =>
    all.length > 0
      ? someImportant(all, (shown) => shown.map(importantRow))
      : empty(mdi.mdiStarOutline, say("panel.setup.none_important"));

  return () => html`${confirmable()}
    ${card(say("panel.setup.important"), importance.show(important), say("panel.setup.important_help"))}
    ${card("", autoRetry.main())}`;
}
