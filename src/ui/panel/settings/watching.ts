/** What an owner sets about watching: the pause, auto-retry, on-times, witnesses, muted devices, and removal. */
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { ICONS } from "../../parts/icons.ts";
import { empty, notice } from "../../parts/notices.ts";
import type { Screen } from "../../screen.ts";
import { createDeviceField } from "../devices/device-field.ts";
import { createLongestOnList } from "../devices/longest-on.ts";
import { createWitnessList, type Overview } from "../devices/witnesses.ts";
import { fetched, lines, type Page, rowButton, section, throttled } from "../page.ts";

const LEFT_EVERY_MS = 3000;

type Selection = Overview["mending"]["except"];
type Left = { readonly left: readonly string[] };

export function watchingPage(screen: Screen): Page {
  const { house, say } = screen;
  const data = fetched<Overview & Left>(screen, "GET watching");
  const lookAgain = throttled(LEFT_EVERY_MS, data.reload);
  const witnesses = createWitnessList(screen, data);
  const longestOn = createLongestOnList(screen);
  const fields = {
    mended: createDeviceField(screen),
    excepted: createDeviceField(screen, { label: "panel.watching.excepted" }),
  };

  const box = (text: string, checked: boolean, toggle: () => unknown) =>
    html`<label><input type="checkbox" .checked=${live(checked)} @change=${toggle} />${text}</label>`;

  const pause = ({ paused }: Overview) =>
    html`<div class="controls">${box(say("panel.watching.paused"), paused, () => data.change("PUT watching", { paused: !paused }))}</div>`;

  /** Areas and labels to tick, and a field that adds a device. */
  function selection(
    chosen: Selection,
    field: typeof fields.mended,
    add: string,
    save: (changed: Partial<Selection>) => unknown,
  ): TemplateResult {
    const commanded = [...house.devices.values()].filter(({ commands }) => commands.length > 0);
    const toggle = (key: keyof Selection, name: string) =>
      save({
        [key]: chosen[key].includes(name)
          ? chosen[key].filter((other) => other !== name)
          : [...chosen[key], name],
      });
    const group = (key: keyof Selection, offered: readonly string[]) => {
      const names = [...new Set([...offered, ...chosen[key]])].sort();
      const boxes = names.map((name) =>
        box(screen.nameOf(name), chosen[key].includes(name), () => toggle(key, name)),
      );
      const title = say(`panel.watching.${key}`);
      return names.length > 0
        ? html`<h3>${title}</h3><div class="controls"><span class="choices" role="group" aria-label=${title}>${boxes}</span></div>`
        : nothing;
    };
    const picked = field.device()?.id;
    const areas = commanded.flatMap(({ area }) => area ?? []);
    const labels = commanded.flatMap((device) => device.labels);
    return html`${group("areas", areas)}${group("labels", labels)}${group("devices", [])}
      <div class="controls fields">
        ${field.render()}
        <button class="button small" ?disabled=${!picked || chosen.devices.includes(picked)} @click=${() => toggle("devices", picked ?? "")}>${add}</button>
      </div>`;
  }

  function autoRetry({ mending }: Overview): TemplateResult {
    const { all, except } = mending;
    const save = (changed: Partial<Overview["mending"]>) =>
      data.change("PUT watching", { mending: { ...mending, ...changed } });
    // Exceptions hold without the switch too, so they stay in sight.
    const showsExceptions = all || Object.values(except).some((names) => names.length > 0);
    const exceptions = () => html`<h3>${say("panel.watching.except")}</h3>
      ${selection(except, fields.excepted, say("panel.watching.add_exception"), (changed) => save({ except: { ...except, ...changed } }))}`;
    return html`<div class="controls">${box(say("panel.watching.all"), all, () => save({ all: !all }))}</div>
      ${all ? nothing : selection(mending, fields.mended, say("panel.watching.add"), save)}
      ${showsExceptions ? exceptions() : nothing}`;
  }

  function mutes({ hushes }: Overview): TemplateResult {
    const { moment } = screen.t;
    if (hushes.length === 0) return empty(ICONS.calm, say("panel.watching.no_hushes"));
    return html`<ul>${hushes.map(
      ({ device, name, mode, until }) => html`<li class="row">
        ${lines(name, until ? say("panel.watching.until", { time: moment(until) }) : say(`panel.health.mode.${mode}`))}
        ${rowButton(say("panel.remove"), name, () => data.change(`DELETE devices/${encodeURIComponent(device)}/hush`))}
      </li>`,
    )}</ul>`;
  }

  async function remove(): Promise<void> {
    if (!confirm(say("panel.watching.remove_sure"))) return;
    await data.change("DELETE installation");
  }

  function removal({ installed, left }: Overview & Left): TemplateResult {
    // The hub finishes it by itself, and no event tells of that.
    if (left.length > 0) lookAgain();
    const undone = say(installed ? "panel.watching.lacking" : "panel.watching.left", {
      left: left.join("; "),
    });
    const done = installed ? nothing : notice("quiet", ICONS.calm, say("panel.watching.removed"));
    return html`${left.length > 0 ? notice("doubt", ICONS.alert, undone) : done}
      <div class="controls">
        <button class="button" @click=${remove}>${say("panel.watching.remove")}</button>
        ${installed ? nothing : html`<button class="button primary" @click=${() => data.change("POST installation")}>${say("panel.watching.install")}</button>`}
      </div>`;
  }

  return {
    render() {
      const sections = {
        pause,
        mending: autoRetry,
        longest_on: longestOn,
        witnesses,
        hushes: mutes,
        removal,
      };
      return html`<div class="narrow stack">
        ${Object.entries(sections).map(([key, show]) => section(screen, `panel.watching.${key}_title`, data.show(show)))}
      </div>`;
    },
  };
}
