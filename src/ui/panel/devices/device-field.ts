import { html, nothing, type TemplateResult } from "lit";
import type { DeviceView } from "../../../model/device-view.ts";
import type { Screen } from "../../screen.ts";
import { typedIn } from "../page.ts";
import { search } from "./search.ts";

const SUGGESTED = 30;

interface Options {
  /** Its label's key, which also tells it from another field on the page. */
  readonly label?: string;
  readonly typed?: string;
  fits?(device: DeviceView): boolean;
  picked?(device: DeviceView | undefined): void;
}

/** Picks one device from however many: by its id, its name, or whatever only it matches. */
export function createDeviceField(screen: Screen, given: Options = {}) {
  const { house } = screen;
  const { label: key = "panel.device", fits = ({ commands }) => commands.length > 0 } = given;
  let { typed = "" } = given;
  const matches = () => search(house.devices.values(), typed).filter(fits);

  function device(): DeviceView | undefined {
    const found = typed ? matches() : [];
    const named = found.filter(({ name }) => name.toLowerCase() === typed.toLowerCase());
    return house.devices.get(typed) ?? [named, found].find((list) => list.length === 1)?.[0];
  }

  function input(event: Event): void {
    const before = device();
    typed = typedIn(event).trim();
    if (device()?.id !== before?.id) given.picked?.(device());
    screen.requestUpdate();
  }

  return {
    device,
    render(): TemplateResult {
      const label = screen.t.say(key);
      const options = matches()
        .slice(0, SUGGESTED)
        .map(({ id, name }) => html`<option value=${id}>${name}</option>`);
      return html`<input type="search" list=${key} aria-label=${label} placeholder=${label} value=${typed} aria-invalid=${typed !== "" && !device()} @input=${input} />
        <datalist id=${key}>${options}</datalist>
        ${typed && !device() ? html`<span class="detail soft">${screen.t.say("panel.pick_one")}</span>` : nothing}`;
    },
  };
}
