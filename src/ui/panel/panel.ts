/** The panel: a bar of pages, and the one that is open. */
import * as mdi from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { DeviceView } from "../../model/device-view.ts";
import { phraseProblem } from "../../model/problems.ts";
import type { Receipt } from "../../model/receipt.ts";
import type { HubEvent } from "../../model/status.ts";
import { createLiveHouse } from "../house.ts";
import { languageOf } from "../language.ts";
import { createHubLink } from "../link.ts";
import { ICONS, icon } from "../parts/icons.ts";
import { notice, skeleton, statusNotices } from "../parts/notices.ts";
import { sharedStyles } from "../parts/styles.ts";
import { Screen } from "../screen.ts";
import { createCauseSection } from "./causes.ts";
import { followHost, isFramed, preferredLanguage } from "./frame.ts";
import { iconPathOf } from "./kind-icons.ts";
import { card, type Page } from "./page.ts";
import { agentsPage } from "./pages/agents.ts";
import { alertsPage } from "./pages/alerts.ts";
import { approvalsPage } from "./pages/approvals.ts";
import { beliefsPage } from "./pages/beliefs.ts";
import { devicesPage } from "./pages/devices.ts";
import { healthPage } from "./pages/health.ts";
import { historyPage } from "./pages/history.ts";
import { ledgerPage } from "./pages/ledger.ts";
import { networkPage } from "./pages/network.ts";
import { overviewPage } from "./pages/overview.ts";
import { peoplePage } from "./pages/people.ts";
import { policyPage } from "./pages/policy.ts";
import { setupPage } from "./pages/setup.ts";
import { tasksPage } from "./pages/tasks.ts";
import { toolsPage } from "./pages/tools.ts";
import { voicePage } from "./pages/voice.ts";
import { watchingPage } from "./pages/watching.ts";
import { redactButton } from "./redact.ts";
import { finishLogin, signInPage } from "./sign-in.ts";
import { panelStyles } from "./styles.ts";
import { trustSection } from "./trust.ts";
import { createVerdictList } from "./verdict.ts";

interface Listing {
  readonly name: string;
  open(screen: Screen, params: URLSearchParams): Page;
  /** Without one it has no tab, and is reached by a link. */
  readonly icon?: string;
  /** The tab that is lit in its place. */
  readonly under?: string;
  readonly forOwners?: boolean;
  readonly forAdults?: boolean;
}

const OVERVIEW: Listing = { name: "overview", open: overviewPage, icon: mdi.mdiHomeOutline };
const SIGN_IN: Listing = { name: "sign_in", open: signInPage };
const PAGES: readonly Listing[] = [
  OVERVIEW,
  { name: "devices", open: devicesPage, icon: mdi.mdiDevices },
  { name: "approvals", open: approvalsPage, icon: mdi.mdiShieldAccountOutline },
  { name: "history", open: historyPage, icon: mdi.mdiHistory },
  { name: "voice", open: voicePage, icon: mdi.mdiMicrophoneOutline },
  { name: "beliefs", open: beliefsPage, icon: mdi.mdiThoughtBubbleOutline },
  { name: "health", open: healthPage, icon: mdi.mdiHeartPulse, forAdults: true },
  { name: "people", open: peoplePage, icon: mdi.mdiAccountMultipleOutline, forOwners: true },
  { name: "policy", open: policyPage, icon: mdi.mdiScaleBalance, forOwners: true },
  { name: "agents", open: agentsPage, under: "people", forOwners: true },
  { name: "tasks", open: tasksPage, under: "devices", forAdults: true },
  { name: "network", open: networkPage, under: "devices", forAdults: true },
  { name: "tools", open: toolsPage, under: "devices", forAdults: true },
  { name: "alerts", open: alertsPage, under: "health", forAdults: true },
  { name: "watching", open: watchingPage, under: "health", forOwners: true },
  { name: "ledger", open: ledgerPage, under: "policy", forOwners: true },
  { name: "setup", open: setupPage, forOwners: true },
];

class Panel extends Screen {
  static override styles = [sharedStyles, panelStyles];

