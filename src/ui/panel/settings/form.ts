/** A form in a dialog, and its fields. */
import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Screen } from "../../screen.ts";
import { onSubmit } from "../page.ts";
import { type Remedy, remedyButton } from "../rows.ts";
import { foot } from "./parts.ts";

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
  readonly others?: readonly {
    readonly label: string;
    readonly style?: Remedy["style"];
    run(): Promise<boolean>;
  }[];
}

export function showForm(screen: Screen, form: Form): void {
  const { title, fields, isReady, submit, others = [] } = form;
  const closeIf = (isDone: boolean) => isDone && close();
  const close = screen.dialogs.show({
    title: () => title,
    body: () => html`<form class="settings" @submit=${onSubmit((typed) => submit(typed).then(closeIf))}>
      ${fields()}
      ${foot(
        others.map(({ label, style, run }) => remedyButton({ label, style, run: () => run().then(closeIf) })),
        form.action &&
          html`<button class="button small primary" ?disabled=${isReady?.() === false}>${form.action}</button>`,
      )}
    </form>`,
  });
}
