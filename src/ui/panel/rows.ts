/** What the pages are made of, after Home Assistant's own settings. */
import { mdiChevronRight } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { ref } from "lit/directives/ref.js";
import { once } from "../parts/actions.ts";
import { icon } from "../parts/icons.ts";

export interface Item {
  readonly name: string;
  readonly detail?: unknown;
  readonly icon?: string;
  /** Puts the icon in a coloured circle. */
  readonly tone?: "good" | "bad" | "doubt" | "busy" | "quiet";
  readonly href?: string;
  readonly click?: () => unknown;
  /** A value, or a control if the row itself is neither link nor button. */
  readonly end?: unknown;
}

function inside({ name, detail, icon: path, tone, end }: Item): TemplateResult {
  const picture = path && (tone ? html`<span class="badge ${tone}">${icon(path)}</span>` : icon(path));
  return html`${picture}<span class="lines"><span class="name wrap">${name}</span>${detail ? html`<span class="detail soft wrap">${detail}</span>` : nothing}</span>${end}`;
}

/** A `detail` of what happened, and below it who and when. */
export const twoLines = (first: string, second: string): TemplateResult =>
  html`<span class="said">${first}</span>${second}`;

/** A row of a list. With `href` or `click` it leads on, and shows so. */
export function listRow(item: Item): TemplateResult {
  const { href, click } = item;
  if (href) return html`<a class="row item" href=${href}>${inside(item)}${icon(mdiChevronRight)}</a>`;
  if (click)
    return html`<button class="row item" @click=${click}>${inside(item)}${icon(mdiChevronRight)}</button>`;
  return html`<div class="row item">${inside(item)}</div>`;
}

/** Switches whose change is neither saved nor refused yet. */
const saving = new WeakSet<Element>();
/** How each switch stands by the hub's last word. */
const standing = new WeakMap<Element, boolean>();

/** `change` returns its promise. Until that has ended, the switch stays where it was put. */
export function switchRow(
  item: Omit<Item, "href" | "click" | "end"> & {
    readonly disabled?: boolean;
    /** Beside a device's name, a switch would seem to work the device. */
    readonly asCheckbox?: boolean;
  },
  on: boolean,
  change: (on: boolean) => unknown,
): TemplateResult {
  async function flip(event: Event): Promise<void> {
    const box = event.target as HTMLInputElement;
    if (saving.has(box)) return event.preventDefault();
    saving.add(box);
    try {
      await change(box.checked);
    } finally {
      saving.delete(box);
      box.checked = standing.get(box) ?? on;
    }
  }
  function show(box?: Element): void {
    if (!(box instanceof HTMLInputElement)) return;
    standing.set(box, on);
    if (!saving.has(box)) box.checked = on;
  }
  const end = html`<input class=${item.asCheckbox ? "" : "toggle"} type="checkbox" role=${item.asCheckbox ? nothing : "switch"} aria-label=${item.name} ${ref(show)} ?disabled=${item.disabled} @click=${flip} />`;
  return html`<label class="row item">${inside({ ...item, end })}</label>`;
}

export type Remedy = { readonly label: string; readonly style?: "primary" | "danger" | "plain" } & (
  | { readonly href: string }
  | { run(): unknown }
);

/** `about` tells a screen reader which of many alike it is. */
export function remedyButton(remedy: Remedy, about?: string): TemplateResult {
  const { label, style = "" } = remedy;
  const name = about ? `${label}: ${about}` : nothing;
  return "href" in remedy
    ? html`<a class="button small ${style}" aria-label=${name} href=${remedy.href} target=${remedy.href.startsWith("#") ? nothing : "_top"}>${label}</a>`
    : html`<button type="button" class="button small ${style}" aria-label=${name} @click=${once(remedy.run)}>${label}</button>`;
}

/** Something that is amiss, with what can be done about it. */
export const finding = (item: Item, ...remedies: readonly (Remedy | false | undefined)[]): TemplateResult =>
  html`<div class="finding">${listRow(item)}${
    remedies.some(Boolean)
      ? html`<span class="remedies">${remedies.map((remedy) => (remedy ? remedyButton(remedy, item.name) : nothing))}</span>`
      : nothing
  }</div>`;

/** Links between the views of one place. */
export const tabs = (
  label: string,
  current: string,
  all: readonly (readonly [href: string, text: string])[],
) =>
  html`<nav class="tabs" aria-label=${label}>${all.map(
    ([href, text]) => html`<a href=${href} aria-current=${href === current ? "page" : "false"}>${text}</a>`,
  )}</nav>`;

/** In place of a page's whole list. */
export const emptyState = (path: string, text: string, remedy?: Remedy): TemplateResult =>
  html`<div class="blank">${icon(path)}<p class="soft">${text}</p>${remedy ? remedyButton(remedy) : nothing}</div>`;

/** A form's control, under its label. */
export const field = (label: string, control: unknown, help = ""): TemplateResult =>
  html`<label class="field"><span>${label}</span>${control}${help ? html`<span class="detail soft wrap">${help}</span>` : nothing}</label>`;
