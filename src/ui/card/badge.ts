/** The house's state in a word or two, among a dashboard's badges. A tap shows what is behind it. */
import { css, html, nothing, type TemplateResult } from "lit";
import { approvalList } from "../parts/approval.ts";
import { ICONS, icon, OUTCOME_ICONS } from "../parts/icons.ts";
import { createShowMore } from "../parts/more.ts";
import { empty, notice, statusNotices } from "../parts/notices.ts";
import { receiptList } from "../parts/receipt.ts";
import { deadRuns, verdictList } from "../parts/run.ts";
import { sharedStyles } from "../parts/styles.ts";
import { badgeForm, readBadgeOptions } from "./options.ts";
import { DashboardScreen, house, language, withoutNewcomers } from "./screen.ts";

const TROUBLES_SHOWN = 10;

export class Badge extends DashboardScreen {
  static override styles = [
    sharedStyles,
    css`
      .pill { display: flex; align-items: center; gap: 8px; height: var(--ha-badge-size, 36px); padding: 0 12px 0 8px; border: var(--ha-card-border-width, 1px) solid var(--ha-card-border-color, var(--divider-color)); border-radius: var(--ha-badge-border-radius, 18px); background: var(--ha-card-background, var(--card-background-color)); font-size: var(--small); font-weight: var(--medium); line-height: 16px; white-space: nowrap; }
      .pill .icon { width: 18px; height: 18px; color: var(--tone); }
      .pill small { font-size: 10px; line-height: 10px; }
    `,
  ];

  static getConfigForm = () => badgeForm(language());
  static getStubConfig = () => ({});

  private options = { name: "" };
  private readonly some = createShowMore(this, TROUBLES_SHOWN);

  setConfig(given: Record<string, unknown>): void {
    this.options = readBadgeOptions(this.t, given);
    this.requestUpdate();
  }

  protected shownDevices() {
    return [];
  }

  /** An incident may be older than a day, or about a call that has no receipt. */
  private amiss() {
    const troubles = house.troubles();
    const owing = house.incidents.flatMap(({ devices }) => devices);
    const others = owing.filter(({ device }) => !troubles.some((one) => one.device === device));
    const dead = deadRuns(this, troubles);
    return { troubles, others, dead, count: troubles.length + others.length + dead.length };
  }

  /** The most pressing thing. Whoever sees only their own commands is told nothing about the house. */
  private summary(): [tone: string, icon: string, key: string, count?: number] {
    const { connection, status } = house;
    const waiting = withoutNewcomers(house.approvals).length;
    const { count } = this.amiss();
    if (connection === "loading") return ["quiet", ICONS.dot, "loading"];
    if (connection !== "live") return ["doubt", ICONS.away, "away"];
    if (waiting > 0) return ["doubt", OUTCOME_ICONS.held, "approvals", waiting];
    if (count > 0) return ["bad", ICONS.alert, "troubles", count];
    if (status?.storage_problem) return ["bad", ICONS.alert, "stopped"];
    if (status?.connections.some(({ connected }) => !connected)) return ["doubt", ICONS.away, "disconnected"];
    if (status?.paused) return ["quiet", ICONS.alert, "paused"];
    return this.mayApprove ? ["good", ICONS.calm, "well"] : ["quiet", ICONS.calm, "running"];
  }

  private details(): TemplateResult {
    const { troubles, others, dead, count } = this.amiss();
    const approvals = withoutNewcomers(house.shownApprovals);
    const isCalm = house.connection === "live" && approvals.length + count === 0;
    return html`${statusNotices(this)}${approvalList(this, approvals)}${verdictList(this, dead)}
      ${this.some(troubles, (shown) => receiptList(this, shown))}
      ${this.some(others, (shown) => shown.map(({ message }) => notice("bad", ICONS.alert, message)))}
      ${isCalm ? empty(ICONS.calm, this.say("card.badge.nothing")) : nothing}`;
  }

  protected content(): TemplateResult {
    const [tone, path, key, count = 0] = this.summary();
    const { name } = this.options;
    const open = () => this.dialogs.show({ title: () => name || "Attest Hub", body: () => this.details() });
    return html`<button class="pill ${tone}" aria-haspopup="dialog" @click=${open}>
      ${icon(path)}<span class="lines">${name ? html`<small class="soft">${name}</small>` : nothing}${this.say(`card.badge.${key}`, { count })}</span>
    </button>`;
  }
}
