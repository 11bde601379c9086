/** The answers to an owner's questions, and to those that the hub asks by itself. */
import { html, nothing, type TemplateResult } from "lit";
import type { Beliefs, Calibrated } from "../../../features/beliefs/index.ts";
import { ICONS } from "../../parts/icons.ts";
import { notice } from "../../parts/notices.ts";
import type { Screen } from "../../screen.ts";
import { card, fetched, folded, type Page, select } from "../page.ts";
import { hrefOf } from "../routes.ts";
import { field, type Remedy, remedyButton } from "../rows.ts";
import { createBeliefList, lookingAgain } from "./belief.ts";
import { assistantTabs } from "./tabs.ts";

export type ArbiterSettings = Awaited<ReturnType<Beliefs["settings"]>>;

const PREFIX = "question:";

function createFrameworkMenu(screen: Screen): () => unknown {
  const say = (key: string, values = {}) => screen.say(`panel.questions.${key}`, values);
  const settings = fetched<ArbiterSettings>(screen, "GET arbiter");

  function render({ framework, frameworks, problems, default: name }: ArbiterSettings): TemplateResult {
    const options = [
      ["", say("default", { name })] as const,
      ...frameworks.map(({ name }) => [name, name] as const),
    ];
    const menu = select(say("framework"), framework ?? "", options, (chosen) =>
      settings.change("PUT arbiter", { framework: chosen || null }),
    );
    return html`${problems.map((problem) => notice("bad", ICONS.alert, say("problem", problem)))}
      ${folded(say("advanced"), field(say("framework"), menu, say("framework_help")))}`;
  }
  return () => card("", settings.show(render));
}

export function questionsPage(screen: Screen): Page {
  const say = (key: string, values = {}) => screen.say(`panel.questions.${key}`, values);
  const beliefs = fetched<Calibrated[]>(screen, "GET beliefs?about=house");
  const lookAgain = lookingAgain(beliefs.reload);
  const framework = screen.isOwner ? createFrameworkMenu(screen) : undefined;
  const isQuestion = ({ id }: Calibrated) => id.startsWith(PREFIX);

  function remedies(belief: Calibrated): Remedy[] {
    const id = belief.id.slice(PREFIX.length);
    const action = screen.say("panel.remove");
    async function remove(): Promise<void> {
      if (
        await screen.confirm({
          title: say("remove_title", { name: belief.name }),
          text: say("remove_help"),
          action,
          danger: true,
        })
      )
        await beliefs.change(`DELETE questions/${id}`);
    }
    const edit = { label: say("edit"), href: hrefOf(`assistant/questions/${id}`) };
    return screen.isOwner && isQuestion(belief) ? [{ label: action, run: remove }, edit] : [];
  }
  const list = createBeliefList(screen, beliefs, remedies);

  function render(all: readonly Calibrated[]): TemplateResult {
    const [asked, others] = [all.filter(isQuestion), all.filter((one) => !isQuestion(one))];
    const add = remedyButton({ label: say("add"), style: "primary", href: hrefOf("assistant/new-question") });
    const own = html`${list(asked)}${screen.isOwner ? html`<div class="remedies">${add}</div>` : nothing}`;
    return html`${card(say("own"), own, asked.length > 0 ? "" : say(screen.isOwner ? "own_help" : "none"))}
      ${others.length > 0 ? card(say("house"), list(others), say("house_help")) : nothing}`;
  }

  return {
    render() {
      lookAgain();
      return html`<div class="narrow stack assistant">
        ${assistantTabs(screen, "assistant/questions")}${beliefs.show(render)}${framework?.()}
      </div>`;
    },
  };
}
