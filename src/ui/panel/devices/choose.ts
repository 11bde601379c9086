import { html } from "lit";
import type { Screen } from "../../screen.ts";
import { lines, onSubmit } from "../page.ts";

interface Options<T extends string> {
  readonly title: string;
  /** Each value's phrases are `${key}.${value}.name` and `.help`. */
  readonly key: string;
  readonly values: readonly T[];
  readonly current: T;
  /** Returns whether it was saved. */
  save(value: T): Promise<boolean>;
}

/** A dialog with a few choices, each explained. Nothing changes before Save, so an arrow key only looks. */
export function choose<T extends string>(
  screen: Screen,
  { title, key, values, current, save }: Options<T>,
): void {
  const { say } = screen;
  async function submit(fields: FormData): Promise<void> {
    const value = fields.get("choice") as T;
    if (value === current || (await save(value))) close();
  }
  const option = (value: T) => html`<label class="row item">
    <input type="radio" name="choice" value=${value} ?checked=${value === current} />
    ${lines(say(`${key}.${value}.name`), say(`${key}.${value}.help`))}
  </label>`;
  const close = screen.dialogs.show({
    title: () => title,
    body: () => html`<form class="editor" @submit=${onSubmit(submit)}>
      <div role="radiogroup" aria-label=${title}>${values.map(option)}</div>
      <div class="controls"><button class="button primary">${say("panel.save")}</button></div>
    </form>`,
  });
}
