import { expect, test } from "vitest";
import { byMessage, bySource, byTiming } from "../../../src/attestors/home-assistant/trust/behaviour.ts";

/** Each call is made at time 0. */
const change = (id, updated, after = { state: "on" }, before = { state: "off" }) => ({
  id,
  before: { value: before, updated: -60 },
  after: { value: after, updated },
});
const call = (result, ...payloads) => ({
  at: 0,
  result,
  messages: payloads.map((payload) => ({ topic: "any", payload })),
});

test.each([
  ["switch.a", 2, "awaited", "before_result"],
  ["switch.a", 0.002, "given", "too_soon"],
  ["switch.a", 0.03, "given", "after_result"],
  ["lock.a", 0.03, "given", "too_soon"],
  ["switch.a", 0.03, undefined, "too_soon"],
  ["switch.a", 0.3, undefined, undefined],
])("P2: %s changes after %d s with the result %s: %s", (id, seconds, result, reason) => {
  expect(byTiming(change(id, seconds), call(result), undefined)?.reason).toBe(reason);
});

test.each([
  ["before_result", "given", ["assumed", "assumed", "reported"]],
  ["before_result", undefined, ["assumed", "assumed", "assumed"]],
  ["too_soon", "given", ["reported", "reported", "reported"]],
  ["too_soon", undefined, ["assumed", "assumed", "reported"]],
])("after %s, three slow changes with the result %s make it %j", (reason, result, origins) => {
  let habit = { origin: "assumed", source: "behaviour", reason };
  const next = () => {
    habit = byTiming(change("switch.a", 0.3), call(result), habit);
    return habit.origin;
  };
  expect([next(), next(), next()]).toEqual(origins);
});

test.each([
  ["a quick device on a slow Home Assistant", call("awaited", "24"), "reported"],
  ["an echo behind a message about something else", call("awaited", "19.5"), "assumed"],
  ["an echo on a slow Home Assistant", call("given"), "assumed"],
])("P2: by its MQTT messages, %s is told for what it is", (_, made, origin) => {
  const warmer = change(
    "climate.a",
    3,
    { state: "heat", temperature: 24 },
    { state: "heat", temperature: 20 },
  );
  expect(byMessage(warmer, "temperature", made, made.messages.at(-1)).origin).toBe(origin);
});

test("P2: a template's key comes from the latest change in its context that can have given it", () => {
  const lit = change("light.template", 1, { state: "on", brightness: 80 });
  const earlier = [
    change("switch.other", 0.5),
    change("light.real", 0.999, { state: "on", brightness: 255 }),
  ];
  expect(bySource(lit, "state", earlier).from).toEqual(["light.real"]);
  expect(bySource(lit, "brightness", earlier)).toMatchObject({ origin: "assumed", reason: "no_source" });
});

test.each([
  ["2", true, "reported"],
  ["2", false, "assumed"],
  ["ON", true, "assumed"],
  ['{"sp":66}', false, "reported"],
  ['{"rssi":-70}', true, "assumed"],
])("P2: a speed that changes at once after %j, which is news (%j), is %s", (payload, isNews, origin) => {
  const faster = change("fan.a", 0.002, { state: "on", percentage: 66 }, { state: "on", percentage: 33 });
  const message = { topic: "any", payload, isNews };
  expect(byMessage(faster, "percentage", { ...call("awaited"), messages: [message] }, message).origin).toBe(
    origin,
  );
});

test("P2: a change before the result of the hub's call to a wrapper is an echo, until a command of its own says otherwise", () => {
  const slow = change("switch.a", 0.3);
  const inner = { ...call(undefined), outer: call("awaited") };
  const suspected = byTiming(slow, inner, undefined);
  const cleared = byTiming(slow, call("given"), suspected);
  const habits = [suspected, cleared, byTiming(slow, inner, cleared)];
  expect(habits.map((habit) => habit?.origin)).toEqual(["assumed", "reported", "reported"]);
});

test.each([
  [2, "assumed"],
  [80, "reported"],
])("P2: a change %d ms after a slow result is %s", (ms, origin) => {
  const heard = { ...change("switch.a", 0.4), heardAt: 300 + ms };
  expect(byTiming(heard, { ...call("given"), answeredAt: 300 }, undefined).origin).toBe(origin);
});
