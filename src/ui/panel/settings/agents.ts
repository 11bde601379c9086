/** What each agent may touch and spend, and whether it has read outsiders' text. */
import { html, nothing, type TemplateResult } from "lit";
import type { AgentView } from "../../../model/agent-view.ts";
import { ICONS } from "../../parts/icons.ts";
import { empty, notice } from "../../parts/notices.ts";
import type { Screen } from "../../screen.ts";
import { limitFields, limitIn } from "../devices/device-limit.ts";
import { card, fetched, folded, lines, linksTo, onSubmit, type Page, rowButton } from "../page.ts";

export function agentsPage(screen: Screen): Page {
  const { nameOf, say } = screen;
  const agents = fetched<AgentView[]>(screen, "GET agents");

  function limits({ id, devices, commands_per_minute }: AgentView): TemplateResult {
    function save(typed: FormData): void {
      const body = { devices: limitIn(typed), commands_per_minute: Number(typed.get("rate")) };
      void agents.change(`PUT agents/${encodeURIComponent(id)}`, body);
    }
    return html`<form class="controls fields" @submit=${onSubmit(save)}>
      ${limitFields(screen, devices)}
      <input name="rate" type="number" required min="1" max="6000" value=${commands_per_minute} aria-label=${say("panel.agents.rate")} title=${say("panel.agents.rate")} />
      <button class="button small">${say("panel.agents.save")}</button>
    </form>`;
  }

  function row(agent: AgentView): TemplateResult {
    const { id, name, role, devices, commands_per_minute: count, untrusted_sources: read } = agent;
    const reach = devices
      ? devices.map(nameOf).join(", ") || say("panel.agents.no_devices")
      : say("panel.agents.all_devices");
    const clear = () =>
      confirm(say("panel.agents.clear_sure", { name })) &&
      agents.change(`DELETE agents/${encodeURIComponent(id)}/untrusted`);
    return html`<li>
      <div class="row loose">
        ${lines(name, role === "agent" ? `${reach} · ${say("panel.agents.budget", { count })}` : say("panel.agents.person"))}
        ${read.length > 0 ? rowButton(say("panel.agents.clear"), name, clear) : nothing}
      </div>
      ${read.length > 0 ? notice("doubt", ICONS.alert, say("panel.agents.tainted", { sources: read.map(nameOf).join(", ") })) : nothing}
      ${role === "agent" ? folded(say("panel.agents.limits"), limits(agent)) : nothing}
    </li>`;
  }

  return {
    heard: ({ type }) => type === "status" && agents.reload(),
    render() {
      const list = (all: AgentView[]) =>
        all.length > 0 ? html`<ul>${all.map(row)}</ul>` : empty(ICONS.why, say("panel.agents.none"));
      return html`<div class="narrow stack">
        <div class="controls">${linksTo(screen, { tasks: "settings/tasks", tools: "settings/drivers", people: "settings/people" })}</div>
        ${card(say("panel.agents.title"), agents.show(list), say("panel.agents.help"))}
      </div>`;
    },
  };
}
