/** An owner's limit on how long a device stays on. */
import { html } from "lit";
import type { DeviceView } from "../../../model/device-view.ts";
import { YEAR_SECONDS } from "../../../model/goal.ts";
import type { Screen } from "../../screen.ts";
import { field } from "../rows.ts";
import { showForm } from "../settings/form.ts";
import { none } from "../settings/parts.ts";
import type { Setup } from "./setup.ts";

const OFF = ["turn_off", "close_valve", "close_cover"];

export const goesOff = ({ commands }: DeviceView): boolean => commands.some((one) => OFF.includes(one));

export function editLongestOn(screen: Screen, setup: Setup): void {
  const { say } = screen;
  const seconds = setup.data.value?.longestOn;
  const save = (body?: object) => setup.set("longest-on", body);
  const minutes = html`<input name="minutes" type="number" required min="0.1" max=${YEAR_SECONDS / 60} step="any" value=${seconds ? seconds / 60 : ""} />`;
  showForm(screen, {
    title: say("panel.one.on_time.title"),
    action: say("panel.save"),
    fields: () => [none(say("panel.one.on_time.help")), field(say("panel.one.on_time.minutes"), minutes)],
    submit: (fields) => save({ seconds: Math.round(Number(fields.get("minutes")) * 60) }),
    others: seconds ? [{ label: say("panel.remove"), run: () => save() }] : [],
  });
}
