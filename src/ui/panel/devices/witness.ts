/** A device's witness: the sensor whose word outranks its own. */
import { html, nothing } from "lit";
import type { DeviceView } from "../../../model/device-view.ts";
import type { Screen } from "../../screen.ts";
import { pickDevice } from "../device-picker.ts";
import { field } from "../rows.ts";
import { showForm } from "../settings/form.ts";
import { none } from "../settings/parts.ts";
import type { Pair, Setup } from "./setup.ts";

/** By a command that a device has, the states that a sensor can tell apart. */
const STATES: Readonly<Record<string, readonly string[]>> = {
  open_cover: ["open", "closed"],
  open_valve: ["open", "closed"],
  unlock: ["unlocked", "locked"],
  turn_off: ["on", "off"],
};
/** Watts: more than a plug's own electronics draw, and less than any lamp. */
const USUAL_THRESHOLD = 3;
const USUAL_LAG_S = 5;

const statesOf = ({ commands }: DeviceView) =>
  Object.entries(STATES).find(([one]) => commands.includes(one))?.[1];

export const takesWitness = (device: DeviceView): boolean => statesOf(device) !== undefined;

const testOf = ({ when }: Pair) => Object.entries(when)[0] as [test: string, value: string | number];

export function witnessRule({ t }: Screen, pair: Pair): string {
  const [test, value] = testOf(pair);
  return t.say(`panel.one.witness.rule.${test}`, {
    state: t.word("state", pair.state),
    sensor: pair.sensor_name,
    value: typeof value === "number" ? t.score(value) : t.word("state", value),
  });
}

export function editWitness(screen: Screen, device: DeviceView, setup: Setup): void {
  const { house, t } = screen;
  const say = (key: string) => screen.say(`panel.one.witness.${key}`);
  const { witness } = setup.data.value ?? {};
  const [test, value] = witness ? testOf(witness) : [];
  let sensor = witness?.sensor;

  const save = (body?: object) => setup.set("witness", body, { conflict: say("unfit") });

  function submit(typed: FormData): Promise<boolean> {
    const { state, test, value, lag } = Object.fromEntries(typed);
    const when = test === "on" || test === "off" ? { is: test } : { [String(test)]: Number(value) };
    return save({ sensor, state, when, lag_s: Number(lag) });
  }

  function rule({ kind, reading }: DeviceView) {
    const isBinary = kind === "binary_sensor";
    const word = (state: string) => t.word("state", state);
    const menu = (name: string, values: readonly string[], text: (one: string) => string, chosen: unknown) =>
      field(
        say(name),
        html`<select name=${name}>${values.map((one) => html`<option value=${one} ?selected=${one === chosen}>${text(one)}</option>`)}</select>`,
      );
    const threshold = typeof value === "number" ? value : USUAL_THRESHOLD;
    const now = screen.say("panel.one.witness.now", {
      value: `${word(reading?.value.state ?? "unknown")} ${reading?.value.unit_of_measurement ?? ""}`.trim(),
    });
    return html`${none(now)}
      ${menu("state", statesOf(device) ?? [], word, witness?.state)}
      ${isBinary ? menu("test", ["on", "off"], word, value) : menu("test", ["above", "below"], say, test)}
      ${isBinary ? nothing : field(say("value"), html`<input name="value" type="number" step="any" value=${threshold} required />`)}
      ${field(say("lag"), html`<input name="lag" type="number" min="0" max="120" step="any" value=${witness?.lag_s ?? USUAL_LAG_S} required />`)}`;
  }

  function fields() {
    const chosen = house.devices.get(sensor ?? "");
    const picker = pickDevice(screen, {
      label: say("sensor"),
      value: sensor,
      fits: ({ kind }) => kind.endsWith("sensor"),
      changed: (id) => (sensor = id),
    });
    return html`${none(say("help"))}<div class=${chosen ? "field" : "picks"}>${picker}</div>${chosen ? rule(chosen) : nothing}`;
  }

  showForm(screen, {
    title: say("title"),
    action: screen.say("panel.save"),
    fields,
    isReady: () => house.devices.has(sensor ?? ""),
    submit,
    others: witness ? [{ label: screen.say("panel.remove"), run: () => save() }] : [],
  });
}
