/** What each agent may touch and spend, and whether it has read outsiders' text. */
import { mdiRobotOutline } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import type { AgentView } from "../../../model/agent-view.ts";
import { ICONS } from "../../parts/icons.ts";
import type { Screen } from "../../screen.ts";
import { card, fetched, type Page } from "../page.ts";
import { field, finding, listRow } from "../rows.ts";
import { showForm } from "./form.ts";
import { createLimitField, reachOf } from "./limit.ts";
import { action, foot, layout, listOrNone } from "./parts.ts";
import { makeToken } from "./tokens.ts";

export function agentsPage(screen: Screen): Page {
  const { nameOf, say } = screen;
  const agents = fetched<AgentView[]>(screen, "GET agents");
  const routeOf = (id: string) => `agents/${encodeURIComponent(id)}`;

  function edit({ id, name, devices, commands_per_minute }: AgentView): void {
    const limit = createLimitField(screen, devices);
    const rate = html`<input name="rate" type="number" required min="1" max="6000" value=${commands_per_minute} />`;
    showForm(screen, {
      title: name,
      action: say("panel.save"),
      fields: () => [field(say("panel.agents.rate"), rate), limit.render()],
      submit: (typed) =>
        agents.change(`PUT ${routeOf(id)}`, {
          devices: limit.value(),
          commands_per_minute: Number(typed.get("rate")),
        }),
    });
  }

  function warning({ id, name, untrusted_sources }: AgentView): TemplateResult {
    const label = say("panel.agents.clear");
    const question = {
      title: say("panel.agents.clear_sure", { name }),
      text: say("panel.agents.clear_means"),
      action: label,
    };
    const run = async () =>
      (await screen.confirm(question)) && agents.change(`DELETE ${routeOf(id)}/untrusted`);
    const detail = say("panel.agents.tainted", { sources: untrusted_sources.map(nameOf).join(", ") });
    return finding(
      { name: say("panel.agents.held", { name }), detail, icon: ICONS.untrusted, tone: "doubt" },
      { label, run },
    );
  }

  function row(agent: AgentView): TemplateResult {
    const { name, role, devices, commands_per_minute: count, untrusted_sources } = agent;
    const detail = [devices ? reachOf(screen, devices) : [], say("panel.agents.budget", { count })]
      .flat()
      .join(" · ");
    // A person is listed only because a model has read something with their token.
    return html`${role === "agent" ? listRow({ name, detail, icon: mdiRobotOutline, tone: "busy", click: () => edit(agent) }) : nothing}
      ${untrusted_sources.length > 0 ? warning(agent) : nothing}`;
  }

  const list = (all: AgentView[]) => listOrNone(all, row, say("panel.agents.none"));
  const add = () => action(say("panel.agents.add"), () => makeToken(screen, agents.reload, "agent"));

  return {
    heard: ({ type }) => type === "status" && agents.reload(),
    render: () => layout(say("panel.agents.help"), card("", [agents.show(list), foot(add())])),
  };
}
