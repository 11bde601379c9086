/** What the pages of Settings share. */
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import { once } from "../../parts/actions.ts";
import type { Screen } from "../../screen.ts";
import { onSubmit } from "../page.ts";

/** A page: what it is for in a sentence, and then its cards. */
export const layout = (intro: string, ...cards: unknown[]): TemplateResult =>
  html`<div class="narrow stack settings">${intro ? html`<p class="intro soft">${intro}</p>` : nothing}${cards}</div>`;

/** Each row keeps its elements, so that what is open or typed in one never passes to another. */
export const listOf = <T>(items: readonly T[], keyOf: (item: T) => string, row: (item: T) => unknown) =>
  html`<ul>${repeat(items, keyOf, (item) => html`<li>${row(item)}</li>`)}</ul>`;

export const none = (text: string): TemplateResult => html`<p class="help soft none">${text}</p>`;

export const action = (label: string, run: () => unknown, style = "primary"): TemplateResult =>
  html`<button type="button" class="button small ${style}" @click=${once(run)}>${label}</button>`;

/** The buttons at the foot of a card or a form. */
export const foot = (...buttons: unknown[]): TemplateResult => html`<div class="foot">${buttons}</div>`;

export const withOrWithout = (list: readonly string[], item: string, isIn: boolean): string[] =>
  isIn ? [...new Set([...list, item])] : list.filter((other) => other !== item);

export const tick = (text: string, isTicked: boolean, changed: (isTicked: boolean) => unknown) =>
  html`<label><input type="checkbox" .checked=${live(isTicked)} @change=${({ target }: Event) => changed((target as HTMLInputElement).checked)} />${text}</label>`;

/** Spaces alone are no text, so the browser asks for more before the hub has to. */
export const textInput = (name: string, maxLength: number): TemplateResult =>
  html`<input name=${name} required pattern=".*\\S.*" maxlength=${maxLength} autocomplete="off" />`;

interface Option<T> {
  readonly value: T;
  readonly name: string;
  readonly detail: string;
  readonly disabled?: boolean;
}

/** One of a few, each with a line on what it means. Choosing saves nothing. */
export function choice<T extends string>(
  screen: Screen,
  label: string,
  options: readonly Option<T>[],
  value: T,
  chosen: (value: T) => void,
): TemplateResult {
  function choose(one: T): void {
    chosen(one);
    screen.requestUpdate();
  }
  return html`<fieldset class="options"><legend>${label}</legend>${options.map(
    (option) => html`<label>
      <input type="radio" name=${label} .checked=${live(option.value === value)} ?disabled=${option.disabled} @change=${() => choose(option.value)} />
      <span class="lines"><span class="name">${option.name}</span><span class="detail soft wrap">${option.detail}</span></span>
    </label>`,
  )}</fieldset>`;
}

interface Form {
  readonly title: string;
  fields(): unknown;
  /** The word on its button, if it has anything to send. */
  readonly action: string | undefined;
  isReady?(): boolean;
  /** Whether it was taken. If not, the form stays as it was filled in. */
  submit(fields: FormData): Promise<boolean>;
  /** Other things to do to what it is about. Each says whether the form is done with. */
  readonly others?: readonly { readonly label: string; readonly style: string; run(): Promise<boolean> }[];
}

export function showForm(screen: Screen, form: Form): void {
  const { title, fields, isReady, submit, others = [] } = form;
  const closeIf = (isDone: boolean) => isDone && close();
  const close = screen.dialogs.show({
    title: () => title,
    body: () => html`<form class="settings" @submit=${onSubmit((typed) => submit(typed).then(closeIf))}>
      ${fields()}
      ${foot(
        others.map(({ label, style, run }) => action(label, () => run().then(closeIf), style)),
        form.action &&
          html`<button class="button small primary" ?disabled=${isReady?.() === false}>${form.action}</button>`,
      )}
    </form>`,
  });
}
