/** What the hub believes and on whose word; and for an owner, the questions and the framework. */

import { html, nothing, type TemplateResult } from "lit";
import type { Beliefs, Calibrated } from "../../../features/beliefs/index.ts";
import { query } from "../../link.ts";
import { repeatById } from "../../parts/dom.ts";
import { ICONS } from "../../parts/icons.ts";
import { empty, notice } from "../../parts/notices.ts";
import type { Screen } from "../../screen.ts";
import {
  fetched,
  type Page,
  type SubmitChange,
  section,
  select,
  textForm,
  throttled,
  typedIn,
} from "../page.ts";
import { createBeliefRows } from "./belief.ts";
import { createQuestionList } from "./questions.ts";

type Settings = Awaited<ReturnType<Beliefs["settings"]>>;

const RELOAD_MS = 3000;

export function beliefsPage(screen: Screen): Page {
  const { house } = screen;
  const say = (key: string, values = {}) => screen.t.say(`panel.beliefs.${key}`, values);
  const language = screen.t.locale;
  let sought = "";
  let assertedNothing = false;

  const ofHouse = fetched<Calibrated[]>(screen, "GET beliefs?about=house");
  const stated = fetched(screen, async () =>
    sought
      ? (await house.call<{ beliefs: Calibrated[] }>(`GET memory?${query({ q: sought, language })}`)).beliefs
      : house.call<Calibrated[]>("GET beliefs?about=stated"),
  );
  const settings = screen.isOwner ? fetched<Settings>(screen, "GET arbiter") : undefined;
  const reload = () => Promise.all([ofHouse.reload(), stated.reload(), settings?.reload()]);

  const change: SubmitChange = async (route, body) => {
    const done = await screen.act(house.call(route, body));
    await reload();
    return done;
  };
  const row = createBeliefRows(screen, change);
  const questions = createQuestionList(screen, change);

  async function tell(text: string): Promise<boolean> {
    async function work(): Promise<void> {
      const { assertions } = await house.call<{ assertions: unknown[] }>("POST beliefs", { text, language });
      assertedNothing = assertions.length === 0;
    }
    const done = await screen.act(work());
    await stated.reload();
    return done && !assertedNothing;
  }

  // A search counts against the budget, so it is not repeated.
  const lookAgain = throttled(
    RELOAD_MS,
    () => document.hidden || Promise.all([ofHouse.reload(), sought || stated.reload()]),
  );

  function search(event: Event): void {
    sought = typedIn(event).trim();
    void stated.reload();
  }

  const list = (none: string) => (beliefs: readonly Calibrated[]) =>
    beliefs.length > 0 ? html`<ul>${repeatById(beliefs, row)}</ul>` : empty(ICONS.why, none);

  function framework({ framework: chosen, frameworks, problems, default: preset }: Settings): TemplateResult {
    const options = [
      ["", say("default", { name: preset })] as const,
      ...frameworks.map(({ name }) => [name, name] as const),
    ];
    return html`${problems.map((problem) => notice("bad", ICONS.alert, say("problem", problem)))}
      <div class="controls">${select(say("framework_title"), chosen ?? "", options, (name) => change("PUT arbiter", { framework: name || null }))}</div>`;
  }

  return {
    render() {
      // No event tells of a new belief, so it is fetched anew for as long as the page is drawn.
      lookAgain();
      const told = html`${textForm(say("statement"), say("tell"), tell)}
        ${assertedNothing ? notice("quiet", ICONS.why, say("nothing_asserted")) : nothing}
        <div class="controls fields"><input type="search" aria-label=${say("search")} placeholder=${say("search")} @change=${search} /></div>
        ${stated.show(list(sought ? screen.t.say("panel.no_match") : say("no_told")))}`;
      return html`<div class="narrow stack">
        ${section(screen, "panel.beliefs.house_title", ofHouse.show(list(say("no_house"))))}${section(screen, "panel.beliefs.told_title", told)}
        ${settings ? section(screen, "panel.beliefs.questions_title", settings.show(questions)) : nothing}
        ${settings ? section(screen, "panel.beliefs.framework_title", settings.show(framework)) : nothing}
      </div>`;
    },
  };
}
