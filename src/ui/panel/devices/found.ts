/** The devices that were found on the network, and a person's word on each. */
import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { NetworkOverview } from "../../../features/discovery/index.ts";
import { ICONS, icon } from "../../parts/icons.ts";
import { empty } from "../../parts/notices.ts";
import type { Screen } from "../../screen.ts";
import { folded, lines, rowButton, type SubmitChange, textForm } from "../page.ts";
import { KIND_ICONS } from "./kind-icons.ts";

type Found = NetworkOverview["found"][number];

function row({ t: { say }, isOwner }: Screen, found: Found, change: SubmitChange): TemplateResult {
  const { device, name, kind, model, address, capabilities, standing, state, pin } = found;
  const id = encodeURIComponent(device);
  const button = (key: string, route: string, body?: object, style = "") =>
    rowButton(say(key), name, () => change(route, body), style);
  const word = (key: string, confirmed: boolean) =>
    button(
      `ui.approval.${key}`,
      `PUT devices/${id}/confirmation`,
      { confirmed, pin },
      confirmed ? "primary" : "",
    );
  const actions = {
    new: [word("ignore", false), kind !== "service" ? word("confirm", true) : nothing],
    confirmed: isOwner ? button("panel.network.forget", `DELETE network/${id}`) : nothing,
    ignored: button("panel.network.undo", `DELETE devices/${id}/confirmation`),
  };
  const facts = [
    say(kind === "service" ? "ui.no_driver" : `panel.network.standing.${standing}`),
    capabilities.map((one) => say(`panel.network.capability.${one}`)).join(", "),
    model,
    address,
    state === "unavailable" && say("panel.network.offline"),
  ];
  const play = (url: string) =>
    change(`POST devices/${id}/actuate`, {
      command: "play_media",
      params: { media_content_id: url, media_content_type: "music" },
    });
  const plays = standing === "confirmed" && kind === "media_player";
  return html`<li>
    <div class="row loose">
      <span class="badge ${standing === "new" && kind !== "service" ? "doubt" : "quiet"}">${icon(KIND_ICONS[kind])}</span>
      ${lines(name, facts.filter(Boolean).join(" · "))}<span class="fields">${actions[standing]}</span>
    </div>
    ${plays ? textForm(say("panel.network.url"), say("panel.network.play"), play) : nothing}
  </li>`;
}

export function foundList(screen: Screen, all: readonly Found[], change: SubmitChange): TemplateResult {
  const { say } = screen.t;
  const list = (some: readonly Found[]) =>
    html`<ul>${repeat(
      some.toSorted((a, b) => a.name.localeCompare(b.name)),
      // A row is never handed on to another host under someone's finger.
      ({ device, pin }) => device + pin,
      (found) => row(screen, found, change),
    )}</ul>`;
  const ignored = all.filter(({ standing }) => standing === "ignored");
  const services = all.filter(({ standing, kind }) => standing !== "ignored" && kind === "service");
  const driven = all.filter(({ standing, kind }) => standing !== "ignored" && kind !== "service");
  const aside = (key: string, some: readonly Found[]) =>
    some.length > 0 ? folded(say(`panel.network.${key}`, { count: some.length }), list(some)) : nothing;
  const add = (address: string) => change("POST network", { address });
  return html`${all.length > 0 ? list(driven) : empty(ICONS.why, say("panel.network.none"))}
    ${aside("services", services)}${aside("ignored", ignored)}
    ${screen.isOwner ? textForm(say("panel.network.address"), say("panel.network.add"), add) : nothing}`;
}
