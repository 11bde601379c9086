/** Drivers that a model or an agent wrote, and a form to have one written. */
import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { Authoring, ToolView } from "../../../features/drivers/index.ts";
import type { Screen } from "../../screen.ts";
import { card, fetched, type Page, type SubmitChange, soon } from "../page.ts";
import { toolCard } from "../tool.ts";

const RELOAD_MS = 1000;

export function toolsPage(screen: Screen): Page {
  const { house } = screen;
  const tools = fetched(screen, () => house.call<ToolView[]>("GET tools"));
  const authoring = screen.isOwner
    ? fetched(screen, () => house.call<Authoring>("GET authoring"))
    : undefined;
  const reloadSoon = soon(RELOAD_MS, async () => {
    await authoring?.reload();
    await tools.reload();
  });

  const change: SubmitChange = async (...call) => {
    const done = await tools.change(...call);
    void screen.act(house.refreshDevices());
    reloadSoon();
    return done;
  };

  async function describe(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    // What was typed stays: a description often needs a second try.
    await authoring?.change(
      "POST authoring",
      Object.fromEntries(new FormData(event.target as HTMLFormElement)),
    );
  }

  function form({ state, attempts, problem }: Authoring): TemplateResult {
    const { say } = screen.t;
    if (state === "writing") reloadSoon();
    const [name, description] = [say("panel.tools.name"), say("panel.tools.description")];
    const progress =
      state === "idle" ? "" : say(`panel.tools.authoring.${state}`, { attempts, problem: problem ?? "" });
    return html`<form class="controls fields" @submit=${describe}>
        <input name="name" required maxlength="80" autocomplete="off" aria-label=${name} placeholder=${name} />
        <textarea name="description" required maxlength="2000" rows="5" aria-label=${description} placeholder=${description}></textarea>
        <button class="button small" ?disabled=${state === "writing"}>${say("panel.tools.write")}</button>
      </form>
      <p class="help soft wrap" role="status">${progress}</p>`;
  }

  // By digest, so that a credential typed for one source is not left in the form of the next.
  const list = (all: ToolView[]) =>
    all.length > 0
      ? repeat(
          all,
          ({ digest }) => digest,
          (tool) => toolCard(screen, tool, change),
        )
      : card(screen.t.say("panel.tools.title"), nothing, screen.t.say("panel.tools.none"));

  return {
    heard(event) {
      if (event.type === "status" || (event.type === "state" && event.data.device.startsWith("tool:")))
        reloadSoon();
    },
    render() {
      const { say } = screen.t;
      return html`<div class="narrow stack">
        ${tools.show(list)}
        ${authoring ? card(say("panel.tools.describe_title"), authoring.show(form), say("panel.tools.describe_help")) : nothing}
      </div>`;
    },
  };
}
