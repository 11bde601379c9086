import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { HubEvent } from "../../model/status.ts";
import { once } from "../parts/actions.ts";
import type { Wording } from "../parts/errors.ts";
import { ICONS } from "../parts/icons.ts";
import { notice, skeleton } from "../parts/notices.ts";
import type { Screen } from "../screen.ts";

/** One visit to a page. Whatever it remembers goes when another page is opened. */
export interface Page {
  render(): TemplateResult;
  heard?(event: HubEvent): void;
  /** In place of its route's, such as a device's name. */
  title?(): string | undefined;
}

export const card = (title: string, content: unknown, help = ""): TemplateResult =>
  html`<section class="card">
    ${title ? html`<h2>${title}</h2>` : nothing}${help ? html`<p class="help soft">${help}</p>` : nothing}${content}
  </section>`;

/** A card whose help text is the `_help` phrase beside this `_title` phrase. */
export const section = ({ say }: Screen, title: string, content: unknown): TemplateResult =>
  card(say(title), content, say(title.replace(/_title$/, "_help")));

export type Fetched<T> = ReturnType<typeof fetched<T>>;

/** Something that a page asks the hub for, with its loading and failed states. `source` is a route, or a function. */
export function fetched<T>(screen: Screen, source: string | (() => Promise<T>)) {
  const get = typeof source === "string" ? () => screen.house.call<T>(source) : source;
  let latest = 0;
  let { loads } = screen.house;
  const state = {
    value: undefined as T | undefined,
    error: undefined as unknown,
    async reload(): Promise<void> {
      const own = ++latest;
      const result = await get().then(
        (value) => ({ value, error: undefined }),
        (error: unknown) => ({ error }),
      );
      if (own === latest) Object.assign(state, result);
      screen.requestUpdate();
    },
    /** Makes a change, and then shows how things stand, whether or not it was taken. */
    async change(route: string, body?: object, wording?: Wording): Promise<boolean> {
      const done = await screen.act(screen.house.call(route, body), wording);
      await state.reload();
      return done;
    },
    show(render: (value: T) => unknown): unknown {
      if (loads !== screen.house.loads) void state.reload();
      loads = screen.house.loads;
      if (state.error) return notice("bad", ICONS.alert, screen.explain(state.error));
      return state.value === undefined ? skeleton(screen.t) : render(state.value);
    },
  };
  void state.reload();
  return state;
}

export const typedIn = ({ target }: Event): string => (target as HTMLInputElement | HTMLSelectElement).value;

/** A listener for a form's `submit`, which keeps the browser on the page. `handle` returns its promise, and runs `once`. */
export const onSubmit =
  (handle: (fields: FormData, form: HTMLFormElement) => unknown) => (event: SubmitEvent) => {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    const fields = new FormData(form, event.submitter);
    const entered: unknown[] = [];
    fields.forEach((value) => void entered.push(value));
    return once(() => handle(fields, form), entered.join())(event);
  };

/** Returns a function that has `run` called a little later, once, however often it is called meanwhile. */
export function throttled(ms: number, run: () => unknown): () => void {
  let isDue = false;
  return () => {
    if (isDue) return;
    isDue = true;
    setTimeout(() => {
      isDue = false;
      run();
    }, ms);
  };
}

/** One of many alike in a list, so a screen reader also hears what it is `about`. */
export const rowButton = (label: string, about: string, click: () => unknown, style = ""): TemplateResult =>
  html`<button class="button small ${style}" aria-label="${label}: ${about}" @click=${once(click)}>${label}</button>`;

export function select(
  label: string,
  value: string,
  options: readonly (readonly [value: string, text: string])[],
  chosen: (value: string) => void,
): TemplateResult {
  return html`<select aria-label=${label} @change=${(event: Event) => chosen(typedIn(event))}>
    ${options.map(([one, text]) => html`<option value=${one} .selected=${live(one === value)}>${text}</option>`)}
  </select>`;
}

export const lines = (name: string, detail: unknown): TemplateResult =>
  html`<span class="lines"><span class="name wrap">${name}</span><span class="detail soft wrap">${detail}</span></span>`;

export const folded = (summary: string, content: unknown): TemplateResult =>
  html`<details><summary>${summary}</summary>${content}</details>`;

export type SubmitChange = (route: string, body?: object, wording?: Wording) => Promise<boolean>;

/** One field and its button. What was typed stays unless it was taken. */
export function textForm(
  label: string,
  button: string,
  submit: (typed: string) => Promise<boolean>,
): TemplateResult {
  async function send(fields: FormData, form: HTMLFormElement): Promise<void> {
    if (await submit(String(fields.get("typed")).trim())) form.reset();
  }
  return html`<form class="controls fields" @submit=${onSubmit(send)}>
    <input name="typed" required autocomplete="off" aria-label=${label} placeholder=${label} />
    <button class="button small">${button}</button>
  </form>`;
}
