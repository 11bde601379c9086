/** What is on the network, which routes lead to one device, and Zigbee2MQTT's echo. */
import { html, nothing, type TemplateResult } from "lit";
import type { NetworkOverview } from "../../../features/discovery/index.ts";
import type { Screen } from "../../screen.ts";
import {
  fetched,
  folded,
  lines,
  type Page,
  rowButton,
  type SubmitChange,
  section,
  throttled,
} from "../page.ts";
import { createDeviceField } from "./device-field.ts";
import { foundList } from "./found.ts";

/** Five hundred devices can arrive within seconds. */
const RELOAD_MS = 1000;

export function networkPage(screen: Screen): Page {
  const { house, say } = screen;
  const data = fetched<NetworkOverview>(screen, "GET network");
  const fieldFor = (key: string) => createDeviceField(screen, { label: `panel.network.${key}` });
  const [route, into] = [fieldFor("route"), fieldFor("into")];
  const pathOf = (device: string, part: string) => `devices/${encodeURIComponent(device)}/${part}`;
  const reloadSoon = throttled(RELOAD_MS, data.reload);

  const change: SubmitChange = async (...call) => {
    const done = await data.change(...call);
    void screen.act(house.refreshDevices());
    return done;
  };

  const button = (key: string, name: string, click: () => unknown) => rowButton(say(key), name, click);

  function merges({ merges }: NetworkOverview): TemplateResult {
    const list = (some: typeof merges) =>
      html`<ul>${some.map(
        ({ device, name, into, by }) => html`<li class="row">
          ${lines(name, `${device} · ${say("panel.network.same_as", { name: into.name })}`)}
          ${by === "owner" ? button("panel.network.undo", name, () => change(`DELETE ${pathOf(device, "merge")}`)) : nothing}
        </li>`,
      )}</ul>`;
    const known = merges.filter(({ by }) => by === "registry");
    const [one, other] = [route.device()?.id, into.device()?.id];
    return html`${list(merges.filter(({ by }) => by === "owner"))}
      ${known.length > 0 ? folded(say("panel.network.by_registry", { count: known.length }), list(known)) : nothing}
      <div class="controls fields">
        ${route.render()}${into.render()}
        <button class="button small" ?disabled=${!one || !other} @click=${() => change(`PUT ${pathOf(one ?? "", "merge")}`, { into: other })}>${say("panel.network.merge")}</button>
      </div>`;
  }

  const echoes = ({ echoes: all }: NetworkOverview) =>
    html`<ul>${all.map(
      ({ device, name, echoes, readable }) => html`<li class="row loose">
        ${lines(name, say(`panel.network.${!echoes ? "reports" : readable ? "echoes" : "only_echoes"}`))}
        ${button(`panel.network.echo_${echoes ? "off" : "on"}`, name, () => change(`PUT ${pathOf(device, "echo")}`, { echoes: !echoes }))}
      </li>`,
    )}</ul>`;

  return {
    heard: ({ type }) => ["approvals", "removed", "status"].includes(type) && reloadSoon(),
    render() {
      const { isOwner } = screen;
      const part = (key: string, show: (overview: NetworkOverview) => unknown) =>
        section(screen, `panel.network.${key}_title`, data.show(show));
      return html`<div class="narrow stack">
        ${part("found", ({ found }) => foundList(screen, found, change))}
        ${isOwner ? part("merges", merges) : nothing}
        ${isOwner && data.value?.echoes.length ? part("echoes", echoes) : nothing}
      </div>`;
    },
  };
}
