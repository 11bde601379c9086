/** A device's latest commands as two small charts. Each says in words what it draws. */
import { html, svg, type TemplateResult } from "lit";
import type { CommandSample } from "../../../features/history/index.ts";
import type { DeviceView } from "../../../model/device-view.ts";
import type { HubEvent } from "../../../model/status.ts";
import type { UiLanguage } from "../../language.ts";
import { query } from "../../link.ts";
import type { Screen } from "../../screen.ts";

const [WIDTH, HEIGHT] = [60, 20];
const SHOWN = 15;
/** The hub takes no more in one request. */
const MOST_ASKED = 100;

/** A success stands on the line and a failure hangs from it, so that they differ by more than colour. */
const SHAPES: Readonly<Record<string, { y: number; height: number; tone: string }>> = {
  verified: { y: 0, height: 10, tone: "good" },
  uncertain: { y: 8, height: 4, tone: "doubt" },
  failed: { y: 10, height: 10, tone: "bad" },
};

/** Fetches the samples of the devices that are shown, and again after a command to one has ended. */
export function createMarks(screen: Screen) {
  const marks = new Map<string, readonly CommandSample[]>();
  const asked = new Set<string>();
  return {
    of: ({ id }: DeviceView) => marks.get(id) ?? [],
    heard: ({ type, data }: HubEvent) =>
      void (type === "receipt" && data.final && asked.delete(data.device ?? "")),
    async load(shown: readonly DeviceView[]): Promise<void> {
      const wanted = shown.filter(
        ({ id, commands, grade }) => commands.length > 0 && grade && !asked.has(id),
      );
      const ids = wanted.slice(0, MOST_ASKED).map(({ id }) => id);
      if (ids.length === 0) return;
      for (const id of ids) asked.add(id);
      const found = await screen.house
        .call<{ device: string; marks: CommandSample[] }[]>(`GET marks?${query({ devices: ids.join() })}`)
        .catch(() => []);
      for (const one of found) marks.set(one.device, one.marks);
      screen.requestUpdate();
    },
  };
}

/** Without a `figure`, its whole label stands beside it. */
const chart = (label: string, figure: string | false, drawing: unknown) =>
  html`<span class="chart" role="img" aria-label=${label} title=${label}><svg viewBox="0 0 ${WIDTH} ${HEIGHT}">${drawing}</svg>${figure || label}</span>`;

export function successChart(
  t: UiLanguage,
  marks: readonly CommandSample[],
  inWords = false,
): TemplateResult {
  if (marks.length === 0) return html`<span></span>`;
  const done = marks.filter(({ state }) => state === "verified").length;
  const bars = marks.slice(-SHOWN).map(({ state }, index) => {
    const { y, height, tone } = SHAPES[state] ?? {};
    return svg`<rect class=${tone} x=${(index * WIDTH) / SHOWN} y=${y} width="3" height=${height} rx="1" />`;
  });
  return chart(
    t.say("panel.devices.success_of", { done, total: marks.length }),
    !inWords && `${Math.round((100 * done) / marks.length)} %`,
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
    false,
    svg`<polyline points=${points.join(" ")} />`,
  );
}
