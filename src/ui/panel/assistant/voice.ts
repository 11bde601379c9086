/** Talking to the hub in writing, and what an owner sets about voice. */
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Screen } from "../../screen.ts";
import { createDeviceField } from "../devices/device-field.ts";
import { fetched, lines, onSubmit, type Page, rowButton, section, typedIn } from "../page.ts";
import { createModelCard } from "./models.ts";
import { createNameList, type VoiceOverview } from "./names.ts";
import { createTalk } from "./talk.ts";

const NIGHT = { from: "22:00", to: "07:00" };

function createSettings(screen: Screen): () => TemplateResult[] {
  const { say } = screen;
  const data = fetched<VoiceOverview>(screen, "GET voice");
  const names = createNameList(screen, data);
  const model = createModelCard(screen);
  const field = createDeviceField(screen, { fits: () => true });
  const set = (changes: object) => data.change("PUT voice", changes);

  function removable(key: "opened" | "intents", all: readonly string[], nameOf = (item: string) => item) {
    const label = say("panel.remove");
    return html`<ul>${all.map(
      (item) => html`<li class="row">${lines(nameOf(item), nothing)}
        ${rowButton(label, nameOf(item), () => set({ [key]: all.filter((other) => other !== item) }))}
      </li>`,
    )}</ul>`;
  }

  function opened({ opened: all, reachable }: VoiceOverview): TemplateResult {
    const picked = field.device()?.id;
    return html`<p class="help">${say("panel.voice.reachable", { count: reachable })}</p>
      ${removable("opened", all, screen.nameOf)}
      <div class="controls fields">
        ${field.render()}
        <button class="button small" ?disabled=${!picked || all.includes(picked)} @click=${() => set({ opened: [...all, picked] })}>${say("panel.voice.open")}</button>
      </div>`;
  }

  function intents({ intents: all }: VoiceOverview): TemplateResult {
    async function add(fields: FormData, form: HTMLFormElement): Promise<void> {
      if (await set({ intents: [...new Set([...all, String(fields.get("intent")).trim()])] })) form.reset();
    }
    return html`${removable("intents", all)}
      <form class="controls fields" @submit=${onSubmit(add)}>
        <input name="intent" required maxlength="255" aria-label=${say("panel.voice.intent")} placeholder=${say("panel.voice.intent")} />
        <button class="button small">${say("panel.voice.add")}</button>
      </form>`;
  }

  function quiet({ quiet_hours: hours }: VoiceOverview): TemplateResult {
    const time = (end: "from" | "to") =>
      html`<label>${say(`panel.voice.${end}`)}<input type="time" name=${end} required .value=${hours?.[end] ?? ""}
        @change=${(event: Event) => typedIn(event) && set({ quiet_hours: { ...hours, [end]: typedIn(event) } })} /></label>`;
    return html`<div class="controls fields">
      <label><input type="checkbox" .checked=${live(!!hours)} @change=${() => set({ quiet_hours: hours ? null : NIGHT })} />${say("panel.voice.quiet")}</label>
      ${hours ? [time("from"), time("to")] : nothing}
    </div>`;
  }

  const sections = Object.entries({ opened, names, quiet, intents });
  return () => [
    ...sections.map(([key, show]) => section(screen, `panel.voice.${key}_title`, data.show(show))),
    section(screen, "panel.voice.model_title", model()),
  ];
}

export function voicePage(screen: Screen): Page {
  const talk = createTalk(screen);
  const settings = screen.isOwner ? createSettings(screen) : undefined;
  return {
    heard: talk.heard,
    render() {
      const box = section(screen, "panel.voice.talk_title", talk.render());
      return settings
        ? html`<div class="columns">${box}<div class="stack">${settings()}</div></div>`
        : html`<div class="narrow">${box}</div>`;
    },
  };
}
