/** The result as an SVG. It brings its own background, so it reads the same on a light page and a dark one. */
import { ARMS } from "./arms.ts";
import { count, NAMES, percent } from "./report.ts";
import { SHARES } from "./result.ts";

const [WIDTH, HEIGHT] = [880, 420];
/** Told apart with any kind of colour blindness. */
const COLOURS = { plain: "#6e7781", script: "#c85a00", hub: "#0969da" };
const [INK, FAINT, RULE] = ["#1f2328", "#59636e", "#d1d9e0"];

const BARS = { left: 116, width: 220, top: 96, apart: 78 };
const PLOT = { left: 500, right: 850, top: 90, bottom: 366 };
const [LEAST_MS, MOST_MS] = [30, 30_000];

function tag(name, attributes, ...content) {
  const rounded = (value) => (typeof value === "number" ? Number(value.toFixed(1)) : value);
  const spelt = Object.entries(attributes).map(([key, value]) => ` ${key}="${rounded(value)}"`);
  return `<${name}${spelt.join("")}>${content.flat(Infinity).join("")}</${name}>\n`;
}

const text = (x, y, words, more = {}) => tag("text", { x, y, fill: INK, ...more }, words);
const [bold, toLeft] = [{ "font-weight": 600 }, { "text-anchor": "end" }];
const heading = (x, title, detail) => [
  text(x, 36, title, { ...bold, "font-size": 16 }),
  text(x, 56, detail, { fill: FAINT }),
];

function bars(arms) {
  const harms = { "False “done”": "false_done", Duplicates: "duplicates", Fights: "fights" };
  const most = Math.max(1, ...ARMS.flatMap((arm) => Object.values(harms).map((key) => arms[arm][key])));
  const groups = [
    ["Right end state", (one) => [one.right / one.commands, percent(one)]],
    ...Object.entries(harms).map(([title, key]) => [title, (one) => [one[key] / most, count(one[key])]]),
  ];
  return groups.map(([title, measure], group) => {
    const top = BARS.top + group * BARS.apart;
    const rows = ARMS.map((arm, row) => {
      const [[share, label], y] = [measure(arms[arm]), top + 7 + row * 17];
      const width = Math.max(1, share * BARS.width);
      return [
        text(BARS.left - 8, y + 11, NAMES[arm], { ...toLeft, fill: FAINT }),
        tag("rect", { x: BARS.left, y, width, height: 13, fill: COLOURS[arm] }),
        text(BARS.left + width + 6, y + 11, label),
      ];
    });
    return [text(24, top, title, bold), rows];
  });
}

/** Both scales are logarithmic, since what matters is the last few commands in a hundred. */
function curves(times) {
  const { left, right, top, bottom } = PLOT;
  const xOf = (ms) =>
    left + ((right - left) * Math.log(Math.min(ms, MOST_MS) / LEAST_MS)) / Math.log(MOST_MS / LEAST_MS);
  const yOf = (share) => bottom - ((bottom - top) * Math.log(1 - share)) / Math.log(1 - SHARES.at(-1));
  const rule = (x1, y1, x2, y2) => tag("line", { x1, y1, x2, y2, stroke: RULE });

  const across = [0, 0.5, 0.8, 0.95, 0.99, 0.999].map((share) => [
    rule(left, yOf(share), right, yOf(share)),
    text(left - 8, yOf(share) + 4, `${Number((100 * share).toFixed(1))}%`, { ...toLeft, fill: FAINT }),
  ]);
  const up = [100, 300, 1000, 3000, 10_000].map((ms) => [
    rule(xOf(ms), top, xOf(ms), bottom),
    text(xOf(ms), bottom + 18, `${ms / 1000} s`, { "text-anchor": "middle", fill: FAINT }),
  ]);
  const lines = ARMS.map((arm) => {
    const points = times[arm].flatMap((ms, n) => (ms === null ? [] : [[xOf(ms), yOf(SHARES[n])]]));
    const [x, y] = points.at(-1) ?? [left, bottom];
    const isLevel = times[arm].includes(null) && y > top + 40;
    const path = [...points, ...(isLevel ? [[right, y]] : [])].map((point) => point.map(Math.round));
    const pen = { fill: "none", stroke: COLOURS[arm], "stroke-width": 2.5, "stroke-linejoin": "round" };
    return [
      tag("polyline", { points: path.join(" "), ...pen }),
      text(isLevel ? right : x, y - 7, NAMES[arm], { ...bold, ...toLeft, fill: COLOURS[arm] }),
    ];
  });
  const axis = text((left + right) / 2, bottom + 38, "Time since the request", {
    "text-anchor": "middle",
    fill: FAINT,
  });
  return [across, up, lines, axis];
}

export function chartOf({ arms, loss_only, seed }, times) {
  const each = ({ hub }) => `${count(hub.commands)} commands in each arm, seed ${seed}`;
  const frame = { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, width: WIDTH, height: HEIGHT, role: "img" };
  return tag(
    "svg",
    {
      xmlns: "http://www.w3.org/2000/svg",
      ...frame,
      "font-family": "system-ui, sans-serif",
      "font-size": 13,
    },
    tag(
      "title",
      {},
      "Home Assistant's action alone, a script that repeats, and the hub, under the same faults",
    ),
    tag("rect", { x: 0.5, y: 0.5, width: WIDTH - 1, height: HEIGHT - 1, rx: 8, fill: "#fff", stroke: RULE }),
    heading(24, "Mixed faults", each(arms)),
    bars(arms),
    heading(PLOT.left - 48, "20% loss alone: the share that is right", each(loss_only)),
    curves(times),
  );
}
