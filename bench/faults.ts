/** Home Assistant's action alone, a script that checks and repeats, and the hub, under the same faults. */
import { writeFileSync } from "node:fs";
import { chartOf } from "./faults/chart.ts";
import { PARTS, USUAL_COMMANDS } from "./faults/plan.ts";
import { report } from "./faults/report.ts";
import { inLab } from "./in-lab.ts";

const MOST_COMMANDS = 100_000;
const MOST_BUSY_LOOPS = 64;

function refuse(why) {
  console.error(why);
  process.exit(2);
}

function whole(flag, text, least, most) {
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return text;
  refuse(`--${flag} must be a whole number from ${least} to ${most}, not "${text}".`);
}

export function run({ seed = "1", commands = String(USUAL_COMMANDS), busy = "0", part, chart }) {
  if (part !== undefined && !PARTS.includes(part)) refuse(`--part is one of ${PARTS.join(", ")}.`);
  if (part && chart) refuse("--chart needs the whole study, so it does not go with --part.");
  const args = [
    whole("seed", seed, 0, 2 ** 31 - 1),
    whole("commands", commands, 1, MOST_COMMANDS),
    whole("busy", busy, 0, MOST_BUSY_LOOPS),
    part ?? "",
  ];
  const { curves, ...result } = inLab("faults/study.ts", ...args);
  if (!curves) return result;
  console.log(report(result));
  if (chart) writeFileSync(chart, chartOf(result, curves));
  return result;
}
