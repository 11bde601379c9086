/** What the hub is connected to. The addresses are options, which the panel cannot change. */
import { html, nothing, type TemplateResult } from "lit";
import type { Connection } from "../../../model/status.ts";
import { ICONS } from "../../parts/icons.ts";
import type { Screen } from "../../screen.ts";
import { isFramed } from "../frame.ts";
import { card, folded, type Page } from "../page.ts";
import { listRow } from "../rows.ts";
import { layout, listOf } from "./parts.ts";

const NOT_SET: Connection = { name: "Home Assistant", connected: false, detail: "" };

export function connectionsPage(screen: Screen): Page {
  const { house, say } = screen;

  const row = ({ name, connected, detail }: Connection): TemplateResult =>
    html`${listRow({
      name: screen.t.word("panel.connection", name),
      detail: say(`panel.connections.${connected ? "connected" : "away"}`),
      icon: connected ? ICONS.calm : ICONS.away,
      tone: connected ? "good" : detail === NOT_SET.detail ? "quiet" : "bad",
    })}${!connected && detail ? folded(say("panel.settings.details"), html`<code>${detail}</code>`) : nothing}`;

  return {
    render() {
      // Whoever comes to see why there are no devices must not find only green.
      const known = house.status?.connections ?? [];
      const all = known.some(({ name }) => name === NOT_SET.name) ? known : [...known, NOT_SET];
      return layout(
        say(`panel.connections.${isFramed ? "help_add_on" : "help"}`),
        card(
          "",
          listOf(all, ({ name }) => name, row),
        ),
      );
    },
  };
}
