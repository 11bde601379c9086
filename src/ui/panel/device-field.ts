import { html, type TemplateResult } from "lit";
import type { DeviceView } from "../../kernel/handle.ts";
import type { Screen } from "../screen.ts";
import { typedIn } from "./page.ts";
import { search } from "./search.ts";

const SUGGESTED = 30;

/** Picks one device that takes commands, from however many, by typing. */
export function createDeviceField(
  screen: Screen,
  picked: (device: DeviceView | undefined) => void,
  typed = "",
) {
  const { house } = screen;
  const device = () => house.devices.get(typed);

  function input(event: Event): void {
    const before = device();
    typed = typedIn(event).trim();
    if (device()?.id !== before?.id) picked(device());
    screen.requestUpdate();
  }

  return {
    device,
    render(): TemplateResult {
      const label = screen.t.say("panel.device");
      const found = search(house.devices.values(), typed).filter(({ commands }) => commands.length > 0);
      return html`<input type="search" list="device-ids" aria-label=${label} placeholder=${label} value=${typed} @input=${input} />
        <datalist id="device-ids">${found.slice(0, SUGGESTED).map(({ id, name }) => html`<option value=${id}>${name}</option>`)}</datalist>`;
    },
  };
}
