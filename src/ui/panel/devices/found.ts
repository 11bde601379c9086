/** The devices that were found on the network, and a person's word on each. */
import { mdiRadar } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { NetworkOverview } from "../../../features/discovery/index.ts";
import { once } from "../../parts/actions.ts";
import { icon } from "../../parts/icons.ts";
import { isWanted } from "../../parts/tap.ts";
import type { Screen } from "../../screen.ts";
import { card, folded, lines, rowButton, type SubmitChange, textForm } from "../page.ts";
import { emptyState } from "../rows.ts";
import { KIND_ICONS } from "./kind-icons.ts";

type Found = NetworkOverview["found"][number];

function row(screen: Screen, found: Found, change: SubmitChange): TemplateResult {
  const { say, isOwner, house } = screen;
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
  async function forget(): Promise<void> {
    const question = {
      title: say("panel.network.forget_sure", { name }),
      text: say("panel.network.forget_help"),
    };
    if (await screen.confirm({ ...question, action: say("panel.network.forget"), danger: true }))
      await change(`DELETE network/${id}`);
  }
  const isOtherHost = house.approvals.some(
    ({ kind, asks, unconfirmed }) =>
      kind === "confirmation" && unconfirmed === "again" && asks[0]?.device === device,
  );
  const actions = {
    new: [word("ignore", false), kind !== "service" ? word("confirm", true) : nothing],
    confirmed: isOwner ? rowButton(say("panel.network.forget"), name, forget) : nothing,
    ignored: button("panel.network.undo", `DELETE devices/${id}/confirmation`),
  };
  const facts = [
    kind === "service" && say("ui.no_driver"),
    capabilities.map((one) => say(`panel.network.capability.${one}`)).join(", "),
    model,
    address,
    state === "unavailable" && say("panel.network.offline"),
    isOtherHost && say("approval.another_host"),
  ];
  async function play(url: string): Promise<boolean> {
    const [command, params] = ["play_media", { media_content_id: url, media_content_type: "music" }];
    const asking = isWanted(screen, device, command, params);
    return (
      (await screen.act(asking)) &&
      (await asking) &&
      change(`POST devices/${id}/actuate`, { command, params })
    );
  }
  const plays = standing === "confirmed" && kind === "media_player";
  return html`<li>
    <div class="row loose">
      <span class="badge ${standing === "new" && kind !== "service" ? "doubt" : "quiet"}">${icon(KIND_ICONS[kind])}</span>
      ${lines(name, facts.filter(Boolean).join(" · "))}<span class="fields at-end">${actions[standing]}</span>
    </div>
    ${plays ? textForm(say("panel.network.url"), say("panel.network.play"), play) : nothing}
  </li>`;
}

export function foundLists(screen: Screen, all: readonly Found[], change: SubmitChange): TemplateResult {
  const { say, house } = screen;
  const list = (some: readonly Found[]) =>
    html`<ul>${repeat(
      some.toSorted((a, b) => a.name.localeCompare(b.name)),
      // A row is never handed on to another host under someone's finger.
      ({ device, pin }) => device + pin,
      (found) => row(screen, found, change),
    )}</ul>`;
  const groupOf = ({ standing, kind }: Found) =>
    kind === "service" && standing !== "ignored" ? "services" : standing;
  const those = (group: string) => all.filter((one) => groupOf(one) === group);
  const [fresh, services] = [those("new"), those("services")];

  /** Only those that the question has named, so that one which turns up meanwhile is not confirmed unseen. */
  async function confirmAll(): Promise<void> {
    const title = say("panel.network.confirm_all", { count: fresh.length });
    const text = fresh.map(({ name, address }) => `${name} (${address})`).join("\n");
    if (!(await screen.confirm({ title, text, action: say("ui.approval.confirm") }))) return;
    const confirm = ({ device, pin }: Found) =>
      house.call(`PUT devices/${encodeURIComponent(device)}/confirmation`, { confirmed: true, pin });
    await screen.act(Promise.all(fresh.map(confirm)).finally(house.refreshDevices));
  }

  const together =
    fresh.length > 1 &&
    html`<div class="controls"><button class="button plain" @click=${once(confirmAll)}>${say("panel.network.confirm_all", { count: fresh.length })}</button></div>`;
  const group = (key: string, more: unknown = nothing, help = "") =>
    those(key).length > 0
      ? card(say(`panel.network.standing.${key}`), html`${list(those(key))}${more}`, help)
      : nothing;
  const add = (address: string) => change("POST network", { address }, { clause: "no_device" });
  return html`${all.length === 0 ? card("", emptyState(mdiRadar, say("panel.network.none"))) : nothing}
    ${group("new", together || nothing, say("panel.network.found_help"))}${group("confirmed")}${group("ignored")}
    ${services.length > 0 ? card("", folded(say("panel.network.services", { count: services.length }), list(services))) : nothing}
    ${screen.isOwner ? card(say("panel.network.add_title"), textForm(say("panel.network.address"), say("panel.network.add"), add), say("panel.network.add_help")) : nothing}`;
}
