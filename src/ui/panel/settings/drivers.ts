/** Drivers that a model or an agent wrote, and a form to have one written. */
import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { ModelsView } from "../../../features/assist/index.ts";
import type { Authoring, ToolView } from "../../../features/drivers/index.ts";
import type { Screen } from "../../screen.ts";
import { card, type Fetched, fetched, folded, onSubmit, type Page, throttled } from "../page.ts";
import { field } from "../rows.ts";
import { driverCard } from "./driver.ts";
import { textInput } from "./form.ts";
import { layout, none } from "./parts.ts";

const RELOAD_MS = 1000;

export function driversPage(screen: Screen): Page {
  const { house, say } = screen;
  const drivers = fetched<ToolView[]>(screen, "GET tools");
  const authoring = screen.isOwner ? fetched<Authoring>(screen, "GET authoring") : undefined;
  const models = screen.isOwner ? fetched<ModelsView>(screen, "GET models") : undefined;
  const reloadSoon = throttled(RELOAD_MS, async () => {
    await authoring?.reload();
    await drivers.reload();
  });

  const change: Fetched<unknown>["change"] = async (...call) => {
    const isDone = await drivers.change(...call);
    house.refreshDevices().catch(() => {});
    reloadSoon();
    return isDone;
  };

  // What was typed stays: a description often needs a second try.
  const describe = (fields: FormData) =>
    authoring?.change("POST authoring", Object.fromEntries(fields), {
      conflict: say("panel.drivers.no_model"),
      id_in_use: say("panel.drivers.name_taken"),
    });

  function form({ state, problem }: Authoring): TemplateResult {
    if (state === "writing") reloadSoon();
    return html`<form @submit=${onSubmit(describe)}>
        ${field(say("panel.people.name"), textInput("name", 80))}
        ${field(say("panel.drivers.description"), html`<textarea name="description" required maxlength="2000" rows="4"></textarea>`, say("panel.drivers.description_help"))}
        <div class="foot">
          <span class="soft" role="status">${state === "idle" ? "" : say(`panel.drivers.authoring.${state}`)}</span>
          <button class="button small primary" ?disabled=${state === "writing"}>${say("panel.drivers.write")}</button>
        </div>
      </form>
      ${state === "failed" && problem ? folded(say("panel.settings.details"), html`<code class="source">${problem}</code>`) : nothing}`;
  }

  // By digest, so that a credential typed for one source is not left in the form of the next.
  const list = (all: ToolView[]) =>
    all.length > 0
      ? repeat(
          all,
          ({ digest }) => digest,
          (driver) => driverCard(screen, driver, change),
        )
      : card("", none(say("panel.drivers.none")));

  return {
    heard(event) {
      if (event.type === "status" || (event.type === "state" && event.data.device.startsWith("tool:")))
        reloadSoon();
    },
    render: () =>
      layout(
        say("panel.drivers.help"),
        drivers.show(list),
        authoring
          ? card(
              say("panel.drivers.describe"),
              models?.show(({ host }) =>
                host === "none" ? none(say("panel.drivers.no_model")) : authoring.show(form),
              ),
            )
          : nothing,
      ),
  };
}
