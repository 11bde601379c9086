/** For the "why" dialog: a device's cause in the reader's language, and why it did not get to the other state. */
import { html, nothing, type TemplateResult } from "lit";
import { own } from "../../../lib/json.ts";
import { asSentences } from "../../../lib/spoken.ts";
import { type CauseWording, sayCause, sayWhyNot, type WhyNot } from "../../../model/cause.ts";
import type { DeviceView } from "../../../model/device-view.ts";
import { ICONS } from "../../parts/icons.ts";
import { notice } from "../../parts/notices.ts";
import type { CauseDrawer } from "../../parts/why.ts";
import type { Screen } from "../../screen.ts";

/** By the state that a device is in, the one that it may have failed to get to. */
const MISSED: Readonly<Record<string, string>> = {
  ...{ off: "on", on: "off", closed: "open", open: "closed", locked: "unlocked", unlocked: "locked" },
};

export function createCauseSection(screen: Screen): CauseDrawer {
  let shown: { question: unknown; answer: WhyNot } | undefined;
  const wording = (): CauseWording => ({ ...screen.t, ago: (at) => screen.ago(at) });

  /** Home Assistant is asked only on a click. */
  function whyNot({ id, reading }: DeviceView): TemplateResult {
    const [{ question }, state] = [screen.why, own(MISSED, reading?.value.state ?? "")];
    async function ask(): Promise<void> {
      const path = `devices/${encodeURIComponent(id)}/why-not${state ? `?state=${state}` : ""}`;
      shown = { question, answer: await screen.house.call<WhyNot>(`GET ${path}`) };
      screen.requestUpdate();
    }
    const found = shown && shown.question === question ? sayWhyNot(shown.answer, wording()) : [];
    return html`<div class="controls"><button class="button" @click=${() => screen.act(ask())}>${screen.t.say(`cause.ask.${state ?? "any"}`)}</button></div>
      <div role="status">${found.map((one) => html`<div class="row"><span class="lines"><span class="wrap">${asSentences(screen.t.locale, one)}</span></span></div>`)}</div>`;
  }

  return (device, cause) =>
    html`${cause && notice("quiet", ICONS.why, asSentences(screen.t.locale, ...sayCause(cause.because, wording())))}
      ${screen.mayApprove && device.commands.length > 0 ? whyNot(device) : nothing}`;
}
