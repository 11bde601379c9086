/** The dashboard card: what waits for a decision, chosen devices, open goals, and recent commands. */
import { css, html, nothing, type TemplateResult } from "lit";
import type { Receipt } from "../../model/receipt.ts";
import { approvalList } from "../parts/approval.ts";
import { dimmerOf } from "../parts/controls.ts";
import { deviceRow } from "../parts/device.ts";
import { createGoalList } from "../parts/goal.ts";
import { ICONS } from "../parts/icons.ts";
import { createShowMore } from "../parts/more.ts";
import { empty, notice, skeleton, statusNotices } from "../parts/notices.ts";
import { receiptList } from "../parts/receipt.ts";
import { deadRuns, verdictList } from "../parts/run.ts";
import { sharedStyles } from "../parts/styles.ts";
import { Badge } from "./badge.ts";
import type { Hass } from "./hass.ts";
import { cardForm, DEFAULTS, readCardOptions } from "./options.ts";
import { DashboardScreen, house, language, ownDevices, withoutNewcomers } from "./screen.ts";
import { Tile } from "./tile.ts";

const GOALS_SHOWN = 5;
const TROUBLES_SHOWN = 3;

class Card extends DashboardScreen {
  static override styles = [
    sharedStyles,
    css`
      :host, ha-card { height: 100%; }
      ha-card { display: flow-root; }
      h2.title { padding: 12px 16px 4px; font-size: var(--ha-card-header-font-size, 24px); font-weight: 400; line-height: 40px; letter-spacing: -0.012em; overflow-wrap: anywhere; }
      section + section { border-top: 1px solid var(--divider-color); }
      .troubles .notice, ha-card > .notice { margin: 12px; }
      .stale section { opacity: 0.6; }
    `,
  ];

  static getConfigForm = async () => cardForm(language(), await ownDevices());
  static getStubConfig = (_: Hass, entities: readonly string[] = []) => ({
    entities: ["lock.", "light."].flatMap((kind) => entities.find((id) => id.startsWith(kind)) ?? []),
    recent: 3,
  });

  private options = DEFAULTS;
  private readonly goals = createGoalList(this, GOALS_SHOWN);
  private readonly someTroubles = createShowMore(this, TROUBLES_SHOWN);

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

  private device(id: string): TemplateResult {
    const device = house.devices.get(id);
    return html`<li>${device ? html`${deviceRow(this, device)}${dimmerOf(this, device)}` : empty(ICONS.alert, this.whyMissing(id))}</li>`;
  }

  private sections(): TemplateResult {
    const { t, options } = this;
    const approvals = options.approvals ? withoutNewcomers(house.shownApprovals) : [];
    const isGuest = house.me?.role === "guest";
    // A guest is told once, below, why some are missing.
    const devices = this.shownDevices().filter((id) => !isGuest || house.devices.has(id));
    const goals = options.goals ? house.goals : [];
    const isListed = ({ id, state }: Receipt) =>
      [...approvals, ...(state === "waiting" ? goals : [])].some(({ receipt_id }) => receipt_id === id);
    const latest = house.recent.filter((receipt) => !isListed(receipt)).slice(0, options.recent);
    // What has gone wrong is not pushed out of sight by what went well. A device's own row tells of it already.
    const troubles = house
      .troubles()
      .filter((one) => options.recent > 0 && !isListed(one) && !devices.includes(one.device ?? ""))
      .filter(({ id, part_of }) => !latest.some((one) => one.id === id || one.id === part_of));
    const above = approvals.length + devices.length + goals.length;
    const dead = deadRuns(this, latest).slice(0, options.recent);
    const section = (name: string, content: TemplateResult) =>
      html`<section aria-label=${t.say(`card.${name}`)} ?inert=${house.connection !== "live"}>${content}</section>`;
    const advice = isGuest
      ? notice("quiet", ICONS.person, t.say("card.guest", { name: house.me?.name ?? "" }))
      : nothing;
    if (above + dead.length + latest.length + troubles.length === 0) {
      if (isGuest) return html`${advice}`;
      return section(
        "recent",
        empty(ICONS.calm, t.say(options.recent > 0 ? this.noCommands : "ui.no_approvals")),
      );
    }
    // Goals come and go by themselves, so they are below the devices, whose controls must stay where they are.
    return html`${approvals.length > 0 ? section("approvals", approvalList(this, approvals)) : nothing}
      ${devices.length > 0 ? section("devices", html`<ul>${devices.map((id) => this.device(id))}</ul>`) : nothing}
      ${goals.length > 0 ? section("goals", html`<h3>${t.say("card.goals")}</h3>${this.goals()}`) : nothing}
      ${troubles.length > 0 ? section("troubles", html`<h3>${t.say("card.troubles")}</h3>${this.someTroubles(troubles, (shown) => receiptList(this, shown))}`) : nothing}
      ${dead.length + latest.length > 0 ? section("recent", html`${above + troubles.length > 0 ? html`<h3>${t.say("card.recent")}</h3>` : nothing}${verdictList(this, dead)}${receiptList(this, latest)}`) : nothing}
      ${advice}`;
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

/** Puts it into the picker that Home Assistant makes from this list. */
function register(
  list: "customCards" | "customBadges",
  kind: string,
  element: CustomElementConstructor,
): void {
  const type = `attest-hub-${kind}`;
  if (customElements.get(type)) return;
  customElements.define(type, element);
  const registry = window as Partial<Record<typeof list, object[]>>;
  registry[list] ??= [];
  registry[list].push({
    type,
    // The viewer's language comes later.
    get name() {
      return language().say(`card.name.${kind}`);
    },
    get description() {
      return language().say(`card.description.${kind}`);
    },
    preview: true,
  });
}

register("customCards", "card", Card);
register("customCards", "tile", Tile);
register("customBadges", "badge", Badge);
