/** How a command to a device is confirmed, and what would make that better. */
import * as mdi from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import type { Trust } from "../../../model/device.ts";
import type { DeviceView } from "../../../model/device-view.ts";
import { sayTrust } from "../../../model/trust.ts";
import { gradeText } from "../../parts/receipt.ts";
import type { Screen } from "../../screen.ts";
import { folded } from "../page.ts";
import { finding, listRow } from "../rows.ts";
import type { Setup } from "./setup.ts";
import { editWitness, takesWitness, witnessRule } from "./witness.ts";

/** Home Assistant works these out from a lamp's `hs_color`, or that from them. */
const SAME_COLOR = ["xy_color", "rgb_color", "rgbw_color", "rgbww_color"];

export const confirmedBy = ({ t }: Screen, { id, grade }: DeviceView): string =>
  grade ? gradeText(t, grade, id) : t.say("panel.devices.blind");

/** How each of its states comes about, and why the hub thinks so. */
function trustList({ t }: Screen, trust: Readonly<Record<string, Trust>>): TemplateResult[] {
  const entries = Object.entries(trust).filter(([key]) => !SAME_COLOR.includes(key));
  return entries.map(([key, one]) => {
    const what =
      key === "state" || key === "in_between" ? t.say(`trust.key.${key}`) : t.word("attribute", key);
    const name = `${what.charAt(0).toUpperCase()}${what.slice(1)}: ${t.say(`trust.origin.${one.origin}`)}`;
    return listRow({ name, detail: sayTrust(t, one) });
  });
}

function improvements(screen: Screen, device: DeviceView, setup: Setup): unknown {
  const say = (key: string, values?: Record<string, number>) => screen.say(`panel.one.better.${key}`, values);
  const { suggestedWitness: pair, hasEcho } = setup.data.value ?? {};
  const item = (key: string, detail = say(`${key}_help`)) => ({
    name: say(key),
    detail,
    icon: mdi.mdiLightbulbOnOutline,
  });
  const echo =
    hasEcho &&
    finding(item("echo"), {
      label: screen.say("panel.network.echo_off"),
      run: () => setup.set("echo", { echoes: false }),
    });
  const choose = { label: say("choose"), run: () => editWitness(screen, device, setup) };
  if (pair) {
    const { sensor, state, when, together, of } = pair;
    const detail = `${witnessRule(screen, pair)} ${say("together", { together, of })}`;
    const tie = { label: say("tie"), run: () => setup.set("witness", { sensor, state, when }) };
    return html`${echo || nothing}${finding(item("suggested", detail), tie)}`;
  }
  const isWeak = device.grade !== "device" && device.grade !== "witness";
  return html`${echo || nothing}${isWeak && takesWitness(device) ? finding(item("witness"), choose) : nothing}`;
}

export function evidenceOf(screen: Screen, device: DeviceView, setup?: Setup): TemplateResult {
  const { grade, trust } = device;
  const head = listRow({
    name: confirmedBy(screen, device),
    detail: screen.say(`panel.one.grade.${grade ?? "none"}`),
    icon: grade ? mdi.mdiCheckDecagramOutline : mdi.mdiEyeOffOutline,
    tone: !grade ? "doubt" : grade === "controller" ? "busy" : "good",
  });
  return html`${head}${setup?.data.value ? improvements(screen, device, setup) : nothing}
    ${trust ? folded(screen.say("trust.title"), trustList(screen, trust)) : nothing}`;
}