  /** Its address is relative, so that it works under ingress too. */
  readonly house = createLiveHouse(
    createHubLink(async () => ({ base: "./", headers: { "x-attest-hub": "panel" } })),
  );
  override verdictsIn = createVerdictList(this);
  override trustIn = (device: DeviceView) => trustSection(this, device);
  override ownersActions = (receipt: Receipt) => redactButton(this, receipt);
  readonly lookOf = (device: DeviceView) => ({ icon: icon(iconPathOf(device)) });
  private visit?: { key: string; page: Page };

  get t() {
    return languageOf(preferredLanguage());
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.why.drawCauseWith(createCauseSection(this));
    followHost(() => this.requestUpdate());
    void finishLogin(this);
    addEventListener("hashchange", async () => {
      this.requestUpdate();
      await this.updateComplete;
      this.renderRoot.querySelector("main")?.focus({ preventScroll: true });
      scrollTo(0, 0);
    });
  }

  protected shownDevices() {
    return "all" as const;
  }

  protected override heard(event?: HubEvent): void {
    if (event) this.visit?.page.heard?.(event);
    super.heard(event);
  }

  private tab({ name, icon: path }: Listing, current: Listing): TemplateResult {
    const count = name === "approvals" && this.house.approvals.length;
    return html`<a href="#/${name}" aria-current=${name === (current.under ?? current.name) ? "page" : "false"}>
      ${icon(path)}<span>${this.t.say(`panel.${name}.title`)}</span>${count ? html`<span class="count">${count}</span>` : nothing}
    </a>`;
  }

  private hubProblems(): TemplateResult[] {
    return (this.house.status?.problems ?? [])
      .map((problem) => phraseProblem(problem, this.t))
      .map(({ message, remedy }) => notice("doubt", ICONS.alert, `${message} ${remedy}`));
  }

  private signOut(): TemplateResult {
    const label = this.t.say("panel.sign_in.out", { name: this.house.me?.name ?? "" });
    const leave = () => this.act(this.house.call("DELETE sign-in").then(() => location.reload()));
    return html`<button class="round" aria-label=${label} title=${label} @click=${leave}>${icon(mdi.mdiLogout)}</button>`;
  }

  protected content(): TemplateResult {
    const { house, t } = this;
    const signedOut = house.connection === "signed_out" && !isFramed;
    const signedIn = !signedOut && house.me !== undefined;
    const pages = PAGES.filter(
      ({ forOwners, forAdults }) => (!forOwners || this.isOwner) && (!forAdults || this.mayApprove),
    );
    const [path, params] = location.hash.split("?");
    const listing = signedOut ? SIGN_IN : (pages.find(({ name }) => path === `#/${name}`) ?? OVERVIEW);
    const key = `${listing.name} ${params} ${house.me?.id} ${house.me?.role}`;
    if ((signedIn || signedOut) && this.visit?.key !== key)
      this.visit = { key, page: listing.open(this, new URLSearchParams(params)) };
    const title = t.say(`panel.${listing.name}.title`);
    document.title = `${title} – Attest Hub`;
    document.documentElement.lang = t.locale;

    return html`<header class="bar">
        <span class="brand"><img src="icon.svg" alt="" width="24" height="24" />Attest Hub</span>
        ${signedIn ? html`<nav>${pages.filter((page) => page.icon).map((page) => this.tab(page, listing))}</nav>` : nothing}
        <span class="end">${signedIn && !isFramed ? this.signOut() : nothing}</span>
      </header>
      <main tabindex="-1">
        <h1 class="unseen">${title}</h1>
        ${signedOut ? nothing : statusNotices(this)}
        ${signedIn && this.mayApprove ? this.hubProblems() : nothing}
        <div class="page" ?inert=${house.connection === "away"}>
          ${this.visit ? keyed(this.visit.key, this.visit.page.render()) : house.connection === "loading" ? card("", skeleton(t, 4)) : nothing}
        </div>
        ${this.why.isOpen ? nothing : this.problemBar()}
      </main>`;
  }
}

customElements.define("attest-hub-panel", Panel);
