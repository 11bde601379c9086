/** The panel: a bar of five places, and the page that is open. */
import * as mdi from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { DeviceView } from "../../model/device-view.ts";
import { phraseProblem } from "../../model/problems.ts";
import type { Receipt } from "../../model/receipt.ts";
import type { HubEvent } from "../../model/status.ts";
import { createLiveHouse } from "../house.ts";
import { createLanguages } from "../languages.ts";
import { createHubLink } from "../link.ts";
import { afterDialogs } from "../parts/dialog.ts";
import { ICONS, icon } from "../parts/icons.ts";
import { notice, skeleton, statusNotices } from "../parts/notices.ts";
import { sharedStyles } from "../parts/styles.ts";
import { Screen } from "../screen.ts";
import { createCauseSection } from "./activity/causes.ts";
import { redactButton } from "./activity/redact.ts";
import { createVerdictList } from "./assistant/verdict.ts";
import { iconPathOf } from "./devices/kind-icons.ts";
import { followHost, isFramed, preferredLanguage } from "./frame.ts";
import { card, folded, type Page } from "./page.ts";
import { PLACES } from "./places.ts";
import { type Address, hrefOf, type Match, matchOf, type Place, parentOf, type Route } from "./routes.ts";
import { finishLogin, signInPage } from "./sign-in.ts";
import { panelStyles } from "./styles.ts";

const SIGN_IN: Route = { path: "sign-in", title: "panel.sign_in.title", open: signInPage };

interface Visit extends Match {
  readonly page: Page;
  /** Who is looking. Another person, or another role, gets the page anew. */
  readonly viewer: string;
  hash: string;
}

const languageOf = createLanguages(async () => "./");

class Panel extends Screen {
  static override styles = [sharedStyles, panelStyles, ...PLACES.map(({ styles }) => styles)];

  /** Its address is relative, so that it works under ingress too. */
  readonly house = createLiveHouse(
    createHubLink(async () => ({ base: "./", headers: { "x-attest-hub": "panel" } })),
  );
  override verdictsIn = createVerdictList(this);
  override belowSteps = (receipt: Receipt) => [this.ownWords(receipt), redactButton(this, receipt)];
  readonly lookOf = (device: DeviceView) => ({ icon: icon(iconPathOf(device)) });
  private visit?: Visit;
  /** How each page was left, for the link that leads back to it. */
  private readonly left = new Map<string, { hash: string; scrollY: number }>();

  get t() {
    return languageOf(preferredLanguage());
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.why.drawCauseWith(createCauseSection(this));
    followHost(() => this.requestUpdate());
    void finishLogin(this);
    addEventListener("hashchange", async () => {
      const from = this.visit;
      this.requestUpdate();
      await this.updateComplete;
      const left = this.left.get(this.visit?.path ?? "");
      const isBack = left?.hash === location.hash && from?.path.startsWith(`${this.visit?.path}/`);
      this.renderRoot.querySelector("main")?.focus({ preventScroll: true });
      scrollTo(0, isBack ? left.scrollY : 0);
    });
  }

  protected shownDevices() {
    return "all" as const;
  }

  protected override heard(event?: HubEvent): void {
    if (event) this.visit?.page.heard?.(event);
    super.heard(event);
  }

  /** A translation gives only a refusal's reason. Whoever has to mend an automation also needs the hub's English. */
  private ownWords({ state, reason, detail }: Receipt): unknown {
    return state === "refused" && detail && this.t.refusal(reason, detail) !== detail
      ? folded(this.say("panel.settings.details"), html`<code lang="en">${detail}</code>`)
      : nothing;
  }

  private mayOpen({ role }: Route): boolean {
    return !role || (role === "owner" ? this.isOwner : this.mayApprove);
  }

