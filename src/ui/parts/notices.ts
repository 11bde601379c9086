/** What is shown in place of content: while it loads, when there is none, and when the hub is away. */
import { html, nothing, type TemplateResult } from "lit";
import type { UiLanguage } from "../language.ts";
import { Refused } from "../link.ts";
import type { Screen } from "../screen.ts";
import { ICONS, icon } from "./icons.ts";

export const notice = (tone: string, path: string, text: string): TemplateResult =>
  html`<p class="notice ${tone}">${icon(path)}<span>${text}</span></p>`;

export const empty = (path: string, text: string): TemplateResult =>
  html`<p class="row empty"><span class="badge quiet">${icon(path)}</span><span class="soft wrap">${text}</span></p>`;

export const skeleton = (t: UiLanguage, rows = 2): TemplateResult =>
  html`<div class="skeleton" role="img" aria-label=${t.say("ui.loading")}>
    ${Array.from({ length: rows }, () => html`<div class="row"><span class="badge"></span><span class="lines"><i></i><i></i></span></div>`)}
  </div>`;

/** Nothing at all while everything answers. */
export function statusNotices(screen: Screen): TemplateResult | typeof nothing {
  const { t, house } = screen;
  const { connection, status, problem } = house;
  if (connection === "loading") return nothing;
  if (connection !== "live") {
    const text =
      problem instanceof Refused ? screen.explain(problem) : t.say(house.me ? "ui.away" : "ui.never_reached");
    return html`<div role="alert">${notice("doubt", ICONS.away, text)}</div>`;
  }
  const disconnected = status?.connections.filter(({ connected }) => !connected) ?? [];
  return html`${status?.storage_problem ? notice("bad", ICONS.alert, t.say("ui.storage")) : nothing}
    ${status?.paused ? notice("quiet", ICONS.alert, t.say("ui.paused")) : nothing}
    ${disconnected.map(({ name }) => notice("doubt", ICONS.away, t.say("ui.connection_away", { name: t.word("connection", name) })))}`;
}
