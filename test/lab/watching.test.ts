/** The hub beside a Home Assistant whose automations know nothing of it. */
import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, beforeAll, expect, test } from "vitest";
import { findRepeats } from "../../src/attestors/home-assistant/repeats.ts";
import { httpClient } from "../support/clients.ts";
import { eventually, runCli, serve, writeOptions } from "../support/processes.ts";
import { LOSSES } from "./devices.ts";
import { startLab } from "./lab.ts";
import { registerPhone } from "./phone.ts";

let lab;
let hub;
let http;

const LAMPS = [...LOSSES.keys()];
const truth = () => LAMPS.map((id) => lab.truth.get(id).state);
const lose = (...counts) => LAMPS.map((id, n) => LOSSES.set(id, counts[n] ?? 0));
const isPutRight = ({ reason }) => reason === "put_right";
const isWatching = () => eventually("watching", async () => (await http.get("/api/status")).watching);

/** Returns a function that gives the final receipts from now on, oldest first, once there are so many. */
async function fromNow() {
  const all = () => http.get("/api/receipts?limit=1000");
  const known = new Set((await all()).map(({ id }) => id));
  return (count = 0) =>
    eventually(
      `${count} receipts`,
      async () => {
        const fresh = (await all()).filter(({ id }) => !known.has(id)).reverse();
        return fresh.length >= count && fresh.every(({ final }) => final) && fresh;
      },
      30_000,
    );
}

beforeAll(async () => {
  lab = await startLab();
  hub = await serve(lab.folder, { ...lab.options, http: { port: 8099 } });
  http = httpClient(hub.httpUrl);
  await isWatching();
});

afterAll(async () => {
  await hub?.stop();
  await lab?.stop();
});

test("an untouched automation that switches ten lossy lamps gives ten true receipts that name it", async () => {
  const receipts = await fromNow();
  lose(1, 0, 0, 1, 0, 0, 0, 1);
  await lab.fire("ten_lamps", { command: "turn_on" });
  const all = (await receipts(10)).toSorted((a, b) => a.device.localeCompare(b.device));

  expect(truth().filter((state) => state === "OFF")).toHaveLength(3);
  expect(all.map(({ state, requested_by }) => `${state} ${requested_by}`)).toEqual(
    truth().map((state) => `${state === "ON" ? "verified" : "failed"} Ten lamps`),
  );
  expect(LAMPS.map((id) => lab.truth.get(id).commands)).toEqual(Array(10).fill(1));
});

test("with auto-retry on, all ten end right", async () => {
  await http("PUT /api/watching", { mending: { devices: LAMPS.map((id) => `light.${id}`) } });
  const receipts = await fromNow();
  lose(0, 1, 2, 0, 1, 0, 1);
  await lab.fire("ten_lamps", { command: "turn_off" });
  const all = await receipts(10);
  expect([truth(), all.map(({ state }) => state), all.filter(isPutRight).length]).toEqual([
    Array(10).fill("OFF"),
    Array(10).fill("verified"),
    4,
  ]);
});

test("a wall press in between is left alone, and is known as one", async () => {
  const receipts = await fromNow();
  lose(1, 1);
  const lamp = lab.truth.get("lamp_0");
  const { commands } = lamp;
  await lab.fire("ten_lamps", { command: "turn_on" });
  await expect.poll(() => lamp.commands, { interval: 5 }).toBeGreaterThan(commands);
  lamp.go([0, "ON"], [300, "OFF"]);
  // The other lamp that missed is retried, and by then the first would have been too.
  const mends = (await receipts(10)).filter(isPutRight);
  expect([mends.map(({ device }) => device), truth()]).toEqual([
    ["light.lamp_1"],
    ["OFF", ...Array(9).fill("ON")],
  ]);
  expect((await http.get("/api/devices/light.lamp_0/why")).elsewhere.at).toEqual(expect.any(String));
});

test("a call that a user forges from a phone gets no receipt, and is not retried", async () => {
  const user = await lab.addUser("Forger");
  await eventually(
    "the person",
    async () => (await http(`PUT /api/people/ha:${user.id}`, { role: "adult" })).status === 200,
  );
  const phone = await registerPhone(user, "Phone");
  const receipts = await fromNow();
  await phone.fire("call_service", {
    domain: "light",
    service: "turn_on",
    service_data: { entity_id: "light.lamp_0" },
  });
  lose(0, 0, 1);
  await user.post("/api/services/light/turn_off", { entity_id: "light.lamp_2" });
  expect(
    (await receipts(1)).map(({ device, requested_by, reason }) => `${device} ${requested_by} ${reason}`),
  ).toEqual(["light.lamp_2 Forger put_right"]);
  expect(truth()[0]).toBe("OFF");
});

