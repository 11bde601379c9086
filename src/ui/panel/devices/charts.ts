/** A device's latest commands as two small charts. Each says in words what it draws. */
import { html, svg, type TemplateResult } from "lit";
import type { CommandSample } from "../../../features/history/index.ts";
import type { UiLanguage } from "../../language.ts";

const [WIDTH, HEIGHT] = [60, 20];
const SHOWN = 15;

/** A success stands on the line and a failure hangs from it, so that they differ by more than colour. */
const SHAPES: Readonly<Record<string, { y: number; height: number; tone: string }>> = {
  verified: { y: 0, height: 10, tone: "good" },
  uncertain: { y: 8, height: 4, tone: "doubt" },
  failed: { y: 10, height: 10, tone: "bad" },
};

const chart = (label: string, figure: string, drawing: unknown) =>
  html`<span class="chart" role="img" aria-label=${label} title=${label}><svg viewBox="0 0 ${WIDTH} ${HEIGHT}">${drawing}</svg>${figure}</span>`;

export function successChart(t: UiLanguage, marks: readonly CommandSample[]): TemplateResult {
  if (marks.length === 0) return html`<span></span>`;
  const done = marks.filter(({ state }) => state === "verified").length;
  const bars = marks.slice(-SHOWN).map(({ state }, index) => {
    const { y, height, tone } = SHAPES[state] ?? {};
    return svg`<rect class=${tone} x=${(index * WIDTH) / SHOWN} y=${y} width="3" height=${height} rx="1" />`;
  });
  return chart(
    t.say("panel.devices.success_of", { done, total: marks.length }),
    `${Math.round((100 * done) / marks.length)} %`,
    [svg`<line x2=${WIDTH} y1="10" y2="10" />`, bars],
  );
}

export function timeChart(t: UiLanguage, marks: readonly CommandSample[]): TemplateResult {
  const times = marks.flatMap(({ ms }) => ms ?? []);
  const median = times.toSorted((a, b) => a - b)[times.length >> 1];
  if (median === undefined) return html`<span></span>`;
  const line = times.length > 1 ? times : [median, median];
  const top = Math.max(2 * median, ...line, 1);
  const points = line.map(
    (ms, index) =>
      `${1 + (index * (WIDTH - 2)) / (line.length - 1)},${HEIGHT - 1 - (ms / top) * (HEIGHT - 2)}`,
  );
  const time = median < 1000 ? `${median} ms` : `${t.number(median / 1000)} s`;
  return chart(
    t.say("panel.devices.answers_in", { time }),
    time,
    svg`<polyline points=${points.join(" ")} />`,
  );
}
