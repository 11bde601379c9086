/** Tasks: what was asked, what the worker says, and what the hub found. */
import { html, nothing, type TemplateResult } from "lit";
import type { Task } from "../../../features/tasks/index.ts";
import { ICONS } from "../../parts/icons.ts";
import { empty } from "../../parts/notices.ts";
import type { Screen } from "../../screen.ts";
import { createDeviceField } from "../devices/device-field.ts";
import { card, fetched, folded, lines, onSubmit, type Page, rowButton } from "../page.ts";

export function tasksPage(screen: Screen): Page {
  const { nameOf, say } = screen;
  const tasks = fetched<Task[]>(screen, "GET tasks");
  const field = createDeviceField(screen);

  function details({ allowed, acceptance, findings, report, untrusted_sources: read }: Task): TemplateResult {
    const may = allowed.map(({ device, commands }) =>
      commands ? `${nameOf(device)} (${commands.join(", ").replaceAll("_", " ")})` : nameOf(device),
    );
    const checks = acceptance.map(({ device, when }, at) => {
      const [test, value] = Object.entries(when)[0] ?? [];
      const found = findings[at] ? String(findings[at].holds ?? "unseen") : "pending";
      return [
        say(`panel.tasks.when.${test}`, { name: nameOf(device), value }),
        say(`panel.tasks.found.${found}`),
      ];
    });
    const rows = [
      [say("panel.tasks.allowed"), may.join(", ")],
      ...checks,
      ...(report ? [[say(`panel.tasks.${report.done ? "says_done" : "gave_up"}`), report.text]] : []),
      ...(read.length > 0 ? [[say("panel.tasks.untrusted"), read.map(nameOf).join(", ")]] : []),
    ];
    return html`<ul>${rows.map(([name = "", detail]) => html`<li class="row">${lines(name, detail)}</li>`)}</ul>`;
  }

  function row(task: Task): TemplateResult {
    const { moment } = screen.t;
    const { id, title, state, creator, accepted_by, ended_by = "", cost, budget, deadline } = task;
    const isLive = state === "open" || state === "accepted";
    const facts = [
      say(`panel.tasks.state.${state}`, { worker: accepted_by?.name ?? "", name: ended_by }),
      say("panel.tasks.set_by", { name: creator.name }),
      say("panel.tasks.cost", { spent: cost.commands + cost.repeats, budget, failures: cost.failures }),
      isLive && say("panel.tasks.due", { time: moment(deadline) }),
    ];
    return html`<li>
      <div class="row loose">
        ${lines(title, facts.filter(Boolean).join(" · "))}
        ${isLive ? rowButton(say("panel.tasks.cancel"), title, () => tasks.change(`POST tasks/${id}/cancel`)) : nothing}
      </div>
      ${folded(say("panel.tasks.details"), details(task))}
    </li>`;
  }

  async function create(fields: FormData, form: HTMLFormElement): Promise<void> {
    const { title, state } = Object.fromEntries(fields);
    const device = field.device()?.id;
    const acceptance = [{ device, when: { is: String(state).trim() } }];
    if (await tasks.change("POST tasks", { title, allowed: [{ device }], acceptance })) form.reset();
  }

  function form(): TemplateResult {
    const input = (name: string, key: string) =>
      html`<input name=${name} required autocomplete="off" aria-label=${say(key)} placeholder=${say(key)} />`;
    return html`<form class="controls fields" @submit=${onSubmit(create)}>
      ${input("title", "panel.tasks.what")}${field.render()}${input("state", "panel.tasks.wanted")}
      <button class="button primary small" ?disabled=${!field.device()}>${say("panel.tasks.set")}</button>
    </form>`;
  }

  return {
    heard: ({ type }) => type === "status" && tasks.reload(),
    render() {
      const list = (all: Task[]) =>
        all.length > 0 ? html`<ul>${all.map(row)}</ul>` : empty(ICONS.why, say("panel.tasks.none"));
      return html`<div class="narrow stack">
        ${card(say("panel.tasks.title"), html`${form()}${tasks.show(list)}`, say("panel.tasks.help"))}
      </div>`;
    },
  };
}
