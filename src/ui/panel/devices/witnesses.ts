/** The witnesses that an owner has tied, the hub's suggestions, and a form for another. */

import { html, nothing, type TemplateResult } from "lit";
import type { Monitor } from "../../../features/monitoring/index.ts";
import type { Screen } from "../../screen.ts";
import { type Fetched, lines, onSubmit, rowButton } from "../page.ts";
import { createDeviceField } from "./device-field.ts";

export type Overview = ReturnType<Monitor["monitorSettings"]["overview"]>;
type Pair = Overview["suggestions"][number] | Overview["witnesses"][number];

const STATES: Readonly<Record<string, readonly string[]>> = {
  cover: ["open", "closed"],
  valve: ["open", "closed"],
  lock: ["unlocked", "locked"],
};

export function createWitnessList(screen: Screen, data: Fetched<Overview>) {
  const { say } = screen;
  const device = createDeviceField(screen);
  const sensor = createDeviceField(screen, {
    label: "panel.watching.sensor",
    fits: ({ kind }) => kind.endsWith("sensor"),
  });
  const pathOf = (id: string) => `devices/${encodeURIComponent(id)}/witness`;

  function rule({ state, when, sensor_name }: Pair): string {
    const { word, number } = screen.t;
    const [test, value] =
      "is" in when
        ? ["is", word("state", when.is)]
        : "above" in when
          ? ["above", number(when.above)]
          : ["below", number(when.below)];
    return say(`panel.watching.rule.${test}`, { state: word("state", state), sensor: sensor_name, value });
  }

  function submit(fields: FormData): void {
    const { state, test, value, lag } = Object.fromEntries(fields);
    const when = test === "on" || test === "off" ? { is: test } : { [String(test)]: Number(value) };
    const witness = { sensor: sensor.device()?.id, state, when, lag_s: Number(lag) };
    void data.change(`PUT ${pathOf(device.device()?.id ?? "")}`, witness);
  }

  function form(): TemplateResult {
    const { word } = screen.t;
    const isBinary = sensor.device()?.kind === "binary_sensor";
    const choose = (name: string, values: readonly string[], text: (value: string) => string) =>
      html`<label>${say(`panel.watching.${name}`)}<select name=${name}>${values.map((value) => html`<option value=${value}>${text(value)}</option>`)}</select></label>`;
    const details = html`${choose("state", STATES[device.device()?.kind ?? ""] ?? ["on", "off"], (state) => word("state", state))}
      ${choose("test", isBinary ? ["on", "off"] : ["above", "below"], (test) => (isBinary ? word("state", test) : say(`panel.watching.${test}`)))}
      ${isBinary ? nothing : html`<input name="value" type="number" step="any" value="3" required aria-label=${say("panel.watching.value")} />`}
      <label>${say("panel.watching.lag")}<input name="lag" type="number" min="0" max="120" value="5" required /></label>
      <button class="button primary small">${say("panel.watching.tie")}</button>`;
    return html`<form class="controls fields" @submit=${onSubmit(submit)}>${device.render()}${sensor.render()}${device.device() && sensor.device() ? details : nothing}</form>`;
  }

  return ({ witnesses, suggestions }: Overview): TemplateResult => {
    const row = (pair: Pair, detail: string, action: string, run: () => unknown) =>
      html`<li class="row">${lines(pair.name, detail)}${rowButton(action, pair.name, run)}</li>`;
    return html`<ul>${witnesses.map((one) => row(one, rule(one), say("panel.remove"), () => data.change(`DELETE ${pathOf(one.device)}`)))}</ul>
      ${form()}
      ${suggestions.length > 0 ? html`<h3>${say("panel.watching.suggested")}</h3>` : nothing}
      <ul>${suggestions.map((one) => {
        const { device, sensor, state, when, together, of } = one;
        const tie = () => data.change(`PUT ${pathOf(device)}`, { sensor, state, when });
        const detail = `${rule(one)} ${say("panel.watching.together", { together, of })}`;
        return row(one, detail, say("panel.watching.tie"), tie);
      })}</ul>`;
  };
}
