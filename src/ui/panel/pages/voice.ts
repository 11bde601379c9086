/** Talking to the hub in writing, and what an owner sets about voice. */
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Screen } from "../../screen.ts";
import { createDeviceField } from "../device-field.ts";
import { createModelCard } from "../models.ts";
import { createNameList, type VoiceOverview } from "../names.ts";
import { card, fetched, lines, type Page, rowButton, typedIn } from "../page.ts";
import { createTalk } from "../talk.ts";

const NIGHT = { from: "22:00", to: "07:00" };

function createSettings(screen: Screen): () => TemplateResult[] {
  const { house } = screen;
  const data = fetched(screen, () => house.call<VoiceOverview>("GET voice"));
  const names = createNameList(screen, data);
  const model = createModelCard(screen);
  const field = createDeviceField(screen, () => {}, { fits: () => true });
  const set = (changes: object) => data.change("PUT voice", changes);

  function removable(
    key: "opened" | "intents",
    all: readonly string[],
    nameOf: (item: string) => string,
  ): TemplateResult {
    const label = screen.t.say("panel.remove");
    return html`<ul>${all.map(
      (item) => html`<li class="row">${lines(nameOf(item), nothing)}
        ${rowButton(label, nameOf(item), () => set({ [key]: all.filter((other) => other !== item) }))}
      </li>`,
    )}</ul>`;
  }

  function opened({ opened: all, reachable }: VoiceOverview): TemplateResult {
    const { say } = screen.t;
    const picked = field.device()?.id;
    return html`<p class="help">${say("panel.voice.reachable", { count: reachable })}</p>
      ${removable("opened", all, (id) => house.devices.get(id)?.name ?? id)}
      <div class="controls fields">
        ${field.render()}
        <button class="button small" ?disabled=${!picked || all.includes(picked)} @click=${() => set({ opened: [...all, picked] })}>${say("panel.voice.open")}</button>
      </div>`;
  }

  function intents({ intents: all }: VoiceOverview): TemplateResult {
    const { say } = screen.t;
    async function add(event: SubmitEvent): Promise<void> {
      event.preventDefault();
      const form = event.target as HTMLFormElement;
      if (await set({ intents: [...new Set([...all, String(new FormData(form).get("intent")).trim()])] }))
        form.reset();
    }
    return html`${removable("intents", all, (intent) => intent)}
      <form class="controls fields" @submit=${add}>
        <input name="intent" required maxlength="255" aria-label=${say("panel.voice.intent")} placeholder=${say("panel.voice.intent")} />
        <button class="button small">${say("panel.voice.add")}</button>
      </form>`;
  }

  function quiet({ quiet_hours: hours }: VoiceOverview): TemplateResult {
    const { say } = screen.t;
    const time = (end: "from" | "to") =>
      html`<label>${say(`panel.voice.${end}`)}<input type="time" name=${end} required .value=${hours?.[end] ?? ""}
        @change=${(event: Event) => typedIn(event) && set({ quiet_hours: { ...hours, [end]: typedIn(event) } })} /></label>`;
    return html`<div class="controls fields">
      <label><input type="checkbox" .checked=${live(!!hours)} @change=${() => set({ quiet_hours: hours ? null : NIGHT })} />${say("panel.voice.quiet")}</label>
      ${hours ? [time("from"), time("to")] : nothing}
    </div>`;
  }

  const titled = (key: string, content: unknown) =>
    card(screen.t.say(`panel.voice.${key}_title`), content, screen.t.say(`panel.voice.${key}_help`));
  return () => [
    ...Object.entries({ opened, names, quiet, intents }).map(([key, show]) => titled(key, data.show(show))),
    titled("model", model()),
  ];
}

export function voicePage(screen: Screen): Page {
  const talk = createTalk(screen);
  const settings = screen.isOwner ? createSettings(screen) : undefined;
  return {
    heard: talk.heard,
    render() {
      const { say } = screen.t;
      const box = card(say("panel.voice.talk_title"), talk.render(), say("panel.voice.talk_help"));
      return settings
        ? html`<div class="columns">${box}<div class="stack">${settings()}</div></div>`
        : html`<div class="narrow">${box}</div>`;
    },
  };
}
