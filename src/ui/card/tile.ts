/** One device, as large as Home Assistant's own tile. */
import { css, html, type TemplateResult } from "lit";
import { deviceRow } from "../parts/device.ts";
import { ICONS } from "../parts/icons.ts";
import { empty, skeleton } from "../parts/notices.ts";
import { sharedStyles } from "../parts/styles.ts";
import type { Hass } from "./hass.ts";
import { readTileOptions, tileForm } from "./options.ts";
import { DashboardScreen, house, language, ownDevices } from "./screen.ts";

export class Tile extends DashboardScreen {
  static override styles = [
    sharedStyles,
    css`
      :host, ha-card { height: 100%; }
      ha-card { display: grid; grid-template-columns: minmax(0, 1fr); align-content: center; }
      .device > .row, .row { min-height: 54px; padding-block: 1px; }
      .lines:has(.outcome) > * { margin-block: -1px; }
      .empty { font-size: var(--small); }
      .actions { padding-inline-end: 10px; }
    `,
  ];

  static getConfigForm = async () => tileForm(language(), await ownDevices());
  static getStubConfig = (hass: Hass, entities: readonly string[] = []) => ({
    entity: [...entities, ...Object.keys(hass.states)].find((id) => /^(light|switch|lock)\./.test(id)),
  });

  private options = { id: "", name: "" };

  setConfig(given: Record<string, unknown>): void {
    this.options = readTileOptions(this.t, given);
    this.watch();
    this.requestUpdate();
  }

  getCardSize = () => 1;
  getGridOptions = () => ({ columns: 12, min_columns: 9, rows: 1, min_rows: 1 });

  protected shownDevices() {
    return this.options.id ? [this.options.id] : [];
  }

  private row(): TemplateResult {
    const { id, name } = this.options;
    const device = house.devices.get(id);
    if (!id) return empty(ICONS.why, this.say("card.choose_device"));
    if (house.connection === "loading") return skeleton(this.t, 1);
    if (house.connection !== "live") return empty(ICONS.away, this.explain(house.problem));
    return device ? deviceRow(this, device, { name }) : empty(ICONS.alert, this.whyMissing(id));
  }

  protected content(): TemplateResult {
    return html`<ha-card>${this.row()}</ha-card>`;
  }
}
