/** Names that nobody has typed, to be confirmed in bulk. */

import { html } from "lit";
import { live } from "lit/directives/live.js";
import type { Voice } from "../../../features/assist/index.ts";
import { once } from "../../parts/actions.ts";
import { ICONS } from "../../parts/icons.ts";
import { empty } from "../../parts/notices.ts";
import type { Screen } from "../../screen.ts";
import type { Fetched } from "../page.ts";

export type VoiceOverview = ReturnType<Voice["overview"]>;

/** As many as a person will read before pressing the button. */
const AT_ONCE = 100;

export function createNameList(screen: Screen, data: Fetched<VoiceOverview>) {
  const { say } = screen;
  const doubted = new Set<string>();

  function box(name: string) {
    const toggle = () => {
      if (!doubted.delete(name)) doubted.add(name);
      screen.requestUpdate();
    };
    return html`<label class="wrap"><input type="checkbox" .checked=${live(!doubted.has(name))} @change=${toggle} />${name}</label>`;
  }

  return ({ unconfirmed_names: all }: VoiceOverview) => {
    if (all.length === 0) return empty(ICONS.calm, say("panel.voice.no_names"));
    const shown = all.slice(0, AT_ONCE + doubted.size);
    const names = shown.filter((name) => !doubted.has(name));
    return html`<div class="controls"><span class="choices scrolls" role="group" aria-label=${say("panel.voice.names_title")}>${shown.map(box)}</span></div>
      <div class="controls">
        <button class="button" ?disabled=${names.length === 0} @click=${once(() => data.change("POST voice/names", { names }))}>
          ${say("panel.voice.confirm", { count: names.length, total: all.length })}
        </button>
      </div>`;
  };
}
