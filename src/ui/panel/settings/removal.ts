/** Takes all that the hub has installed out of Home Assistant, or puts it back. */
import { mdiHomeAssistant } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { ICONS } from "../../parts/icons.ts";
import type { Screen } from "../../screen.ts";
import { card, fetched, folded, type Page, throttled } from "../page.ts";
import { listRow, remedyButton } from "../rows.ts";
import { action, foot, layout } from "./parts.ts";
import type { Watching } from "./watching.ts";

const LEFT_EVERY_MS = 3000;

export function removalPage(screen: Screen): Page {
  const { say } = screen;
  const data = fetched<Watching>(screen, "GET watching");
  const lookAgain = throttled(LEFT_EVERY_MS, data.reload);

  async function remove(): Promise<void> {
    const question = {
      title: say("panel.removal.sure"),
      text: say("panel.removal.means"),
      action: say("panel.remove"),
      danger: true,
    };
    if (await screen.confirm(question)) await data.change("DELETE installation");
  }

  function state({ installed, left }: Watching): TemplateResult {
    const isDone = left.length === 0;
    // The hub finishes it by itself, and no event tells of that.
    if (!isDone) lookAgain();
    const key = `panel.removal.${installed ? "installed" : "removed"}`;
    const row = listRow({
      name: say(`${key}.${isDone ? "done" : "not_yet"}`),
      detail: say(isDone ? `${key}.detail` : "panel.removal.trying"),
      icon: isDone ? mdiHomeAssistant : ICONS.alert,
      tone: isDone ? (installed ? "busy" : "quiet") : "doubt",
    });
    return html`${row}${isDone ? nothing : folded(say("panel.settings.details"), html`<code class="source">${left.join("\n")}</code>`)}
      ${foot(installed ? remedyButton({ label: say("panel.removal.remove"), style: "danger", run: remove }) : action(say("panel.removal.install"), () => data.change("POST installation")))}`;
  }

  return { render: () => layout(say("panel.removal.help"), card("", data.show(state))) };
}
