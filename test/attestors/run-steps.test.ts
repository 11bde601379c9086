/** Where a run ended and what it had left, from traces in the shape that Home Assistant gives them. */
import { expect, test } from "vitest";
import {
  createEndings,
  endOfTrace,
  READS_PER_MINUTE,
} from "../../src/attestors/home-assistant/runs/endings.ts";
import { readLine } from "../../src/attestors/home-assistant/runs/log.ts";
import { getTrace } from "../../src/links/traces.ts";

const SCRIPTS = {
  "script.again": {
    sequence: [{ action: "script.again" }, { action: "siren.turn_off", entity_id: "siren.a" }],
  },
};
const house = {
  configOf: (id) => SCRIPTS[id],
  reachedBy: (_, { entity_id, area_id }) =>
    [entity_id ?? [], area_id ? ["lock.hall", "light.hall"] : []].flat(),
};
const BAD = { action: "notify.gone" };
const lock = (name) => ({ action: "lock.lock", target: { entity_id: `lock.${name}` } });

/** Each path is entered after the one before it. One that ends in "!" has failed. */
function endOf(actions, paths) {
  const entries = paths.map((path, index) => [
    `action/${path.replace("!", "")}`,
    [{ timestamp: `t${index}`, error: path.endsWith("!") ? "other" : undefined }],
  ]);
  const trace = { script_execution: "error", config: { actions }, trace: Object.fromEntries(entries) };
  const { step, skipped } = endOfTrace("automation.a", trace, false, house);
  const left = skipped.filter(({ command }) => command);
  return [
    step.number,
    ...left.map(({ command, certain }) => `${command.route} ${command.command}${certain ? "" : "?"}`),
  ];
}

test.each([
  [
    "the rest of its branch, and no other branch",
    [{ choose: [{ sequence: lock("a") }, { sequence: [BAD, lock("b")] }], default: lock("c") }, lock("d")],
    ["0!", "0/choose/1/sequence/0!"],
    ["1.1", "lock.b lock", "lock.d lock"],
  ],
  [
    "the step of a loop's last round",
    { repeat: { count: 2, sequence: [BAD, lock("a")] } },
    ["0!", "0/repeat/sequence/1", "0/repeat/sequence/0!"],
    ["1.1", "lock.a lock"],
  ],
  [
    "only the parallel branches that failed",
    [{ parallel: [lock("a"), { sequence: [BAD, lock("b")] }] }],
    ["0!", "0/parallel/1/sequence/0!", "0/parallel/0/sequence/0"],
    ["1.1", "lock.b lock"],
  ],
  [
    "no error that it went on from",
    [BAD, lock("a"), BAD, lock("b")],
    ["0!", "1", "2!"],
    ["3", "lock.b lock"],
  ],
  [
    "nothing that is switched off or behind a stop, and what a condition guards as uncertain",
    [
      BAD,
      { ...lock("a"), enabled: false },
      { if: [], else: lock("b") },
      { condition: "state" },
      lock("c"),
      { stop: "" },
      lock("d"),
    ],
    ["0!"],
    ["1", "lock.b lock?", "lock.c lock?"],
  ],
  [
    "the editor's device actions, areas, old spellings and the hub's script",
    [
      BAD,
      { device_id: "d", domain: "cover", type: "close", entity_id: "cover.gate" },
      { device_id: "d", domain: "alarm_control_panel", type: "arm_away", entity_id: "alarm_control_panel.a" },
      { service: "lock.lock", data: { area_id: "hall" } },
      { action: "script.attest_hub_actuate", data: { target: "valve.main", command: "close_valve" } },
      { action: "lock.lock", target: { entity_id: "{{ lock.which }}" } },
    ],
    ["0!"],
    [
      "1",
      "cover.gate close_cover",
      "alarm_control_panel.a alarm_arm_away",
      "lock.hall lock",
      "valve.main close_valve",
    ],
  ],
  [
    "the steps of a script that starts itself",
    [BAD, { action: "script.again" }],
    ["0!"],
    ["1", "siren.a turn_off"],
  ],
])("a run that died names %s", (_, actions, paths, expected) => {
  expect(endOf(actions, paths)).toEqual(expected);
});

const TRACE = {
  ...{ item_id: "a", run_id: "1", state: "stopped", script_execution: "error", timestamp: { start: "t" } },
  error: "ValueError: Template error: int got invalid input 'hunter2'",
  context: { id: "c", user_id: null },
  blueprint_inputs: { code: "hunter2" },
  trace: {
    "action/0": [
      {
        timestamp: "t",
        changed_variables: { code: "hunter2" },
        result: { params: "hunter2" },
        error: "hunter2",
      },
    ],
  },
};

test("a trace is read without its variables, or anything that quotes them", async () => {
  const trace = await getTrace({ ask: async () => TRACE }, "automation", "a", "1");
  expect([trace.error, JSON.stringify(trace).includes("hunter2")]).toEqual(["template", false]);
});

test("a run whose trace cannot be had any more is told from its configuration", async () => {
  const config = { actions: [BAD, lock("a")] };
  const ask = async ({ type }) => (type === "trace/get" ? Promise.reject(new Error("gone")) : { config });
  const summary = { ...TRACE, last_step: "action/0", error: "other" };
  expect(await createEndings({ ask }, house).ofTrace("automation.a", summary, false)).toMatchObject({
    ending: "error",
    step: { number: "1" },
    skipped: [{ begun: true }, { command: { route: "lock.a" } }],
  });
});

test("runs that end alike are read once, and a flood of different ones only within the limit", async () => {
  let asked = 0;
  const endings = createEndings({ ask: async () => ++asked && TRACE }, house);
  for (let runs = 0; runs < 50; runs++) await endings.ofTrace("automation.a", TRACE, false);
  expect(asked).toBe(1);
  const since = performance.now();
  for (let runs = 0; runs < 500; runs++) await endings.ofTrace(`automation.a${runs}`, TRACE, false);
  expect(asked).toBeLessThanOrEqual(READS_PER_MINUTE * (1 + (performance.now() - since) / 60_000));
});

test.each([
  [
    "\u001b[31m",
    "ERROR",
    "automation.night",
    { logger: "automation.night", error: "unknown_action", step: { name: "Night: late", index: 1 } },
  ],
  ["", "WARNING", "automation.night", undefined],
  ["", "ERROR", "mqtt.client", undefined],
])("of a line in the log, only an automation's error counts: %j %s %s", (color, level, logger, expected) => {
  const message =
    "Night: late: Error executing script. Service not found for call_service at pos 2: Action a.b not found";
  const line = `${color}2026-01-01 10:00:00.000 ${level} (MainThread) [homeassistant.components.${logger}] ${message}`;
  expect(readLine(line)).toEqual(expected);
});
