/** All that an owner can set for one device. */
import * as mdi from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import type { DeviceView } from "../../../model/device-view.ts";
import { RISKS } from "../../../model/household.ts";
import { ORIGINS } from "../../../model/trust.ts";
import type { Screen } from "../../screen.ts";
import { hrefOf } from "../routes.ts";
import { listRow, switchRow } from "../rows.ts";
import { choice, showForm } from "../settings/form.ts";
import { muteInWords } from "../settings/watching.ts";
import { editLongestOn, goesOff } from "./on-time.ts";
import type { Settings, Setup } from "./setup.ts";
import { editWitness, takesWitness, witnessRule } from "./witness.ts";

const MUTES = ["none", "snoozed", "unpowered", "muted"] as const;

/** The ids of the hub's own devices name their protocol. Only Home Assistant's get calls that the hub merely watches. */
export const isEntity = ({ id }: DeviceView): boolean => !id.includes(":");

/** The worst of its commands. */
export const riskOf = ({ risks }: DeviceView) =>
  RISKS.findLast((risk) => Object.values(risks).includes(risk));

export function settingsList(
  screen: Screen,
  device: DeviceView,
  setup: Setup,
  settings: Settings,
): TemplateResult {
  const { t } = screen;
  const { autoRetry, isImportant, longestOn, witness, mute, rules } = settings;
  const say = (key: string, values?: Record<string, string>) => t.say(`panel.one.${key}`, values);
  const item = (key: string, icon: string, detail = say(`${key}.help`)) => ({
    name: say(`${key}.title`),
    icon,
    detail,
  });

  function chooser<T extends string>(
    key: string,
    values: readonly T[],
    current: T,
    save: (value: T) => Promise<boolean>,
  ) {
    const title = say(`${key}.title`);
    const options = values.map((value) => ({
      value,
      name: say(`${key}.${value}.name`),
      detail: say(`${key}.${value}.help`),
    }));
    return () => {
      let chosen = current;
      showForm(screen, {
        title,
        action: t.say("panel.save"),
        fields: () => choice(screen, device.name, options, chosen, (one) => (chosen = one)),
        submit: async () => chosen === current || save(chosen),
      });
    };
  }

  function retryRow(): TemplateResult {
    const row = (detail?: string) => item("auto_retry", mdi.mdiAutorenew, detail);
    if (!isEntity(device)) return listRow(row(say("auto_retry.always")));
    if (autoRetry.excepted_with_others)
      return listRow({ ...row(say("auto_retry.excepted")), href: hrefOf("settings/auto-retry") });
    return switchRow(row(), autoRetry.enabled, (enabled) => setup.set("auto-retry", { enabled }));
  }

  function riskRow(): TemplateResult {
    const risky = device.commands.filter((command) => device.risks[command] !== "routine");
    const some = risky.map((command) => t.command({ command, params: {} }, device.name)).join(", ");
    const isMixed = risky.length > 0 && risky.length < device.commands.length;
    const detail = isMixed ? say("risk.some", { some }) : say(`risk.${riskOf(device)}.help`);
    const whole = rules.find(({ command }) => command === null)?.risk;
    const isCustom = rules.some(({ command }) => command !== null);
    const values = [...(isCustom ? (["custom"] as const) : []), "usual", ...RISKS] as const;
    const save = (risk: (typeof values)[number]) => setup.classify(RISKS.find((one) => one === risk));
    const click = chooser("risk", values, isCustom ? "custom" : (whole ?? "usual"), save);
    return listRow({ ...item("risk", mdi.mdiShieldAccountOutline, detail), click });
  }

  function muteRow(): TemplateResult {
    const mode = mute?.mode ?? "none";
    const click = chooser("mute", MUTES, mode, (to) =>
      setup.set("hush", to === "none" ? undefined : { mode: to }),
    );
    return listRow({ ...item("mute", mdi.mdiBellOffOutline, muteInWords(screen, mute)), click });
  }

  function trustRow(): TemplateResult {
    const declared =
      Object.values(device.trust ?? {}).find(({ source }) => source === "owner")?.origin ?? "none";
    const save = (origin: string) => setup.set("trust", origin === "none" ? undefined : { origin });
    const click = chooser("trust", ["none", ...ORIGINS], declared, save);
    return listRow({ ...item("trust", mdi.mdiMessageCheckOutline, say(`trust.${declared}.name`)), click });
  }

  const onTime = longestOn ? say("on_time.at_most", { time: t.span(longestOn, true) }) : say("on_time.none");
  const witnessed = witness ? witnessRule(screen, witness) : say("witness.none");
  if (device.commands.length === 0) return muteRow();
  return html`${switchRow(item("important", mdi.mdiStarOutline), isImportant, (important) => setup.set("important", { important }))}
    ${retryRow()}
    ${goesOff(device) ? listRow({ ...item("on_time", mdi.mdiTimerOutline, onTime), click: () => editLongestOn(screen, setup) }) : nothing}
    ${takesWitness(device) ? listRow({ ...item("witness", mdi.mdiEyeCheckOutline, witnessed), click: () => editWitness(screen, device, setup) }) : nothing}
    ${riskRow()}${muteRow()}${device.trust ? trustRow() : nothing}`;
}
