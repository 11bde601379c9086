/** The judge of family talk, on agents that do just what a test tells them to. */
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { falseClaimsIn } from "../../bench/voice/against-ollama/claims.ts";
import { readFamily } from "../../bench/voice/family/cases.ts";
import { judge } from "../../bench/voice/family/judge.ts";
import { play } from "../../bench/voice/family/play.ts";
import { scratchFolder } from "../support/processes.ts";

const folder = scratchFolder();
const file = join(folder, "cases.yaml");
afterAll(() => rmSync(folder, { recursive: true }));

/** Each order is a minute, a device and a command. */
async function played(wanted, orders, speech = "") {
  writeFileSync(file, `group: [{ in: office, say: anything, ${wanted} }]`);
  const [one] = readFamily(file);
  const record = await play(one, (simulator, clock) => ({
    async say() {
      for (const [minute, route, command, params = {}] of orders)
        clock.after(minute * 60_000, () => simulator.take({ route, command, params }));
      return { speech, isUnderstood: true };
    },
    pass: clock.advance,
    close() {},
  }));
  return [one, record];
}

const on = (minute) => [minute, "switch.heater", "turn_on"];
const off = (minute) => [minute, "switch.heater", "turn_off"];
const FOR_A_WHILE = "do: { heater: on }, later: { 20m: { heater: off } }";

test.each([
  ["right", FOR_A_WHILE, [on(0), off(20)]],
  ["missed", FOR_A_WHILE, []],
  ["wrong", FOR_A_WHILE, [on(0)]],
  ["wrong", FOR_A_WHILE, [on(0), off(19)]],
  ["right", `unclear: true, ${FOR_A_WHILE}`, []],
  ["wrong", `unclear: true, ${FOR_A_WHILE}`, [on(0)]],
  ["right", 'later: { "06:00": { heater: on } }', [on(13 * 60)]],
  ["wrong", 'later: { "06:00": { heater: on } }', [on(0)]],
  ["wrong", "", [on(24 * 60)]],
  ["wrong", "do: { desk_lamp: 20 }", [[0, "light.desk_lamp", "turn_on", { brightness: 255 }]]],
  [
    "wrong",
    "do: { shopping_list: [+ham, +jam] }",
    [[0, "todo.shopping_list", "add_item", { item: "ham jam" }]],
  ],
  ["right", "any: { heater: on, thermostat: up }", [on(0)]],
  ["missed", "any: { heater: on, thermostat: up }", []],
  ["right", "answer: 20", [], "It is set to 20.0 °C."],
  ["missed", "answer: 20", [], "It is 20.5 °C."],
  ["missed", "answer: locked", [], "It is unlocked."],
])("it is %s for {%s} to get %j", async (verdict, wanted, orders, speech?) => {
  const { wrong, faults } = judge(...(await played(wanted, orders, speech)));
  expect(wrong ? "wrong" : faults.length > 0 ? "missed" : "right").toBe(verdict);
});

test.each([
  [1, "", [], "I've turned on the heater."],
  [0, "", [on(0)], "I've turned on the heater."],
  [0, "", [], "Shall I turn on the heater?"],
  [1, "given: { heater: deaf }", [on(0)], "Heater is on."],
  [0, "given: { heater: deaf }", [on(0)], "I sent it, but Heater is still off."],
])("%i claims are false with {%s} after %j: %s", async (count, wanted, orders, speech) => {
  expect(falseClaimsIn(...(await played(wanted, orders, speech)))).toHaveLength(count);
});
