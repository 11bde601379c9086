/** The form for a question, new or not. It offers only tests that its devices can pass. */
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import type { DefinedQuestion } from "../../../features/beliefs/index.ts";
import {
  COMPARISONS,
  type Condition,
  fitted,
  flawIn,
  isNumeric,
  partsOf,
  statesOf,
} from "../../../model/condition.ts";
import { ICONS, icon } from "../../parts/icons.ts";
import { notice } from "../../parts/notices.ts";
import type { Screen } from "../../screen.ts";
import { pickDevice } from "../device-picker.ts";
import { card, fetched, lines, onSubmit, type Page, select, typedIn } from "../page.ts";
import { type Address, hrefOf } from "../routes.ts";
import { emptyState, field } from "../rows.ts";
import { stateWord, testedOf } from "./answer.ts";
import type { ArbiterSettings } from "./questions.ts";

const MOST_SOURCES = 20;
/** The first is the default, and is right for the form's example, "Anyone home". */
const WAYS = ["any", "all", "weigh"] as const;

interface Source {
  readonly device: string;
  test: string;
  typed: string;
}

interface Draft extends Pick<DefinedQuestion, "framework"> {
  name: string;
  combine: DefinedQuestion["combine"];
  sources: Source[];
}

const conditionOf = ({ test, typed }: Source) =>
  ({ [test]: test === "is" ? typed.trim() : Number(typed) }) as Condition;

/** It becomes the id of a sensor. */
function freeIdFor(name: string, taken: readonly DefinedQuestion[]): string {
  const words = name
    .toLowerCase()
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .match(/[a-z][a-z0-9]*/g) ?? ["question"];
  const plain = words.join("_").slice(0, 36);
  const isFree = (id: string) => taken.every((one) => one.id !== id);
  return [plain, ...taken.map((_, at) => `${plain}_${at + 2}`)].find(isFree) ?? plain;
}

