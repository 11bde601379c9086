/** What the card and the panel have in common: the house, the language, dialogs, and errors. */
import { html, LitElement, nothing, type TemplateResult } from "lit";
import { phraseApproval } from "../model/approval.ts";
import type { DeviceView } from "../model/device-view.ts";
import type { Receipt } from "../model/receipt.ts";
import type { HubEvent } from "../model/status.ts";
import type { LiveHouse, Watcher } from "./house.ts";
import type { UiLanguage } from "./language.ts";
import { languageEvents } from "./languages.ts";
import { createDialogs } from "./parts/dialog.ts";
import { explain, type Wording } from "./parts/errors.ts";
import { ICONS, icon } from "./parts/icons.ts";
import { receiptMessage } from "./parts/receipt.ts";
import { keepSteady } from "./parts/steady.ts";
import { createWhy } from "./parts/why.ts";

const AGE_TICK_MS = 20_000;
const PROBLEM_SHOWN_MS = 10_000;

export abstract class Screen extends LitElement {
  abstract readonly house: LiveHouse;
  abstract readonly t: UiLanguage;
  readonly dialogs = createDialogs(this);
  readonly confirm = this.dialogs.confirm;
  readonly why = createWhy(this);
  private problem?: { text: string; at: number };
  /** The last thing that happened, for a screen reader. */
  private news = "";
  private announced = new Set<string>();
  private loads = 0;
  private readonly redraw = () => this.requestUpdate();
  private unwatch?: () => void;
  private tick?: ReturnType<typeof setTimeout>;

  constructor() {
    super();
    keepSteady(this);
  }

  protected abstract shownDevices(): Watcher["devices"];
  protected abstract content(): TemplateResult;
  /** A device's icon, and Home Assistant's own wording of its state where there is one to ask. */
  abstract lookOf(device: DeviceView): { icon: TemplateResult; state?: string };

  /** The arbiter's part in a "why". The card has no room for it. */
  verdictsIn: (about: { device?: string; verdicts: readonly string[] }) => unknown = () => nothing;

  /** More of a receipt, and what an owner can do to it. The card has no room for these either. */
  belowSteps: (receipt: Receipt) => unknown = () => nothing;

  get mayApprove(): boolean {
    return this.house.me?.role === "owner" || this.house.me?.role === "adult";
  }

  /** Whoever sees only their own commands is told nothing about the house's. */
  get noCommands(): string {
    return this.mayApprove ? "ui.no_commands" : "ui.no_own_commands";
  }

  get isOwner(): boolean {
    return this.house.me?.role === "owner";
  }

  /** Always in the current language, so a page can keep it. */
  readonly say: UiLanguage["say"] = (key, values) => this.t.say(key, values);

  readonly nameOf = (device: string): string => this.house.devices.get(device)?.name ?? device;

  ago(at: string): string {
    return this.t.ago(this.house.now() - Date.parse(at));
  }

  /** Runs what a person asked for, and says so if it goes wrong. Returns whether it went well. */
  async act(work: Promise<unknown>, wording?: Wording): Promise<boolean> {
    this.problem = undefined;
    try {
      await work;
      return true;
    } catch (error) {
      this.problem = { text: this.explain(error, wording), at: Date.now() };
      return false;
    } finally {
      this.requestUpdate();
    }
  }

  explain(error: unknown, wording?: Wording): string {
    return explain(this.t, error, wording);
  }

  protected watch(): void {
    this.unwatch?.();
    if (this.isConnected)
      this.unwatch = this.house.watch({
        devices: this.shownDevices(),
        changed: (event) => this.heard(event),
      });
  }

  protected heard(event?: HubEvent): void {
    if (this.loads !== this.house.loads) {
      this.news = "";
      this.why.reload();
    }
    const fresh = this.house.approvals.find(({ id }) => !this.announced.has(id));
    this.announced = new Set(this.house.approvals.map(({ id }) => id));
    if (fresh) this.news = this.say("ui.approval.news", phraseApproval(fresh, this.t));
    this.loads = this.house.loads;
    if (event?.type === "receipt") {
      const { data } = event;
      if (data.final && data.requester_id === this.house.me?.id) this.news = receiptMessage(this.t, data);
      this.why.heard(data);
    }
    this.requestUpdate();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    languageEvents.addEventListener("load", this.redraw);
    this.watch();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    languageEvents.removeEventListener("load", this.redraw);
    this.unwatch?.();
    this.dialogs.closeAll();
    clearTimeout(this.tick);
  }

  protected override updated(): void {
    const isCounting = this.problem || this.house.approvals.length > 0;
    const hasTimer = this.renderRoot.querySelector("[role=timer]");
    const ms = isCounting ? 250 : hasTimer ? 1000 - (this.house.goalsAgeMs() % 1000) : AGE_TICK_MS;
    clearTimeout(this.tick);
    if (this.isConnected) this.tick = setTimeout(() => this.requestUpdate(), ms);
    this.dialogs.sync();
  }

  /** Shown inside the dialog while that is open, since all behind it is out of reach. */
  problemBar(): TemplateResult | typeof nothing {
    if (this.problem && Date.now() - this.problem.at > PROBLEM_SHOWN_MS) this.problem = undefined;
    return this.problem
      ? html`<p class="notice bad toast" role="alert">${icon(ICONS.alert)}<span>${this.problem.text}</span></p>`
      : nothing;
  }

  protected override render(): TemplateResult {
    return html`${this.content()}${this.dialogs.render()}<p class="unseen" role="status">${this.news}</p>`;
  }
}
