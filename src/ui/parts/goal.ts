/** The open goals, each with the time that it has left. */
import { html, nothing, type TemplateResult } from "lit";
import type { GoalView } from "../../model/goal.ts";
import type { Screen } from "../screen.ts";
import { repeatById } from "./dom.ts";
import { icon, OUTCOME_ICONS } from "./icons.ts";
import { createShowMore } from "./more.ts";

function goalItem(screen: Screen, goal: GoalView): TemplateResult {
  const { t, house, why } = screen;
  const { id, state, device, receipt_id, hold, on_time, ending, seconds_left } = goal;
  const name = device === null ? t.say("receipt.members.name") : goal.name;
  const what = t.command((state === "ending" && ending) || goal, name);
  const phase = state !== "running" ? state : on_time ? "due" : hold ? "held" : state;
  const left = t.span(Math.max(0, (seconds_left ?? 0) - house.goalsAgeMs() / 1000));
  const by = on_time ? t.say("ui.goal.on_time") : t.who(goal.requested_by);
  const then = ending && !on_time && state !== "ending" && t.command(ending, name);
  const cancel = () => screen.act(house.call(`DELETE goals/${id}`));
  const label = t.say("ui.goal.cancel");

  // The line that counts down never wraps, so it cannot move the rows below it.
  return html`<li class="goal">
    <button class="row" aria-haspopup="dialog" @click=${() => (receipt_id ? why.showReceipt(receipt_id) : why.showDevice(device ?? ""))}>
      <span class="badge ${state === "ending" ? "doubt" : "busy"}">${icon(OUTCOME_ICONS.waiting)}</span>
      <span class="lines">
        <span class="name wrap">${what}</span>
        <span class="detail" role="timer">${t.say(`ui.goal.${phase}`, { left })}</span>
        <span class="detail soft wrap">${then ? `${by} · ${t.say("ui.goal.then", { what: then })}` : by}</span>
      </span>
    </button>
    ${on_time ? nothing : html`<button class="button small" aria-label="${label}: ${what}" @click=${cancel}>${label}</button>`}
  </li>`;
}

export const goalList = (screen: Screen, goals: readonly GoalView[]): TemplateResult =>
  html`<ul>${repeatById(goals, (goal) => goalItem(screen, goal))}</ul>
    ${goals.some(({ on_time }) => !on_time) ? html`<p class="detail soft wrap">${screen.t.say("ui.goal.leaves")}</p>` : nothing}`;

/** Returns what draws all that are open. It begins with the `first` few. */
export function createGoalList(screen: Screen, first: number): () => TemplateResult {
  const some = createShowMore(screen, first);
  return () => some(screen.house.goals, (shown) => goalList(screen, shown));
}
