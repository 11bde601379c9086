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
  let isEdited = false;

  function box(name: string) {
    const toggle = () => {
      if (!doubted.delete(name)) doubted.add(name);
      isEdited = true;
      screen.requestUpdate();
    };
    return html`<label class="wrap"><input type="checkbox" .checked=${live(!doubted.has(name))} @change=${toggle} />${name}</label>`;
  }

  const shownOf = (all: readonly string[]) => all.slice(0, AT_ONCE + doubted.size);
  const tickedOf = (all: readonly string[]) => shownOf(all).filter((name) => !doubted.has(name));

  async function confirm(): Promise<boolean> {
    const names = tickedOf(data.value?.unconfirmed_names ?? []);
    isEdited = names.length > 0 && !(await data.change("POST voice/names", { names }));
    return !isEdited;
  }

  function render({ unconfirmed_names: all }: VoiceOverview) {
    if (all.length === 0) return empty(ICONS.calm, say("panel.voice.no_names"));
    const count = tickedOf(all).length;
    return html`<div class="controls"><span class="choices scrolls" role="group" aria-label=${say("panel.voice.names_title")}>${shownOf(all).map(box)}</span></div>
      <div class="controls">
        <button class="button" ?disabled=${count === 0} @click=${once(confirm)}>${say("panel.voice.confirm", { count, total: all.length })}</button>
      </div>`;
  }

  return {
    render,
    /** Confirms the ticked names if the person has been through them. Returns whether nothing is left unsaved. */
    save: async (): Promise<boolean> => !isEdited || confirm(),
  };
}
