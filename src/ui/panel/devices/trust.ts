import { html, nothing, type TemplateResult } from "lit";
import type { Trust } from "../../../model/device.ts";
import type { DeviceView } from "../../../model/device-view.ts";
import { ORIGINS, sayTrust } from "../../../model/trust.ts";
import type { Screen } from "../../screen.ts";
import { lines, select } from "../page.ts";

/** Home Assistant works these out from a lamp's `hs_color`, or that from them. */
const SAME_COLOR = ["xy_color", "rgb_color", "rgbw_color", "rgbww_color"];

/** How each of a device's states comes about, and why the hub thinks so. An owner can say otherwise. */
export function trustSection(screen: Screen, { id, trust }: DeviceView): TemplateResult | typeof nothing {
  if (!trust) return nothing;
  const { t, house } = screen;
  const entries = Object.entries(trust).filter(([key]) => !SAME_COLOR.includes(key));

  function row([key, one]: [string, Trust]): TemplateResult {
    const what =
      key === "state" || key === "in_between" ? t.say(`trust.key.${key}`) : t.word("attribute", key);
    const title = `${what.charAt(0).toUpperCase()}${what.slice(1)}: ${t.say(`trust.origin.${one.origin}`)}`;
    return html`<li class="row loose">${lines(title, sayTrust(t, one))}</li>`;
  }

  async function declare(origin: string): Promise<void> {
    const path = `devices/${encodeURIComponent(id)}/trust`;
    await screen.act(origin ? house.call(`PUT ${path}`, { origin }) : house.call(`DELETE ${path}`));
    await screen.why.reload();
  }

  const declared = entries.find(([, { source }]) => source === "owner")?.[1].origin ?? "";
  const choices = ["", ...ORIGINS].map(
    (origin) => [origin, t.say(`trust.choice.${origin || "none"}`)] as const,
  );
  return html`<h3>${t.say("trust.title")}</h3>
    <ul>${entries.map(row)}</ul>
    ${screen.isOwner ? html`<div class="row loose">${select(t.say("trust.declare"), declared, choices, declare)}</div>` : nothing}`;
}
