/** An owner's limit on how long a device stays on. */
import { html, nothing } from "lit";
import type { DeviceView } from "../../../model/device-view.ts";
import { YEAR_SECONDS } from "../../../model/goal.ts";
import { once } from "../../parts/actions.ts";
import type { Screen } from "../../screen.ts";
import { onSubmit } from "../page.ts";
import { field } from "../rows.ts";
import type { Setup } from "./setup.ts";

const OFF = ["turn_off", "close_valve", "close_cover"];

export const goesOff = ({ commands }: DeviceView): boolean => commands.some((one) => OFF.includes(one));

export function editLongestOn(screen: Screen, setup: Setup): void {
  const { say } = screen;
  const seconds = setup.data.value?.longestOn;

  async function save(body?: object): Promise<void> {
    if (await setup.set("longest-on", body)) close();
  }

  const submit = (fields: FormData) => save({ seconds: Math.round(Number(fields.get("minutes")) * 60) });
  const minutes = html`<input name="minutes" type="number" required min="0.1" max=${YEAR_SECONDS / 60} step="any" value=${seconds ? seconds / 60 : ""} />`;
  const close = screen.dialogs.show({
    title: () => say("panel.one.on_time.title"),
    body: () => html`<form class="editor" @submit=${onSubmit(submit)}>
      <p class="help soft">${say("panel.one.on_time.help")}</p>
      ${field(say("panel.one.on_time.minutes"), minutes)}
      <div class="controls">
        ${seconds ? html`<button type="button" class="button" @click=${once(() => save())}>${say("panel.remove")}</button>` : nothing}
        <button class="button primary">${say("panel.save")}</button>
      </div>
    </form>`,
  });
}
