import { html } from "lit";
import type { Screen } from "../../screen.ts";
import { isFramed } from "../frame.ts";
import { card, type Page } from "../page.ts";
import { createHousehold } from "./household.ts";
import { action, foot, layout } from "./parts.ts";
import { addPerson } from "./person.ts";

export function peoplePage(screen: Screen): Page {
  const { say } = screen;
  const household = createHousehold(screen);

  // Under ingress only Home Assistant's users can reach the panel, so a sign-in link would lead nowhere.
  const add = () =>
    isFramed
      ? html`<a class="button small primary" href="/config/person" target="_top">${say("panel.people.add_there")}</a>`
      : action(say("panel.people.add"), () => addPerson(screen, household.reload));

  return {
    heard: ({ type }) => type === "status" && household.reload(),
    render: () => layout(say("panel.people.help"), card("", [household.roles(), foot(add())])),
  };
}
