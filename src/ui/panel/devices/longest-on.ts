/** An owner's limits on how long a device stays on. */
import { html, type TemplateResult } from "lit";
import type { DeviceView } from "../../../model/device-view.ts";
import { YEAR_SECONDS } from "../../../model/goal.ts";
import type { Screen } from "../../screen.ts";
import { fetched, lines, onSubmit, rowButton } from "../page.ts";
import { createDeviceField } from "./device-field.ts";

const OFF = ["turn_off", "close_valve", "close_cover"];

type Limit = { readonly device: string; readonly name: string; readonly seconds: number };

const routeOf = (device: string) => `devices/${encodeURIComponent(device)}/longest-on`;

export function createLongestOnList(screen: Screen): () => unknown {
  const { say } = screen;
  const data = fetched<Limit[]>(screen, "GET longest-on");
  const fits = ({ commands }: DeviceView) => commands.some((command) => OFF.includes(command));
  const field = createDeviceField(screen, { label: "panel.watching.limited", fits });

  const save = (fields: FormData) =>
    data.change(`PUT ${routeOf(field.device()?.id ?? "")}`, { seconds: Number(fields.get("minutes")) * 60 });

  const row = ({ device, name, seconds }: Limit): TemplateResult => html`<li class="row">
    ${lines(name, say("panel.watching.off_after", { time: screen.t.span(seconds, true) }))}
    ${rowButton(say("panel.remove"), name, () => data.change(`DELETE ${routeOf(device)}`))}
  </li>`;

  return () =>
    data.show((limits) => {
      const minutes = say("panel.watching.minutes");
      return html`<ul>${limits.map(row)}</ul>
        <form class="controls fields" @submit=${onSubmit(save)}>
          ${field.render()}
          <input name="minutes" type="number" required min="0.1" max=${YEAR_SECONDS / 60} step="any" aria-label=${minutes} placeholder=${minutes} />
          <button class="button small" ?disabled=${!field.device()}>${say("panel.watching.limit")}</button>
        </form>`;
    });
}
