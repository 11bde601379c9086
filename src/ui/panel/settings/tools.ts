/** Drivers that a model or an agent wrote, and a form to have one written. */
import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { Authoring, ToolView } from "../../../features/drivers/index.ts";
import type { Screen } from "../../screen.ts";
import { card, fetched, onSubmit, type Page, type SubmitChange, section, throttled } from "../page.ts";
import { toolCard } from "./tool.ts";

const RELOAD_MS = 1000;

export function toolsPage(screen: Screen): Page {
  const { house, say } = screen;
  const tools = fetched<ToolView[]>(screen, "GET tools");
  const authoring = screen.isOwner ? fetched<Authoring>(screen, "GET authoring") : undefined;
  const reloadSoon = throttled(RELOAD_MS, async () => {
    await authoring?.reload();
    await tools.reload();
  });

  const change: SubmitChange = async (...call) => {
    const done = await tools.change(...call);
    void screen.act(house.refreshDevices());
    reloadSoon();
    return done;
  };

  // What was typed stays: a description often needs a second try.
  const describe = (fields: FormData) => authoring?.change("POST authoring", Object.fromEntries(fields));

  function form({ state, attempts, problem }: Authoring): TemplateResult {
    if (state === "writing") reloadSoon();
    const [name, description] = [say("panel.tools.name"), say("panel.tools.description")];
    const progress =
      state === "idle" ? "" : say(`panel.tools.authoring.${state}`, { attempts, problem: problem ?? "" });
    return html`<form class="controls fields" @submit=${onSubmit(describe)}>
        <input name="name" required maxlength="80" autocomplete="off" aria-label=${name} placeholder=${name} />
        <textarea name="description" required maxlength="2000" rows="5" aria-label=${description} placeholder=${description}></textarea>
        <button class="button small" ?disabled=${state === "writing"}>${say("panel.tools.write")}</button>
      </form>
      <p class="help soft wrap" role="status">${progress}</p>`;
  }

  // By digest, so that a credential typed for one source is not left in the form of the next.
  const digestOf = ({ digest }: ToolView) => digest;
  const list = (all: ToolView[]) =>
    all.length > 0
      ? repeat(all, digestOf, (tool) => toolCard(screen, tool, change))
      : card(say("panel.tools.title"), nothing, say("panel.tools.none"));

  return {
    heard(event) {
      if (event.type === "status" || (event.type === "state" && event.data.device.startsWith("tool:")))
        reloadSoon();
    },
    render() {
      return html`<div class="narrow stack">
        ${tools.show(list)}
        ${authoring ? section(screen, "panel.tools.describe_title", authoring.show(form)) : nothing}
      </div>`;
    },
  };
}
