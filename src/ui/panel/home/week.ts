/** What the hub put right in the last seven days, in a sentence and as a chart. */
import { html, nothing, type TemplateResult } from "lit";
import type { FullReport } from "../../../model/findings.ts";
import type { UiLanguage } from "../../language.ts";

type Day = FullReport["days"][number];

const putRightIn = ({ put_right: { repeat, goal, auto_retry } }: Day) => repeat + goal + auto_retry;

/** A date without a time would be read as UTC, and shown as the day before in the west. */
export const noonOf = (date: string): string => `${date}T12:00`;

function chart({ say, locale }: UiLanguage, days: readonly Day[]): TemplateResult {
  const weekday = new Intl.DateTimeFormat(locale, { weekday: "short" });
  const most = Math.max(1, ...days.map(({ misses }) => misses));
  const part = (style: string, count: number) =>
    count > 0 ? html`<i class=${style} style="--share: ${count / most}"></i>` : nothing;
  function column(day: Day): TemplateResult {
    const [name, count, { misses }] = [weekday.format(new Date(noonOf(day.date))), putRightIn(day), day];
    const label = `${name}: ${say("panel.home.day", { count, misses })}`;
    return html`<span class="day" role="img" aria-label=${label} title=${label}>
      <span class="column">${misses || nothing}${part("left", misses - count)}${part("right", count)}</span>${name}
    </span>`;
  }
  return html`<div class="week">${days.toReversed().map(column)}</div>
    <p class="legend soft"><span><i class="right"></i>${say("ui.put_right")}</span><span><i class="left"></i>${say("panel.home.left")}</span></p>`;
}

export function weekSummary(t: UiLanguage, days: readonly Day[]): TemplateResult {
  const sum = (of: (day: Day) => number) => days.reduce((total, day) => total + of(day), 0);
  const [commands, misses, count] = [sum((day) => day.commands), sum((day) => day.misses), sum(putRightIn)];
  const key = commands === 0 ? "no_commands" : misses === 0 ? "no_misses" : "misses";
  return html`<p class="help">${t.say(`panel.home.week_${key}`, { commands, misses, count })}</p>
    ${misses > 0 ? chart(t, days) : nothing}`;
}
