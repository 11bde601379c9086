/** A requester's list of devices. An empty list allows none, and null allows all that its role does. */
import { html, nothing, type TemplateResult } from "lit";
import { isAdult, type Requester } from "../../../model/roles.ts";
import type { Screen } from "../../screen.ts";
import { pickDevices } from "../device-picker.ts";
import { switchRow } from "../rows.ts";

const NAMED = 3;

export function reachOf({ say, nameOf }: Screen, devices: readonly string[]): string {
  if (devices.length > NAMED) return say("panel.limit.count", { count: devices.length });
  return devices.length > 0
    ? say("panel.limit.only", { names: devices.map(nameOf).join(", ") })
    : say("panel.limit.none");
}

/** Someone's role, and their list if it counts. */
export function standingOf(screen: Screen, { role, devices }: Pick<Requester, "role" | "devices">): string {
  const name = screen.say(`panel.role.${role}`);
  return devices && !isAdult({ role }) ? `${name} · ${reachOf(screen, devices)}` : name;
}

export function createLimitField(screen: Screen, before?: readonly string[] | null) {
  const { say } = screen;
  let isLimited = !!before;
  let devices = before ?? [];

  function limit(isOn: boolean): void {
    isLimited = isOn;
    screen.requestUpdate();
  }

  return {
    value: () => (isLimited ? devices : null),
    render(): TemplateResult {
      const picker = pickDevices(screen, {
        label: say("panel.limit.add"),
        value: devices,
        changed(ids) {
          devices = ids;
        },
      });
      const detail = say(isLimited ? "panel.limit.on" : "panel.limit.off");
      return html`${switchRow({ name: say("panel.limit.title"), detail }, isLimited, limit)}
        ${isLimited ? html`<div class="picks">${picker}</div>` : nothing}`;
    },
  };
}