  private open(match: Match, viewer: string): Visit {
    const { path, params } = match;
    const keep: Address["keep"] = (changes) => {
      for (const [name, value] of Object.entries(changes)) {
        if (value) params.set(name, value);
        else params.delete(name);
      }
      this.requestUpdate();
      afterDialogs(() => {
        if (this.visit?.params !== params || this.visit.hash !== location.hash) return;
        history.replaceState(null, "", hrefOf(path, Object.fromEntries(params)));
        this.visit.hash = location.hash;
      });
    };
    return {
      ...match,
      viewer,
      hash: location.hash,
      page: match.route.open(this, { id: match.id, params, keep }),
    };
  }

  private follow(routes: readonly Route[]): void {
    const { visit, house } = this;
    const viewer = `${routes.length} ${house.me?.id} ${house.me?.role}`;
    if (visit?.hash === location.hash && visit.viewer === viewer) return;
    if (visit) this.left.set(visit.path, { hash: visit.hash, scrollY });
    const match = matchOf(routes, location.hash);
    this.dialogs.closeAll();
    this.visit = match && this.open(match, viewer);
  }

  private tab({ name, icon: path, routes, count }: Place): unknown {
    const first = routes.find((route) => this.mayOpen(route));
    if (!first) return nothing;
    const waiting = count?.(this);
    const isCurrent = routes.some((route) => route === this.visit?.route);
    return html`<a href=${hrefOf(first.path)} aria-current=${isCurrent ? "page" : "false"}>
      ${icon(path)}<span>${this.say(`panel.place.${name}`)}</span>${waiting ? html`<span class="count">${waiting}</span>` : nothing}
    </a>`;
  }

  private backLink(routes: readonly Route[]): TemplateResult {
    const parent = this.visit && parentOf(routes, this.visit);
    if (!parent) return html`<img src="icon.svg" alt="" width="24" height="24" />`;
    const label = this.say("panel.back", { page: this.say(parent.route.title) });
    const href = this.left.get(parent.path)?.hash || hrefOf(parent.path);
    return html`<a class="round" href=${href} aria-label=${label} title=${label}>${icon(mdi.mdiArrowLeft)}</a>`;
  }

  private hubProblems(): TemplateResult[] {
    return (this.house.status?.problems ?? [])
      .map((problem) => phraseProblem(problem, this.t))
      .map(({ message, remedy }) => notice("doubt", ICONS.alert, `${message} ${remedy}`));
  }

  private signOut(): TemplateResult {
    const label = this.t.say("panel.sign_in.out", { name: this.t.who(this.house.me?.name ?? "") });
    const leave = () => this.act(this.house.call("DELETE sign-in").then(() => location.reload()));
    return html`<button class="round" aria-label=${label} title=${label} @click=${leave}>${icon(mdi.mdiLogout)}</button>`;
  }

  protected content(): TemplateResult {
    const { house, t } = this;
    const signedOut = house.connection === "signed_out" && !isFramed;
    const signedIn = !signedOut && house.me !== undefined;
    const routes = signedOut
      ? [SIGN_IN]
      : PLACES.flatMap((place) => place.routes).filter((route) => this.mayOpen(route));
    if (signedIn || signedOut) this.follow(routes);
    const { visit } = this;
    const title = visit?.page.title?.() ?? t.say(visit?.route.title ?? "ui.loading");
    document.title = `${title} – Attest Hub`;
    document.documentElement.lang = t.locale;

    return html`<header class="bar">
        <div class="heading">${this.backLink(routes)}<h1>${title}</h1></div>
        ${signedIn ? html`<nav class="places" aria-label="Attest Hub">${PLACES.map((place) => this.tab(place))}</nav>` : nothing}
        <span class="end">${signedIn && !isFramed ? this.signOut() : nothing}</span>
      </header>
      <main tabindex="-1">
        ${signedOut ? nothing : statusNotices(this)}
        ${signedIn && this.mayApprove ? this.hubProblems() : nothing}
        <div class="page" ?inert=${house.connection === "away"}>
          ${visit ? keyed(visit, visit.page.render()) : house.connection === "loading" ? card("", skeleton(t, 4)) : nothing}
        </div>
        ${this.dialogs.isOpen ? nothing : this.problemBar()}
      </main>`;
  }
}

customElements.define("attest-hub-panel", Panel);
