/** The dashboard card: what waits for a decision, chosen devices, open goals, and recent commands. */
import { css, html, nothing, type TemplateResult } from "lit";
import type { DeviceView } from "../../model/device-view.ts";
import type { Receipt } from "../../model/receipt.ts";
import { createLiveHouse } from "../house.ts";
import { languageOf } from "../language.ts";
import { createHubLink } from "../link.ts";
import { approvalList } from "../parts/approval.ts";
import { dimmerOf } from "../parts/controls.ts";
import { deviceRow } from "../parts/device.ts";
import { createGoalList } from "../parts/goal.ts";
import { ICONS } from "../parts/icons.ts";
import { empty, skeleton, statusNotices } from "../parts/notices.ts";
import { receiptList } from "../parts/receipt.ts";
import { deadRuns, verdictList } from "../parts/run.ts";
import { sharedStyles } from "../parts/styles.ts";
import { Screen } from "../screen.ts";
import { enter } from "./enter.ts";
import type { Hass } from "./hass.ts";
import { DEFAULTS, formOf, readCardOptions } from "./options.ts";

const TAG = "attest-hub-card";
const GOALS_SHOWN = 5;

let latest: Hass | undefined;
const house = createLiveHouse(
  createHubLink(() => (latest ? enter(latest) : Promise.reject(new Error("not on a dashboard yet")))),
);
const language = () => languageOf(latest?.locale.language ?? document.documentElement.lang);

class Card extends Screen {
  static override styles = [
    sharedStyles,
    css`
      :host, ha-card { height: 100%; }
      h2.title { padding: 12px 16px 4px; font-size: var(--ha-card-header-font-size, 24px); font-weight: 400; line-height: 40px; letter-spacing: -0.012em; overflow-wrap: anywhere; }
      section + section { border-top: 1px solid var(--divider-color); }
      .troubles .notice { margin: 12px; }
      .stale section { opacity: 0.6; }
    `,
  ];

  static getConfigForm = () => formOf(language());
  static getStubConfig = (_: Hass, entities: readonly string[] = []) => ({
    entities: ["lock.", "light."].flatMap((kind) => entities.find((id) => id.startsWith(kind)) ?? []),
    recent: 3,
  });

  readonly house = house;
  private options = DEFAULTS;
  private readonly goals = createGoalList(this, GOALS_SHOWN);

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

  setConfig(given: Record<string, unknown>): void {
    this.options = readCardOptions(this.t, given);
    this.watch();
    this.requestUpdate();
  }

  getCardSize = () => 1 + this.shownDevices().length + this.options.recent;
  getGridOptions = () => ({ columns: 12, min_columns: 9, rows: "auto" });

  protected shownDevices() {
    return [...new Set([...this.options.entities, ...this.options.devices])].filter(Boolean);
  }

  lookOf({ id, kind, device_class, reading }: DeviceView) {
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

  private device(id: string): TemplateResult {
    const device = house.devices.get(id);
    return html`<li>${device ? html`${deviceRow(this, device)}${dimmerOf(this, device)}` : empty(ICONS.alert, this.t.say("card.no_device", { id }))}</li>`;
  }

  private sections(): TemplateResult {
    const { t, options } = this;
    const approvals = options.approvals ? house.approvals.filter(({ kind }) => kind !== "confirmation") : [];
    const devices = this.shownDevices();
    const goals = options.goals ? house.goals : [];
    const isListed = ({ id, state }: Receipt) =>
      [...approvals, ...(state === "waiting" ? goals : [])].some(({ receipt_id }) => receipt_id === id);
    const above = approvals.length + devices.length + goals.length;
    const recent = house.recent.filter((receipt) => !isListed(receipt)).slice(0, options.recent);
    const dead = deadRuns(this, recent).slice(0, options.recent);
    const section = (name: string, content: TemplateResult) =>
      html`<section aria-label=${t.say(`card.${name}`)} ?inert=${house.connection !== "live"}>${content}</section>`;
    if (above + dead.length + recent.length === 0) {
      return section(
        "recent",
        empty(ICONS.calm, t.say(options.recent > 0 ? this.noCommands : "ui.no_approvals")),
      );
    }
    // Goals come and go by themselves, so they are below the devices, whose controls must stay where they are.
    return html`${approvals.length > 0 ? section("approvals", approvalList(this, approvals)) : nothing}
      ${devices.length > 0 ? section("devices", html`<ul>${devices.map((id) => this.device(id))}</ul>`) : nothing}
      ${goals.length > 0 ? section("goals", html`<h3>${t.say("card.goals")}</h3>${this.goals()}`) : nothing}
      ${dead.length + recent.length > 0 ? section("recent", html`${above > 0 ? html`<h3>${t.say("card.recent")}</h3>` : nothing}${verdictList(this, dead)}${receiptList(this, recent)}`) : nothing}`;
  }

  protected content(): TemplateResult {
    const { title } = this.options;
    return html`<ha-card class=${house.connection === "live" ? "" : "stale"}>
      ${title ? html`<h2 class="title">${title}</h2>` : nothing}
      <div class="troubles">${statusNotices(this)}${this.dialogs.isOpen ? nothing : this.problemBar()}</div>
      ${house.me ? this.sections() : house.connection === "loading" ? skeleton(this.t) : nothing}
    </ha-card>`;
  }
}

if (!customElements.get(TAG)) {
  customElements.define(TAG, Card);
  const registry = window as { customCards?: object[] };
  registry.customCards ??= [];
  registry.customCards.push({
    type: TAG,
    name: "Attest Hub",
    description: language().say("card.description"),
    preview: true,
  });
}