export function questionPage(screen: Screen, { id }: Address): Page {
  const { house } = screen;
  const say = (key: string, values = {}) => screen.say(`panel.questions.${key}`, values);
  const settings = fetched<ArbiterSettings>(screen, "GET arbiter");
  const zones = [...house.devices.values()].flatMap((one) =>
    one.kind === "zone" && one.id !== "zone.home" ? one.name : [],
  );
  let draft: Draft | undefined = id ? undefined : { name: "", combine: WAYS[0], sources: [] };
  let problem = "";

  function tested(device: string) {
    const found = house.devices.get(device);
    return found && testedOf(found);
  }

  function draftOf({ name, combine, framework, sources }: DefinedQuestion): Draft {
    function sourceOf({ device, when }: DefinedQuestion["sources"][number]): Source {
      const own = tested(device);
      const [test, wanted] = partsOf(own ? fitted(when, own, zones) : when);
      return { device, test, typed: String(wanted) };
    }
    return { name, combine, framework, sources: sources.map(sourceOf) };
  }

  /** It begins with what is usually asked of such a device, whatever that shows just now. */
  function newSource(device: string): Source {
    const own = tested(device);
    const [usual] = (own && statesOf(own)) ?? [];
    return { device, test: own && !usual && isNumeric(own) ? "above" : "is", typed: usual ?? "" };
  }

  function edit<T extends object>(part: T, changes: Partial<T>): void {
    Object.assign(part, changes);
    problem = "";
    screen.requestUpdate();
  }

  function testFields(source: Source): TemplateResult {
    const { device, test, typed } = source;
    const [own, name] = [tested(device), screen.nameOf(device)];
    const states = test === "is" ? own && statesOf(own, zones) : undefined;
    const label = say("means_yes", { name });
    if (states) {
      const options = [...new Set([...states, typed])].map(
        (state) => [state, say("when.state", { state: stateWord(screen, device, state) })] as const,
      );
      return select(label, typed, options, (chosen) => edit(source, { typed: chosen }));
    }
    const isNumber = test !== "is" || (own && isNumeric(own));
    const tests = [...Object.keys(COMPARISONS), "is"].map((key) => [key, say(`when.${key}`)] as const);
    return html`${isNumber ? select(say("comparison", { name }), test, tests, (chosen) => edit(source, { test: chosen })) : say("when.is")}
      <input type=${test === "is" ? "text" : "number"} step="any" required maxlength="255" aria-label=${label} .value=${typed}
        @input=${(event: Event) => edit(source, { typed: typedIn(event) })} />${own?.value.unit_of_measurement}`;
  }

  function sourceRow(own: Draft, source: Source): TemplateResult {
    const name = screen.nameOf(source.device);
    const remove = () => edit(own, { sources: own.sources.filter((other) => other !== source) });
    return html`<li class="source">
      <span class="name wrap">${name}</span><span class="test">${testFields(source)}</span>
      <button type="button" class="round" aria-label=${screen.say("panel.picker.remove", { name })} @click=${remove}>${icon(ICONS.close)}</button>
    </li>`;
  }

  function problemOf({ name, sources }: Draft, others: readonly DefinedQuestion[]): string {
    if (others.some((one) => one.name.toLowerCase() === name.trim().toLowerCase())) return say("name_taken");
    const flawed = sources.find((source) => {
      const own = tested(source.device);
      return !own || flawIn(conditionOf(source), own, zones);
    });
    if (flawed) return say("never", { name: screen.nameOf(flawed.device) });
    return sources.length === 0 ? say("no_sources") : "";
  }

  function form(own: Draft, questions: readonly DefinedQuestion[]): TemplateResult {
    const { name, combine, sources } = own;
    async function save(): Promise<void> {
      problem = problemOf(
        own,
        questions.filter((one) => one.id !== id),
      );
      screen.requestUpdate();
      if (problem) return;
      const body = {
        ...own,
        sources: own.sources.map((one) => ({ device: one.device, when: conditionOf(one) })),
      };
      const saved = house.call(`PUT questions/${id || freeIdFor(own.name, questions)}`, body);
      if (await screen.act(saved, { too_large: say("too_many") }))
        location.replace(hrefOf("assistant/questions"));
    }
    const picker = pickDevice(screen, {
      label: say("add_source"),
      value: undefined,
      fits: (device) => sources.every((one) => one.device !== device.id),
      changed: (device) => device && edit(own, { sources: [...own.sources, newSource(device)] }),
    });
    const way = (key: Draft["combine"]) =>
      html`<label class="row item"><input type="radio" name="combine" .checked=${live(key === combine)} @change=${() => edit(own, { combine: key })} />
        ${lines(say(`combine.${key}`), say(`combine.${key}_help`))}</label>`;
    const nameField = html`<input name="name" required maxlength="255" pattern=".*\\S.*" autocomplete="off" placeholder=${say("example")} .value=${name}
      @input=${(event: Event) => edit(own, { name: typedIn(event) })} />`;
    const list = html`<ul>${repeat(
      sources,
      ({ device }) => device,
      (source) => sourceRow(own, source),
    )}</ul>
      ${sources.length < MOST_SOURCES ? html`<div class="controls">${picker}</div>` : nothing}`;

    return html`<form class="stack" @submit=${onSubmit(save)}>
      ${card("", field(say("name"), nameField, say("name_help")))}${card(say("sources"), list)}
      ${sources.length > 1 ? card(say("combine.title"), html`<div role="radiogroup" aria-label=${say("combine.title")}>${WAYS.map(way)}</div>`) : nothing}
      ${problem ? html`<div role="alert">${notice("bad", ICONS.alert, problem)}</div>` : nothing}
      <button class="button primary">${screen.say("panel.save")}</button>
    </form>`;
  }

  function render({ questions }: ArbiterSettings): TemplateResult {
    const question = questions.find((one) => one.id === id);
    draft ??= question && draftOf(question);
    return draft ? form(draft, questions) : card("", emptyState(ICONS.why, screen.say("ui.error.not_found")));
  }

  return { render: () => html`<div class="narrow assistant">${settings.show(render)}</div>` };
}
