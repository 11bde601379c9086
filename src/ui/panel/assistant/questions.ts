/** An owner's questions: those that there are, and a form for another. */
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { DefinedQuestion } from "../../../features/beliefs/index.ts";
import type { Screen } from "../../screen.ts";
import { createDeviceField } from "../devices/device-field.ts";
import { lines, rowButton, type SubmitChange, select, typedIn } from "../page.ts";

type Part = DefinedQuestion["sources"][number];

/** "> 5" and "< 5" are for numbers. */
function whenOf(typed: string): Part["when"] {
  const [, sign, number] = /^([<>])\s*(-?\d+(?:[.,]\d+)?)$/.exec(typed.trim()) ?? [];
  const limit = Number(number?.replace(",", "."));
  return sign === ">" ? { above: limit } : sign === "<" ? { below: limit } : { is: typed.trim() };
}

function idOf(name: string, taken: readonly DefinedQuestion[]): string {
  const words = name
    .toLowerCase()
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .match(/[a-z][a-z0-9]*/g) ?? ["question"];
  const plain = words.join("_").slice(0, 36);
  const isFree = (id: string) => taken.every((one) => one.id !== id || one.name === name);
  return [plain, ...taken.map((_, at) => `${plain}_${at + 2}`)].find(isFree) ?? plain;
}

export function createQuestionList(screen: Screen, change: SubmitChange) {
  const draft = { name: "", combine: "weigh", state: "", sources: [] as Part[] };
  const say = (key: string, values = {}) => screen.t.say(`panel.beliefs.${key}`, values);

  function edit(changes: Partial<typeof draft>): void {
    Object.assign(draft, changes);
    screen.requestUpdate();
  }

  const field = createDeviceField(screen, {
    label: "panel.beliefs.source",
    fits: () => true,
    picked(device) {
      const isPerson = /^(person|device_tracker)$/.test(device?.kind ?? "");
      edit({ state: isPerson ? "home" : (device?.reading?.value.state ?? "") });
    },
  });

  function told({ device, when }: Part): string {
    const [[test, value] = []] = Object.entries(when);
    return say(`when.${test}`, { name: screen.nameOf(device), value });
  }

  const removal = (name: string, click: () => unknown) =>
    rowButton(screen.t.say("panel.remove"), name, click);

  return ({ questions }: { questions: readonly DefinedQuestion[] }): TemplateResult => {
    const { name, combine, state, sources } = draft;
    const device = field.device()?.id;
    const others = (id: string | undefined) => sources.filter((one) => one.device !== id);
    async function save(): Promise<void> {
      if (await change(`PUT questions/${idOf(name, questions)}`, { name, combine, sources }))
        edit({ name: "", sources: [] });
    }
    const ways = ["weigh", "any", "all"].map((key) => [key, say(`combine.${key}`)] as const);
    const input = (key: string, value: string, typed: (text: string) => void) =>
      html`<input type="text" aria-label=${say(key)} placeholder=${say(key)} .value=${live(value)} @input=${(event: Event) => typed(typedIn(event))} />`;

    return html`<ul>${questions.map(
      (one) => html`<li class="row">
        ${lines(one.name, `${say(`combine.${one.combine}`)}: ${one.sources.map(told).join("; ")}`)}
        ${removal(one.name, () => change(`DELETE questions/${one.id}`))}
      </li>`,
    )}</ul>
      <div class="controls fields">
        ${input("name", name, (text) => edit({ name: text }))}
        ${select(say("combine_label"), combine, ways, (key) => edit({ combine: key }))}
      </div>
      <ul>${sources.map((one) => html`<li class="row">${lines(told(one), one.device)}${removal(told(one), () => edit({ sources: others(one.device) }))}</li>`)}</ul>
      <div class="controls fields">
        ${field.render()}${input("means_yes", state, (text) => edit({ state: text }))}
        <button class="button small" ?disabled=${!device || !state.trim()}
          @click=${() => edit({ sources: [...others(device), { device: device ?? "", when: whenOf(state) }] })}>${say("add_source")}</button>
      </div>
      ${sources.length > 0 ? html`<div class="controls"><button class="button primary" ?disabled=${!name.trim()} @click=${save}>${screen.t.say("panel.save")}</button></div>` : nothing}`;
  };
}
