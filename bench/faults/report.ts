/** The result as Markdown tables. */
import { pick } from "../../src/lib/json.ts";
import { ARMS } from "./arms.ts";
import { soonerBy } from "./result.ts";

export const NAMES = { plain: "Action alone", script: "Script", hub: "Hub" };

const FAULTS = {
  loss: "20% loss",
  loss_both_ways: "20% loss, of reports too",
  stale: "Wrongly shown as wanted already",
  offline: "Dead, and says so",
  deaf: "Dead, and silent",
  slow: "Slow",
  echo_witnessed: "Echo, with a witness",
  echo_flagged: "Echo, flagged as assumed",
  echo_early: "Echo, before the call returns",
  echo_readable: "Echo, of a lamp that can be asked",
  wall: "Wall press",
  feeder: "Feeder",
  gate: "Gate",
  restart_home_assistant: "Home Assistant restarts",
  restart_broker: "The broker restarts",
  restart_hub: "The hub restarts",
};

const APART = { echo_alone: "Echo that looks just like a report" };

export const count = (number) => number.toLocaleString("en");
const seconds = (ms) => (ms === null ? "never" : (ms / 1000).toFixed(2));
export const percent = ({ right, commands }) => `${Number(((100 * right) / commands).toFixed(2))}%`;

const table = (head, ...rows) =>
  [
    `| ${head.join(" | ")} |`,
    `|${"---|".repeat(head.length)}`,
    ...rows.map((row) => `| ${row.join(" | ")} |`),
  ].join("\n");

const MEASURES = {
  "Right end state": (one) => `${count(one.right)} (${percent(one)})`,
  'False "done"': (one) => count(one.false_done),
  'Early "done"': (one) => count(one.early_done),
  Duplicates: (one) => count(one.duplicates),
  Fights: (one) => count(one.fights),
  "Sends that crossed a press": (one) => count(one.crossed),
  "Sends per command": (one) => one.sends_per_command.toFixed(2),
  "Seconds to the right state: 50th, 95th, 99th percentile": (one) =>
    [one.p50_ms, one.p95_ms, one.p99_ms].map(seconds).join(", "),
};

function summary(title, arms, leftOut = []) {
  const rows = Object.entries(MEASURES).filter(([name]) => !leftOut.includes(name));
  return table(
    [`${title}: ${count(arms.hub.commands)} commands`, ...ARMS.map((arm) => NAMES[arm])],
    ...rows.map(([name, show]) => [name, ...ARMS.map((arm) => show(arms[arm]))]),
  );
}

function byFault(title, names, faults) {
  const columns = {
    Right: (one) => one.right,
    'False "done"': (one) => one.false_done,
    "Sends each": (one) => one.sends_per_command.toFixed(1),
    "Median seconds": (one) => seconds(one.p50_ms),
  };
  const cells = (arms) =>
    Object.values(columns).map((show) => ARMS.map((arm) => show(arms[arm])).join(" / "));
  return table(
    [`${title}: action alone / script / hub`, "Commands", ...Object.keys(columns)],
    ...Object.entries(names).map(([fault, name]) => [
      name,
      faults[fault].hub.commands,
      ...cells(faults[fault]),
    ]),
  );
}

const named = (rows) => rows.map((fault) => FAULTS[fault]).join("; ") || "none";

function targetsTable({
  targets,
  busy,
  arms,
  stale,
  behind,
  behind_without_gates,
  repeatable,
  both_right,
  loss_only: { hub, script },
}) {
  const both = (key) => arms.hub[key] + hub[key];
  const rows = {
    no_false_done: ['No false or early "done"', both("false_done") + both("early_done")],
    no_false_already: ["Nor on a device wrongly shown as wanted already", stale.hub.false_done],
    no_duplicate: ["No duplicate", both("duplicates")],
    no_fight: ["No fight", both("fights")],
    as_often: [
      "Right at least as often as the script, in every row but the gate's",
      `behind in: ${named(behind)}. Without the gates in those rows: ${named(behind_without_gates)}`,
    ],
    finishes: [
      "Under mixed faults, 98% right of commands to living devices that may be repeated",
      `${percent(repeatable.hub)} of ${count(repeatable.hub.commands)} (the script: ${percent(repeatable.script)})`,
    ],
    no_later: [
      "Under mixed faults, no later than the script at the 95th percentile of what both got right",
      `${seconds(both_right.hub.p95_ms)} s against ${seconds(both_right.script.p95_ms)} s, of ${count(both_right.hub.commands)}`,
    ],
    right: ["Under loss alone, 99.9% right", percent(hub)],
    sends: ["Under loss alone, at most 1.5 sends each", hub.sends_per_command?.toFixed(2)],
    sooner: [
      `Under loss alone, right ${soonerBy(busy > 0)} times sooner than the script at the 95th percentile`,
      `${((script.p95_ms ?? Infinity) / (hub.p95_ms ?? Infinity)).toFixed(1)} times`,
    ],
  };
  return table(
    ["The hub's target", "Measured", "Met"],
    ...Object.entries(targets).map(([key, isMet]) => [...rows[key], isMet ? "yes" : "no"]),
  );
}

export function report(result) {
  const ofNoLamp = ["Duplicates", "Fights", "Sends that crossed a press"];
  const mixed = () => [
    summary("Mixed faults", result.arms),
    byFault(
      "Each fault",
      pick(FAULTS, (name) => name in result.faults),
      result.faults,
    ),
    ...(result.unseen_presses
      ? [`No fight could be found after ${result.unseen_presses} wall presses that went unseen.`]
      : []),
    ...(result.echo_alone.hub.commands > 0 ? [byFault("Apart", APART, result)] : []),
  ];
  const loss = () => [
    summary("Loss alone", result.loss_only, ofNoLamp),
    `The loss alone was held back for ${result.held_back_s} s in all.`,
  ];
  return [
    targetsTable(result),
    ...(result.arms.hub.commands > 0 ? mixed() : []),
    ...(result.loss_only.hub.commands > 0 ? loss() : []),
    `Replaying the hub's ledger: ${JSON.stringify(result.replay)}`,
  ].join("\n\n");
}
