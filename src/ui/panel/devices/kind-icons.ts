/** An icon for each kind of device. The card has Home Assistant draw these, so it need not carry them. */
import * as mdi from "@mdi/js";
import type { DeviceView } from "../../../model/device-view.ts";

export const KIND_ICONS: Readonly<Record<string, string>> = {
  light: mdi.mdiLightbulb,
  switch: mdi.mdiToggleSwitchVariant,
  input_boolean: mdi.mdiToggleSwitchVariant,
  lock: mdi.mdiLock,
  lock_open: mdi.mdiLockOpenVariant,
  cover: mdi.mdiWindowShutter,
  garage: mdi.mdiGarage,
  fan: mdi.mdiFan,
  climate: mdi.mdiThermostat,
  media_player: mdi.mdiSpeaker,
  button: mdi.mdiGestureTapButton,
  scene: mdi.mdiPalette,
  script: mdi.mdiScriptText,
  valve: mdi.mdiPipeValve,
  alarm_control_panel: mdi.mdiShieldHome,
  vacuum: mdi.mdiRobotVacuum,
  humidifier: mdi.mdiAirHumidifier,
  printer: mdi.mdiPrinter,
  service: mdi.mdiLan,
  todo: mdi.mdiFormatListChecks,
  other: mdi.mdiGauge,
};

export function iconPathOf({ kind, device_class, reading }: DeviceView): string | undefined {
  const isUnlocked = kind === "lock" && ["unlocked", "open"].includes(reading?.value.state ?? "");
  const names = [isUnlocked ? "lock_open" : "", device_class ?? "", kind, "other"];
  return KIND_ICONS[names.find((name) => Object.hasOwn(KIND_ICONS, name)) ?? ""];
}
