import { html, nothing, type TemplateResult } from "lit";
import type { Screen } from "../screen.ts";

const MORE = 50;

/** Returns what draws the `first` few of a list, with a button for more. There can be thousands. */
export function createShowMore(screen: Screen, first: number) {
  let limit = first;
  function showMore(): void {
    limit += MORE;
    screen.requestUpdate();
  }
  return <T>(items: readonly T[], draw: (shown: readonly T[]) => unknown): TemplateResult => {
    const more = items.length - limit;
    return html`${draw(items.slice(0, limit))}
      ${more > 0 ? html`<div class="controls"><button class="button plain" @click=${showMore}>${screen.t.say("ui.more", { more })}</button></div>` : nothing}`;
  };
}
