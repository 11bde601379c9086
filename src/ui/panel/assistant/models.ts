/** What the Ollama host has, and pulling a model that suits its memory. */
import { html, nothing, type TemplateResult } from "lit";
import type { ModelsView } from "../../../features/assist/index.ts";
import { once } from "../../parts/actions.ts";
import { ICONS, icon } from "../../parts/icons.ts";
import { empty, notice } from "../../parts/notices.ts";
import type { Screen } from "../../screen.ts";
import { card, fetched, lines, type Page, section, select, throttled } from "../page.ts";
import { createNameList, type VoiceOverview } from "./names.ts";

const POLL_MS = 1000;

export function modelPage(screen: Screen): Page {
  const { say } = screen;
  const data = fetched<ModelsView>(screen, "GET models");
  const voice = fetched<VoiceOverview>(screen, "GET voice");
  const names = createNameList(screen, voice);
  let chosen: string | undefined;
  /** Each render asks for the next, so it ends when the page is left. */
  const poll = throttled(POLL_MS, data.reload);

  function progress({ model, state, completed, total, detail }: NonNullable<ModelsView["pull"]>) {
    const gigabytes = (bytes: number) => screen.t.number(bytes / 1e9);
    const text = say(`panel.voice.pull.${state}`, {
      model,
      completed: gigabytes(completed),
      total: gigabytes(total),
      detail: detail ?? "",
    });
    if (state !== "running")
      return notice(state === "done" ? "good" : "bad", state === "done" ? ICONS.calm : ICONS.alert, text);
    poll();
    return html`<p class="help">${text}<progress aria-label=${text} max=${total || 1} value=${total ? completed : nothing}></progress></p>`;
  }

  function render(view: ModelsView): TemplateResult {
    const { host, tier, chat, embedding, wanted, recommended, recommended_embedding: forSearch, pull } = view;
    if (host !== "awake") return empty(ICONS.away, say(`panel.voice.host_${host}`));
    const offers = [
      ...(wanted && !chat ? [[wanted, wanted] as const] : []),
      ...recommended.map(
        ({ memory_gb: memory, model }) => [model, say("panel.voice.for_memory", { memory, model })] as const,
      ),
      ...(embedding ? [] : [[forSearch, say("panel.voice.for_search", { model: forSearch })] as const]),
    ];
    const choose = (model: string) => {
      chosen = model;
    };
    const start = () => data.change("POST models/pull", { model: chosen ?? offers[0]?.[0] });
    return html`<div class="row">
        <span class="badge ${chat ? "good" : "quiet"}">${icon(ICONS.calm)}</span>
        ${lines([chat, embedding].filter(Boolean).join(", ") || say("panel.voice.no_model"), say(`panel.voice.tier.${tier}`))}
      </div>
      <div role="status">${pull ? progress(pull) : nothing}</div>
      <div class="controls fields">
        ${select(say("panel.voice.memory"), chosen ?? "", offers, choose)}
        <button class="button small" ?disabled=${pull?.state === "running"} @click=${once(start)}>${say("panel.voice.pull.start")}</button>
      </div>`;
  }

  return {
    // Only a model is kept from names that nobody has confirmed, so without one there is nothing to ask.
    render: () => html`<div class="narrow stack assistant">
      ${card("", data.show(render), say("panel.voice.model_help"))}
      ${data.value?.chat ? section(screen, "panel.voice.names_title", voice.show(names.render)) : nothing}
    </div>`,
  };
}
