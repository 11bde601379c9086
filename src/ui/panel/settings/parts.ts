/** What the pages of Settings share. */
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import { remedyButton } from "../rows.ts";

/** A page: what it is for in a sentence, and then its cards. */
export const layout = (intro: string, ...cards: unknown[]): TemplateResult =>
  html`<div class="narrow stack settings">${intro ? html`<p class="intro soft">${intro}</p>` : nothing}${cards}</div>`;

/** Each row keeps its elements, so that what is open or typed in one never passes to another. */
export const listOf = <T>(items: readonly T[], keyOf: (item: T) => string, row: (item: T) => unknown) =>
  html`<ul>${repeat(items, keyOf, (item) => html`<li>${row(item)}</li>`)}</ul>`;

export const none = (text: string): TemplateResult => html`<p class="help soft none">${text}</p>`;

export const listOrNone = <T extends { id: string }>(
  items: readonly T[],
  row: (item: T) => unknown,
  text: string,
) => (items.length > 0 ? listOf(items, ({ id }) => id, row) : none(text));

export const action = (label: string, run: () => unknown): TemplateResult =>
  remedyButton({ label, run, style: "primary" });

/** The buttons at the foot of a card or a form. */
export const foot = (...buttons: unknown[]): TemplateResult => html`<div class="foot">${buttons}</div>`;

export const withOrWithout = (list: readonly string[], item: string, isIn: boolean): string[] =>
  isIn ? [...new Set([...list, item])] : list.filter((other) => other !== item);

export const tick = (text: string, isTicked: boolean, changed: (isTicked: boolean) => unknown) =>
  html`<label><input type="checkbox" .checked=${live(isTicked)} @change=${({ target }: Event) => changed((target as HTMLInputElement).checked)} />${text}</label>`;
