/** Who changed which setting, and when. */
import { html, type TemplateResult } from "lit";
import type { PolicyChange } from "../../../features/setup/index.ts";
import type { Screen } from "../../screen.ts";
import { card, fetched, type Page } from "../page.ts";
import { listRow } from "../rows.ts";
import { layout, none } from "./parts.ts";
import { phraseOf } from "./risk.ts";

export function changesPage(screen: Screen): Page {
  const { say } = screen;
  const changes = fetched<PolicyChange[]>(screen, "GET policy/changes");

  function row({
    at,
    by,
    action,
    list,
    about,
    requester = "",
    command,
    role,
    risk,
  }: PolicyChange): TemplateResult {
    const key = `panel.change.${list}.${list === "settings" ? about : action}`;
    const values = {
      about: phraseOf(screen, command, list === "tokens" ? screen.t.who(about) : about),
      requester: screen.t.who(requester),
      role: role ? say(`panel.role.${role}`) : "",
      risk: risk ? say(`ui.risk.${risk}`) : "",
    };
    const name = say(screen.t.has(key) ? key : "panel.change.other", values);
    return html`<li>${listRow({ name, detail: `${screen.t.who(by)} · ${screen.t.moment(at)}` })}</li>`;
  }

  const list = (all: PolicyChange[]) =>
    all.length > 0 ? html`<ul>${all.map(row)}</ul>` : none(say("panel.changes.none"));
  return { render: () => layout("", card("", changes.show(list))) };
}
