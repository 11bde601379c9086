/** Tasks: what was asked, what the worker says, and what the hub found. */
import { mdiClockOutline, mdiRobotOutline } from "@mdi/js";
import { html, type TemplateResult } from "lit";
import type { Task } from "../../../features/tasks/index.ts";
import { OUTCOME_ICONS } from "../../parts/icons.ts";
import type { Screen } from "../../screen.ts";
import { stateWord } from "../assistant/answer.ts";
import { card, fetched, folded, type Page } from "../page.ts";
import { finding, type Item, listRow } from "../rows.ts";
import { action, foot, layout, listOrNone } from "./parts.ts";
import { setTask } from "./task-form.ts";

const LOOKS: Readonly<Record<Task["state"], Pick<Item, "icon" | "tone">>> = {
  open: { icon: mdiClockOutline, tone: "busy" },
  accepted: { icon: mdiRobotOutline, tone: "busy" },
  verified: { icon: OUTCOME_ICONS.verified, tone: "good" },
  failed: { icon: OUTCOME_ICONS.failed, tone: "bad" },
  uncertain: { icon: OUTCOME_ICONS.uncertain, tone: "doubt" },
  expired: { icon: OUTCOME_ICONS.expired, tone: "quiet" },
  cancelled: { icon: OUTCOME_ICONS.cancelled, tone: "quiet" },
  overridden: { icon: OUTCOME_ICONS.superseded, tone: "quiet" },
};

export function tasksPage(screen: Screen): Page {
  const { nameOf, say } = screen;
  const tasks = fetched<Task[]>(screen, "GET tasks");

  function details(task: Task): TemplateResult {
    const { allowed, acceptance, findings, report, untrusted_sources: read, cost, budget } = task;
    const may = allowed.map(({ device, commands }) =>
      commands ? `${nameOf(device)} (${commands.join(", ").replaceAll("_", " ")})` : nameOf(device),
    );
    const checks = acceptance.map(({ device, when }, at) => {
      const [test, wanted] = Object.entries(when)[0] ?? [];
      const value = test === "is" ? stateWord(screen, device, wanted) : wanted;
      const found = findings[at] ? String(findings[at].holds ?? "unseen") : "pending";
      return [
        say(`panel.tasks.when.${test}`, { name: nameOf(device), value }),
        say(`panel.tasks.found.${found}`),
      ];
    });
    const spent = say("panel.tasks.cost", {
      spent: cost.commands + cost.repeats,
      budget,
      failures: cost.failures,
    });
    const rows = [
      ...checks,
      ...(report ? [[say(`panel.tasks.${report.done ? "says_done" : "gave_up"}`), report.text]] : []),
      [say("panel.tasks.allowed", { names: may.join(", ") }), spent],
      ...(read.length > 0 ? [[say("panel.tasks.untrusted"), read.map(nameOf).join(", ")]] : []),
    ];
    return html`${rows.map(([name = "", detail]) => listRow({ name, detail }))}`;
  }

  function row(task: Task): TemplateResult {
    const { id, title, state, creator, accepted_by, ended_by = "", deadline } = task;
    const isLive = state === "open" || state === "accepted";
    const facts = [
      say(`panel.tasks.state.${state}`, { worker: accepted_by?.name ?? "", name: screen.t.who(ended_by) }),
      say("panel.tasks.set_by", { name: screen.t.who(creator.name) }),
      isLive && say("panel.tasks.due", { time: screen.t.moment(deadline) }),
    ];
    const run = () =>
      tasks.change(`POST tasks/${id}/cancel`, undefined, { conflict: say("panel.tasks.over") });
    return html`${finding({ name: title, detail: facts.filter(Boolean).join(" · "), ...LOOKS[state] }, isLive && { label: say("panel.tasks.cancel"), run })}
      ${folded(say("panel.settings.details"), details(task))}`;
  }

  const list = (all: Task[]) => listOrNone(all, row, say("panel.tasks.none"));
  const add = () => action(say("panel.tasks.add"), () => setTask(screen, tasks.change));

  return {
    heard: ({ type }) => type === "status" && tasks.reload(),
    render: () =>
      layout(
        say("panel.tasks.help"),
        html`<div class="divided">${card("", [tasks.show(list), foot(add())])}</div>`,
      ),
  };
}
