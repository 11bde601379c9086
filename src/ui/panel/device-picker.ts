/** The one way to choose devices. What is typed only searches, so nothing but a device that exists is ever chosen. */
import * as mdi from "@mdi/js";
import { css, html, LitElement, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { DeviceView } from "../../model/device-view.ts";
import { ICONS, icon } from "../parts/icons.ts";
import { sharedStyles } from "../parts/styles.ts";
import type { Screen } from "../screen.ts";
import { iconPathOf } from "./devices/kind-icons.ts";
import { bestFirst, byName, search } from "./devices/search.ts";

const OFFERED = 40;

interface Choice<Value> {
  readonly label: string;
  readonly value: Value;
  /** Which devices are offered. All are, if it is left out. */
  fits?(device: DeviceView): boolean;
}

interface Settings extends Choice<readonly string[]> {
  readonly screen: Screen;
  readonly isMany: boolean;
  toggled(id: string, isChosen: boolean): void;
}

class DevicePicker extends LitElement {
  static override properties = { settings: {}, typed: { state: true }, active: { state: true } };
  static override styles = [
    sharedStyles,
    css`
      :host { flex: 1 1 220px; min-width: 0; }
      .field { position: relative; }
      input { width: 100%; height: 40px; padding: 0 40px 0 10px; border: 1px solid var(--divider-color); border-radius: 10px; background: var(--card-background-color); text-overflow: ellipsis; }
      ::placeholder { color: var(--secondary-text-color); opacity: 1; }
      .field > .round { position: absolute; inset: 0 0 auto auto; }
      span.round { pointer-events: none; }
      .menu { position: absolute; inset: 44px 0 auto; z-index: 5; overflow: hidden; border: 1px solid var(--divider-color); border-radius: var(--radius); background: var(--card-background-color); box-shadow: 0 4px 16px rgb(0 0 0 / 20%); scroll-margin: 80px; }
      [role="listbox"] { max-height: min(290px, 40dvh); overflow-y: auto; }
      .row { min-height: 48px; padding-block: 4px; border-radius: 0; cursor: pointer; }
      .row > .icon { color: var(--secondary-text-color); }
      .row:hover, .active { background: var(--fill); }
      .active .soft, .row:hover .soft { color: inherit; }
      p.detail { padding: 10px; }
      p:empty { display: none; }
      .chosen { display: flex; flex-wrap: wrap; gap: 6px; margin-top: 8px; }
      .chosen li { display: flex; align-items: center; max-width: 100%; padding-inline-start: 12px; border-radius: 18px; background: var(--fill); }
      .chosen .round { width: 36px; height: 36px; }
      .chosen .icon { width: 18px; height: 18px; }
    `,
  ];

  declare settings: Settings;
  /** Undefined while the list is closed. */
  declare typed: string | undefined;
  /** The device that Enter would take. It is kept by id, since the list can change meanwhile. */
  declare active: string | undefined;

  private found(): DeviceView[] {
    const { screen, fits = () => true } = this.settings;
    if (this.typed === undefined) return [];
    return bestFirst(search(byName(screen), this.typed).filter(fits), this.typed);
  }

  private open(typed = ""): void {
    this.typed = typed;
    this.active = typed.trim() ? this.found()[0]?.id : undefined;
  }

  private close(): void {
    this.typed = undefined;
    this.active = undefined;
  }

  private choose(id: string): void {
    const { isMany, value, toggled } = this.settings;
    this.close();
    if (isMany || value[0] !== id) toggled(id, !value.includes(id));
  }

  private drop(id: string): void {
    this.settings.toggled(id, false);
    this.renderRoot.querySelector("input")?.focus();
  }

  private pressed(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) {
      if (this.typed === undefined) this.open();
      const offered = this.found().slice(0, OFFERED);
      const index = offered.findIndex(({ id }) => id === this.active);
      this.active = offered.at(Math.max(index + step, -1) % offered.length)?.id;
    } else if (event.key === "Enter" && this.active) this.choose(this.active);
    else if (event.key === "Escape" && this.typed !== undefined) this.close();
    else return;
    // Escape would also close a dialog around it.
    event.preventDefault();
  }

  private option(device: DeviceView, index: number): TemplateResult {
    const { id, name, area } = device;
    const isChosen = this.settings.value.includes(id);
    return html`<li id="option-${index}" role="option" class="row ${id === this.active ? "active" : ""}" aria-selected=${isChosen} @click=${() => this.choose(id)}>
      ${icon(iconPathOf(device))}
      <span class="lines"><span class="name">${name}</span><span class="detail soft">${area ? `${area} · ${id}` : id}</span></span>
      ${isChosen ? icon(mdi.mdiCheck) : nothing}
    </li>`;
  }

  protected override updated(changed: Map<string, unknown>): void {
    if (changed.has("typed") || changed.has("active"))
      for (const part of this.renderRoot.querySelectorAll(".menu, .active"))
        part.scrollIntoView({ block: "nearest" });
  }

  protected override render(): TemplateResult {
    const { screen, label, value, isMany } = this.settings;
    const { say, house } = screen;
    const found = this.found();
    const isOpen = this.typed !== undefined;
    const active = found.findIndex(({ id }) => id === this.active);
    const more = found.length - OFFERED;
    const note =
      found.length === 0 ? say("panel.picker.none") : more > 0 && say("panel.picker.more", { more });
    const nameOf = (id: string) => house.devices.get(id)?.name ?? say("panel.picker.gone", { id });
    const remover = (id: string) =>
      html`<button type="button" class="round" aria-label=${say("panel.picker.remove", { name: nameOf(id) })} @click=${() => this.drop(id)}>${icon(ICONS.close)}</button>`;
    const only = isMany ? undefined : value[0];

    // The list keeps the focus in the field, or a click on it would close it first.
    return html`<div class="field">
        <input role="combobox" autocomplete="off" spellcheck="false" aria-autocomplete="list" aria-controls="list"
          aria-label=${label} placeholder=${only ? nameOf(only) : label} aria-expanded=${isOpen} aria-activedescendant=${active < 0 ? nothing : `option-${active}`}
          .value=${live(this.typed ?? (only ? nameOf(only) : ""))}
          @focus=${({ target }: Event) => (target as HTMLInputElement).select()}
          @click=${() => isOpen || this.open()}
          @input=${({ target }: Event) => this.open((target as HTMLInputElement).value)}
          @keydown=${this.pressed} @blur=${this.close} />
        ${only ? remover(only) : html`<span class="round">${icon(mdi.mdiMenuDown)}</span>`}
        <div class="menu" ?hidden=${!isOpen} @mousedown=${(event: Event) => event.preventDefault()}>
          <ul id="list" role="listbox" tabindex="-1" aria-label=${say("panel.picker.matches")} aria-multiselectable=${isMany} ?hidden=${found.length === 0}>
            ${found.slice(0, OFFERED).map((device, index) => this.option(device, index))}
          </ul>
          <p class="detail soft wrap" role="status">${(isOpen && note) || nothing}</p>
        </div>
      </div>
      ${isMany && value.length > 0 ? html`<ul class="chosen">${value.map((id) => html`<li><span class="name">${nameOf(id)}</span>${remover(id)}</li>`)}</ul>` : nothing}`;
  }
}

