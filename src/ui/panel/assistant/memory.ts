/** What the hub was told, and on whose word. */
import { html, nothing } from "lit";
import type { Calibrated } from "../../../features/beliefs/index.ts";
import { statementLanguage } from "../../../model/languages.ts";
import { query } from "../../link.ts";
import { ICONS } from "../../parts/icons.ts";
import { notice } from "../../parts/notices.ts";
import type { Screen } from "../../screen.ts";
import { card, fetched, type Page, section, textForm, typedIn } from "../page.ts";
import type { Address } from "../routes.ts";
import { emptyState } from "../rows.ts";
import { createBeliefList, lookingAgain } from "./belief.ts";
import { assistantTabs } from "./tabs.ts";

export function memoryPage(screen: Screen, { params, keep }: Address): Page {
  const { house } = screen;
  const say = (key: string, values = {}) => screen.say(`panel.memory.${key}`, values);
  const language = statementLanguage(screen.t.locale);
  const sought = () => params.get("q")?.trim() ?? "";
  let assertedNothing = false;

  const stated = fetched(screen, async () =>
    sought()
      ? (await house.call<{ beliefs: Calibrated[] }>(`GET memory?${query({ q: sought(), language })}`))
          .beliefs
      : house.call<Calibrated[]>("GET beliefs?about=stated"),
  );
  // A search counts against the budget, so it is not repeated.
  const lookAgain = lookingAgain(() => sought() || stated.reload());

  async function forget({ id, name }: Calibrated): Promise<void> {
    if (await screen.confirm({ title: say("forget_title"), text: name, action: say("forget"), danger: true }))
      await stated.change(`DELETE beliefs/${encodeURIComponent(id)}`);
  }
  const list = createBeliefList(screen, stated, (belief) => [
    { label: say("forget"), run: () => forget(belief) },
  ]);

  function search(q: string): Promise<void> {
    keep({ q });
    return stated.reload();
  }

  async function tell(text: string): Promise<boolean> {
    async function work(): Promise<void> {
      const { assertions } = await house.call<{ assertions: unknown[] }>("POST beliefs", { text, language });
      assertedNothing = assertions.length === 0;
    }
    assertedNothing = false;
    const done = await screen.act(work());
    await search("");
    return done && !assertedNothing;
  }

  const found = (beliefs: readonly Calibrated[]) =>
    beliefs.length > 0
      ? list(beliefs)
      : emptyState(ICONS.memory, sought() ? screen.say("panel.no_match") : say("none"));

  return {
    render() {
      lookAgain();
      const form = html`${textForm(say("statement"), say("tell"), tell)}
        <div role="status">${assertedNothing ? notice("quiet", ICONS.why, say("nothing_asserted")) : nothing}</div>`;
      const box = html`<div class="controls fields">
        <input type="search" aria-label=${say("search")} placeholder=${say("search")} .value=${sought()}
          @change=${(event: Event) => search(typedIn(event))} @input=${(event: Event) => typedIn(event) || search("")} />
      </div>`;
      return html`<div class="narrow stack assistant">
        ${assistantTabs(screen, "assistant/memory")}${section(screen, "panel.memory.tell_title", form)}
        ${card(say("told"), [sought() || stated.value?.length ? box : nothing, stated.show(found)])}
      </div>`;
    },
  };
}
