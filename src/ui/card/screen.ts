/** What the card, the tile and the badge have in common: one house, and Home Assistant's language, icons and wording. */
import { html, type TemplateResult } from "lit";
import type { Approval } from "../../model/approval.ts";
import type { DeviceView } from "../../model/device-view.ts";
import { createLiveHouse } from "../house.ts";
import { createLanguages } from "../languages.ts";
import { createHubLink } from "../link.ts";
import { Screen } from "../screen.ts";
import { baseOf, enter } from "./enter.ts";
import type { Hass } from "./hass.ts";

let latest: Hass | undefined;

export const house = createLiveHouse(
  createHubLink(() => (latest ? enter(latest) : Promise.reject(new Error("not on a dashboard yet")))),
);

const languageOf = createLanguages(() => latest && baseOf(latest));
export const language = () => languageOf(latest?.locale.language ?? document.documentElement.lang);

/** An editor opens without the list if the hub is slow. */
const LISTED_WITHIN_MS = 3000;

/** For an editor: the devices that Home Assistant's own picker lacks. Undefined if the hub cannot be asked. */
export const ownDevices = (): Promise<DeviceView[] | undefined> =>
  house.call<DeviceView[]>("GET devices", undefined, LISTED_WITHIN_MS).then(
    (devices) => devices.filter(({ id }) => id.includes(":")),
    () => undefined,
  );

export abstract class DashboardScreen extends Screen {
  readonly house = house;

  get t() {
    return language();
  }

  /** It is set at every change in the house. The card shows the hub's readings, so only a language matters here. */
  set hass(hass: Hass) {
    const before = latest?.locale;
    latest = hass;
    if (hass.locale !== before || this.lang !== this.t.locale) this.requestUpdate();
    this.lang = this.t.locale;
  }

  lookOf({ id, kind, device_class, reading }: DeviceView): { icon: TemplateResult; state?: string } {
    const entity = latest?.states[id];
    const state = reading?.value.state ?? "unknown";
    // One of the hub's own devices is drawn as an entity of its kind would be.
    const attributes = { device_class, icon: kind === "printer" ? "mdi:printer" : undefined };
    const stateObj = { entity_id: `${kind}.attest_hub_device`, attributes, ...entity, state };
    return {
      icon: html`<ha-state-icon .hass=${latest} .stateObj=${stateObj}></ha-state-icon>`,
      state: entity && reading ? latest?.formatEntityState(entity, state) : undefined,
    };
  }

  /** Why a device is not shown, and what can be done about it. Adults see all that the hub has. */
  protected whyMissing(id: string): string {
    const name = latest?.states[id]?.attributes.friendly_name ?? id;
    return this.t.say(this.mayApprove ? "card.no_device" : "card.hidden_device", { name });
  }
}

/** New devices are confirmed in the panel, which says more about them. */
export const withoutNewcomers = <T extends Approval>(approvals: readonly T[]): T[] =>
  approvals.filter(({ kind }) => kind !== "confirmation");
