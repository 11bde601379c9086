/** Which devices are important, and which phones hear of them. */
import { html, nothing, type TemplateResult } from "lit";
import type { ReviewedDevice } from "../../../model/review.ts";
import { pathOf } from "../../parts/tap.ts";
import type { Screen } from "../../screen.ts";
import { pickDevices, takesCommands } from "../device-picker.ts";
import { card, type Page } from "../page.ts";
import { finding } from "../rows.ts";
import { edited } from "./edits.ts";
import { createHousehold } from "./household.ts";
import { layout, listOf } from "./parts.ts";

export interface Importance {
  readonly devices: readonly { readonly device: string; readonly important: boolean }[];
  readonly suggestions: readonly (ReviewedDevice & { readonly reason: string })[];
}

export function alertsPage(screen: Screen): Page {
  const { house, say } = screen;
  const data = edited<Importance>(screen, "GET important");
  const household = createHousehold(screen);

  const choose = (device: string, important: boolean) =>
    data.edit(
      ({ devices, suggestions }) => ({
        devices: [...devices.filter((one) => one.device !== device), { device, important }],
        suggestions: suggestions.filter((one) => one.device !== device),
      }),
      () => house.call(`PUT ${pathOf(device, "important")}`, { important }),
    );

  async function changed(ids: readonly string[], id: string): Promise<void> {
    const name = screen.nameOf(id);
    const question = {
      title: say("panel.important.drop_sure", { name }),
      text: say("panel.important.drop_means"),
      action: say("panel.important.decline"),
    };
    if (ids.includes(id) || (await screen.confirm(question))) await choose(id, ids.includes(id));
  }

  function chosen({ devices }: Importance): TemplateResult {
    const value = devices
      .flatMap(({ device, important }) => (important ? device : []))
      .sort((a, b) => screen.nameOf(a).localeCompare(screen.nameOf(b)));
    const label = say("panel.important.add_device");
    return html`<div class="controls">${pickDevices(screen, { label, value, fits: takesCommands, changed })}</div>`;
  }

  const suggestion = ({ device, name, reason }: Importance["suggestions"][number]) =>
    finding(
      { name, detail: say(`panel.important.reason.${reason}`) },
      { label: say("panel.important.decline"), style: "plain", run: () => choose(device, false) },
      { label: say("panel.important.accept"), style: "primary", run: () => choose(device, true) },
    );

  const suggested = ({ suggestions }: Importance) =>
    suggestions.length > 0
      ? html`<h3>${say("panel.important.suggestions")}</h3>${listOf(suggestions, ({ device }) => device, suggestion)}`
      : nothing;

  return {
    render: () =>
      layout(
        say("panel.important.help"),
        card(
          say("panel.important.devices"),
          data.show((all) => [chosen(all), suggested(all)]),
          say("panel.important.devices_help"),
        ),
        card(say("panel.people.phones"), household.phones(), say("panel.people.phones_help")),
      ),
  };
}