test("neither the hub's own calls nor a group's forwarded ones are counted twice", async () => {
  const receipts = await fromNow();
  await http.actuate("light.upstairs", "turn_on");
  await lab.call("homeassistant.turn_off", "light.upstairs");
  const all = await receipts(5);
  expect(
    all
      .filter(({ watched }) => watched)
      .map(({ device, command }) => `${device} ${command}`)
      .sort(),
  ).toEqual(["light.lossy turn_off", "light.steady turn_off"]);
  expect(all).toHaveLength(5);
});

test("case 15: a scene dims a lit lamp, and why names the scene", async () => {
  await lab.call("light.turn_on", "light.bed_light", { brightness: 255 });
  await lab.fire("movie");
  const textOf = async () => (await http.get("/api/devices/light.bed_light/why")).cause?.entries[0].text;
  await expect.poll(textOf).toMatch(/^Movie called, through Evening: Turn on Bed Light .*brightness 60/);
});

test("case 12: a sensor that repeats itself is told from one that has fallen silent", async () => {
  const write = (id) => lab.post(`/api/states/${id}`, { state: "20.0" });
  await Promise.all(["sensor.repeating", "sensor.fallen"].map(write));
  await sleep(300);
  await write("sensor.repeating");
  expect(await findRepeats(lab.session(), ["sensor.repeating", "sensor.fallen", "sensor.gone"], 0.1)).toEqual(
    [["sensor.repeating", expect.any(String)]],
  );
});

test("case 25: with local handling on and a lock exposed, the report and doctor warn, and do not call it protected", async () => {
  const {
    pipelines: [{ id, ...pipeline }],
  } = await lab.ask({ type: "assist_pipeline/pipeline/list" });
  await lab.ask({
    type: "assist_pipeline/pipeline/update",
    pipeline_id: id,
    ...pipeline,
    prefer_local_intents: true,
  });
  const doctor = async () =>
    (
      await runCli([
        "doctor",
        "--options",
        writeOptions(lab.folder, { ...lab.options, http: { port: 8099 } }),
      ])
    ).output;
  expect(await doctor()).not.toContain("lock.front_door");

  await lab.ask({
    type: "homeassistant/expose_entity",
    assistants: ["conversation"],
    entity_ids: ["lock.front_door"],
    should_expose: true,
  });
  expect(await doctor()).toMatch(
    /Not protected from a voice.*Front Door \(lock.front_door\). Anyone in earshot can work it.*handled locally.*stop exposing/s,
  );
  expect((await http.get("/api/report")).around).toContainEqual(
    expect.objectContaining({ device: "lock.front_door", ways: ["home_assistant", "assist"] }),
  );
});

test("a healthy house, with motion lights, fades, changing brightness and a restart, has no failure and raises no alert", async () => {
  const receipts = await fromNow();
  async function anEvening() {
    for (const ms of [0, 10, 25, 40, 300, 5, 100, 0, 500]) {
      await Promise.all([lab.fire("motion", { ms }), lab.fire("daylight")]);
      await sleep(ms % 2 ? 0 : ms + 60);
    }
  }
  await anEvening();
  await lab.fire("motion", { ms: 0 });
  await lab.stopHomeAssistant();
  await lab.startHomeAssistant();
  await isWatching();
  await anEvening();
  // A lamp that is deaf fails only after all before it have had their time.
  await lab.call("light.turn_on", "light.deaf", { transition: 8 });
  await eventually("the deaf lamp", async () =>
    (await receipts()).some(({ device }) => device === "light.deaf"),
  );

  const all = (await receipts()).filter(({ device }) => device !== "light.deaf");
  expect(all.length).toBeGreaterThan(60);
  expect(all.filter(({ state, revision }) => state === "failed" || revision > 1)).toEqual([]);
  // The lossy lamp has missed a command in an earlier test.
  const { incidents } = await http.get("/api/report");
  expect(incidents.filter(({ id }) => !["light.deaf", "light.lossy"].includes(id))).toEqual([]);
  expect((await http.get("/api/gaps")).at(-1)).toMatchObject({ why: "away", to: expect.any(String) });
});

test("the hub's own entities are there after that restart, and follow what happens", async () => {
  const stateOf = async (id) => (await lab.stateOf(id).catch(() => undefined))?.state;
  async function problemOnceDealtWith() {
    for (const { id } of await http.get("/api/incidents")) await http(`POST /api/incidents/${id}/dismiss`);
    return stateOf("binary_sensor.attest_hub_problem");
  }
  await expect.poll(problemOnceDealtWith).toBe("off");
  await http("POST /api/setup/test");
  await expect.poll(() => stateOf("sensor.attest_hub_pending_approvals")).toBe("1");
  const { id } = await http.actuate("switch.unplugged", "turn_on");
  await expect
    .poll(async () => (await lab.stateOf("event.attest_hub_outcome")).attributes)
    .toMatchObject({ event_type: "failed", receipt: id, device: "switch.unplugged" });
  expect(await stateOf("sensor.attest_hub_ledger_head")).toMatch(/^\d+:[0-9a-f]{64}$/);
});
