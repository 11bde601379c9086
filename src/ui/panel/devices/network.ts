/** What is on the network, which routes lead to one device, and Zigbee2MQTT's echo. */
import { html, nothing, type TemplateResult } from "lit";
import type { NetworkOverview } from "../../../features/discovery/index.ts";
import { once } from "../../parts/actions.ts";
import { pathOf } from "../../parts/tap.ts";
import type { Screen } from "../../screen.ts";
import { pickDevice, takesCommands } from "../device-picker.ts";
import { card, fetched, folded, lines, type Page, rowButton, throttled } from "../page.ts";
import { deviceTabs } from "./devices.ts";
import { foundLists } from "./found.ts";

/** Five hundred devices can arrive within seconds. */
const RELOAD_MS = 1000;

export function networkPage(screen: Screen): Page {
  const { house, say } = screen;
  const data = fetched<NetworkOverview>(screen, "GET network");
  const pair: { route?: string; into?: string } = {};
  const reloadSoon = throttled(RELOAD_MS, data.reload);

  const change: typeof data.change = async (...call) => {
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
    const picker = (key: keyof typeof pair) =>
      pickDevice(screen, {
        label: say(`panel.network.${key}`),
        value: pair[key],
        fits: takesCommands,
        changed: (id) => (pair[key] = id),
      });
    async function merge(): Promise<void> {
      const wording = { conflict: say("panel.network.not_one") };
      if (await change(`PUT ${pathOf(pair.route ?? "", "merge")}`, { into: pair.into }, wording))
        Object.assign(pair, { route: undefined, into: undefined });
    }
    return html`${list(merges.filter(({ by }) => by === "owner"))}
      ${known.length > 0 ? folded(say("panel.network.by_registry", { count: known.length }), list(known)) : nothing}
      <div class="controls fields">
        ${picker("route")}${picker("into")}
        <button class="button small" ?disabled=${!pair.route || !pair.into} @click=${once(merge)}>${say("panel.network.merge")}</button>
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
      const aside = (key: string, show: (overview: NetworkOverview) => unknown) =>
        card(
          "",
          folded(
            say(`panel.network.${key}_title`),
            html`<p class="help soft">${say(`panel.network.${key}_help`)}</p>${data.show(show)}`,
          ),
        );
      return html`${deviceTabs(screen, "devices/found")}<div class="stack">
        ${data.show(({ found }) => foundLists(screen, found, change))}
        ${isOwner ? aside("merges", merges) : nothing}
        ${isOwner && data.value?.echoes.length ? aside("echoes", echoes) : nothing}
      </div>`;
    },
  };
}