customElements.define("attest-hub-device-picker", DevicePicker);

function picker({ toggled, ...settings }: Settings): TemplateResult {
  function told(id: string, isChosen: boolean): void {
    toggled(id, isChosen);
    settings.screen.requestUpdate();
  }
  return html`<attest-hub-device-picker .settings=${{ ...settings, toggled: told }}></attest-hub-device-picker>`;
}

export const takesCommands = ({ commands }: DeviceView): boolean => commands.length > 0;

/** One device, or none. The caller keeps the value. */
export const pickDevice = (
  screen: Screen,
  { value, changed, ...choice }: Choice<string | undefined> & { changed(id: string | undefined): unknown },
): TemplateResult =>
  picker({
    ...choice,
    screen,
    isMany: false,
    value: value ? [value] : [],
    toggled: (id, isChosen) => changed(isChosen ? id : undefined),
  });

/** Any number of devices. `changed` also gets the one that was added or taken out, for a list that is saved one by one. */
export const pickDevices = (
  screen: Screen,
  { changed, ...choice }: Choice<readonly string[]> & { changed(ids: string[], id: string): unknown },
): TemplateResult =>
  picker({
    ...choice,
    screen,
    isMany: true,
    toggled: (id, isChosen) =>
      changed(isChosen ? [...choice.value, id] : choice.value.filter((other) => other !== id), id),
  });
