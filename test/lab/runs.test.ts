/** Verdicts for the runs of real automations, scripts and scenes. */
import { once } from "node:events";
import { appendFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import WebSocket, { WebSocketServer } from "ws";
import { httpClient } from "../support/clients.ts";
import { eventually, OWNER_TOKEN, serve } from "../support/processes.ts";
import { launchBrowser, openPage } from "./browser.ts";
import { LOSSES } from "./devices.ts";
import { HA_URL, startLab } from "./lab.ts";

const SECRET = "s3cr3t-of-the-house";

const call = (action, entity_id, more = {}) => ({ action, target: { entity_id }, ...more });
const lamp = (number, command = "turn_on") => call(`light.${command}`, `light.lamp_${number}`);
const waitFor = (event_type, more = {}) => ({
  wait_for_trigger: [{ trigger: "event", event_type }],
  ...more,
});
const BROKEN = { action: "notify.gone", data: { message: "hello" } };
const LOCK = call("lock.lock", "lock.kitchen_door");
const throughHub = (entity_id, command, more = {}) => ({
  action: "script.attest_hub_actuate",
  data: { target: { entity_id }, command, ...more },
});

/** Each runs on the event of its name. */
const AUTOMATIONS = {
  good_night: [
    call("light.turn_on", ["light.lamp_0", "light.lamp_1"]),
    call("switch.turn_on", "switch.unplugged"),
  ],
  dies: [lamp(2), { ...BROKEN, alias: "Say good night" }, { delay: 1 }, lamp(3), LOCK],
  dies_at_once: {
    variables: { code: SECRET },
    actions: [
      { delay: "{{ code | int }}" },
      call("lock.lock", "lock.openable_lock", { data: { code: SECRET } }),
    ],
  },
  never_starts: {
    variables: { code: `{{ '${SECRET}' | int }}` },
    actions: [throughHub("valve.front_garden", "close_valve")],
  },
  no_id: { id: undefined, actions: [lamp(4), BROKEN, call("cover.close_cover", "cover.gate")] },
  no_traces: { trace: { stored_traces: 0 }, actions: [lamp(4)] },
  goes_on: {
    id: undefined,
    actions: [
      call("vacuum.start", "vacuum.demo_vacuum_4_fourth_floor", { continue_on_error: true }),
      { delay: 0 },
    ],
  },
  of_old: [{ sequence: [{ delay: 0 }, BROKEN] }],
  stopped: [lamp(5), { condition: "template", value_template: "{{ false }}" }, LOCK],
  timed_out: [waitFor("never", { timeout: 0.1, continue_on_timeout: false }), LOCK],
  gives_up: [
    { if: "{{ true }}", else: [], ...JSON.parse('{"then": [{"stop": "No", "error": true}]}') },
    lamp(3),
  ],
  nested: [{ action: "script.inner" }, call("scene.turn_on", "scene.partly_gone")],
  nested_dies: [{ action: "script.broken" }, { scene: "scene.shut" }],
  by_hub: [
    throughHub(["light.steady", "light.lossy"], "light.turn_on"),
    throughHub("lock.front_door", "unlock"),
  ],
  missing: [
    call("homeassistant.turn_on", ["light.gone", "light.office_rgbw_lights"]),
    call("homeassistant.update_entity", "sensor.outside_temperature"),
  ],
  parallel: {
    mode: "parallel",
    actions: [
      { wait_template: "{{ is_state('input_select.season', trigger.event.data.season) }}" },
      call("light.turn_on", "{{ trigger.event.data.lamp }}"),
    ],
  },
  queued: { mode: "queued", actions: [{ delay: 0.3 }, { delay: "{{ trigger.event.data.delay }}" }] },
  restarting: { mode: "restart", actions: [waitFor("go_on"), { delay: 0 }] },
  chatty: { mode: "parallel", actions: [{ event: "nothing" }] },
  long: [waitFor("go_on_long"), lamp(9)],
  waters: [lamp(0, "turn_off"), { delay: 600 }, call("valve.close_valve", "valve.orchard")],
  reacts: {
    triggers: [
      { trigger: "event", event_type: "attest_hub_run", event_data: { entity_id: "automation.pokes" } },
    ],
    actions: [{ event: "pokes" }],
  },
  pokes: [{ delay: 0 }],
};

const SCRIPTS = {
  inner: { alias: "Inner", sequence: [lamp(6)] },
  broken: { alias: "Broken", sequence: [{ parallel: [{ sequence: [BROKEN, lamp(3)] }, { delay: 0.1 }] }] },
  errand: {
    alias: "Errand",
    sequence: [
      throughHub("light.living_room_rgbww_lights", "turn_on"),
      BROKEN,
      call("valve.close_valve", "valve.back_garden"),
    ],
  },
  alone: { alias: "Alone", sequence: [call("light.turn_on", "light.kitchen_lights")] },
};
const SCENES = [
  { id: "partly_gone", name: "Partly gone", entities: { "light.lamp_7": "on", "light.sold": "on" } },
  { id: "shut", name: "Shut", entities: { "lock.poorly_installed_door": "locked" } },
  { id: "dark", name: "Dark", entities: { "light.ceiling_lights": "off" } },
  { id: "bright", name: "Bright", entities: { "light.bed_light": "on" } },
];

function furnish(home) {
  const automations = Object.entries(AUTOMATIONS).map(([id, given]) => ({
    id,
    alias: id[0].toUpperCase() + id.slice(1).replaceAll("_", " "),
    triggers: [{ trigger: "event", event_type: id }],
    ...(Array.isArray(given) ? { actions: given } : given),
  }));
  writeFileSync(join(home, "automations.yaml"), JSON.stringify(automations));
  writeFileSync(join(home, "scenes.yaml"), JSON.stringify(SCENES));
  appendFileSync(join(home, "configuration.yaml"), `script more: ${JSON.stringify(SCRIPTS)}\n`);
}

/** An older Home Assistant announces a run without the ids of its trace. */
const asOfOld = (text) =>
  text.includes("automation_triggered") ? text.replace(/,"item_id":"of_old","run_id":"\w+"/, "") : text;

/** Stands between the hub and Home Assistant, and notes what the hub asks. */
async function startTap() {
  const asked = [];
  const server = createServer(async (request, response) => {
    const body = ["GET", "DELETE"].includes(request.method)
      ? undefined
      : Buffer.concat(await request.toArray());
    const headers = { authorization: request.headers.authorization };
    const answer = await fetch(HA_URL + request.url, { method: request.method, headers, body }).catch(
      () => {},
    );
    response.writeHead(answer?.status ?? 502).end(await answer?.text());
  });
  new WebSocketServer({ server }).on("connection", (client) => {
    const upstream = new WebSocket(`${HA_URL.replace("http", "ws")}/api/websocket`);
    for (const [from, to] of [
      [client, upstream],
      [upstream, client],
    ])
      from
        .on("message", (data) => to.send(asOfOld(String(data))))
        .on("close", () => to.terminate())
        .on("error", () => {});
    client.on("message", (data) => asked.push(JSON.parse(data).type));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { url: `http://127.0.0.1:${server.address().port}`, asked, stop: () => server.close() };
}

let lab;
let tap;
let hub;
let http;
let events;
let logged = "";

async function startHub() {
  hub = await serve(lab.folder, { ...lab.options, home_assistant: { url: tap.url, token: lab.token } });
  http = httpClient(hub.httpUrl);
  await eventually("watching", async () => (await http.get("/api/status")).watching);
}

const runsOf = (entity) =>
  http.get(`/api/runs?limit=1000&entity_id=${entity.includes(".") ? entity : `automation.${entity}`}`);
/** Oldest first, once there are so many. */
const verdictsOf = (entity, count = 1, isReady = ({ revision }) => revision > 0) =>
  eventually(
    `${count} verdicts of ${entity}`,
    async () => {
      const ready = (await runsOf(entity)).filter(isReady).reverse();
      return ready.length >= count && ready;
    },
    40_000,
  );
const run = (name) => lab.fire(name).then(async () => (await verdictsOf(name))[0]);
const receiptsOf = (device) => http.get(`/api/receipts?device=${device}`);
const eventsOf = (entity) => events.map(({ data }) => data).filter(({ entity_id }) => entity_id === entity);

beforeAll(async () => {
  [lab, tap] = await Promise.all([startLab(furnish), startTap()]);
  events = await lab.events("attest_hub_run");
  await startHub();
  await eventually("the hub's script", () => lab.stateOf("script.attest_hub_actuate"));
  await eventually(
    "its pulse",
    async () => (await lab.stateOf("binary_sensor.attest_hub_running")).state === "on",
  );
  await http("PUT /api/watching", { mending: { devices: ["light.lamp_1"] } });
});

afterAll(async () => {
  await hub?.stop();
  tap?.stop();
  await lab?.stop();
});

describe.concurrent("a verdict", () => {
  test("counts what was done, put right and lost, and is an event in Home Assistant", async ({ expect }) => {
    LOSSES.set("lamp_1", 1);
    await lab.fire("good_night");
    const [verdict] = await verdictsOf("good_night", 1, ({ put_right, revision }) => put_right && revision);
    const message = "Good night: 1 of 3 done, 1 put right, unplugged is offline.";
    expect(verdict).toMatchObject({ message, ending: "finished", attention: true, final: true, failed: 1 });
    await expect
      .poll(() => eventsOf("automation.good_night").at(-1))
      .toMatchObject({ id: verdict.id, message });
    expect((await http.get(`/api/runs/${verdict.failures[0].receipt}`)).id).toBe(verdict.id);
  });

  test("says where a run died and what it never did, and the lock has failed", async ({ expect }) => {
    const verdict = await run("dies");
    expect(verdict.message).toBe(
      "Dies stopped on an error at step 2 (Say good night). The action does not exist. It never did this: Lock Kitchen Door, Turn on lamp_3. Before that: 1 of 1 done.",
    );
    expect(
      (await receiptsOf("lock.kitchen_door")).filter(({ requested_by }) => requested_by !== "Dies"),
    ).toEqual([]);
    expect(await receiptsOf("lock.kitchen_door")).toMatchObject([
      {
        state: "failed",
        reason: "run_stopped",
        command: "lock",
        attention: true,
        message: expect.stringContaining("Dies"),
      },
    ]);
    expect(await receiptsOf("light.lamp_3")).toEqual([]);
  });

  test.for([
    ["before its first call", "dies_at_once", "1", "template", "lock.openable_lock"],
    ["before its first step", "never_starts", null, "template", "valve.front_garden"],
    ["without an id, and so without a trace", "no_id", "2", "unknown_action", "cover.gate"],
    [
      "in a branch of a script that it waits for",
      "nested_dies",
      "1.1",
      "unknown_action",
      "lock.poorly_installed_door",
    ],
  ])("tells of a run that died %s", async ([, name, step, error, device], { expect }) => {
    await lab.fire(name);
    const [verdict] = await verdictsOf(name, 1, ({ final, revision }) => final && revision);
    expect(verdict).toMatchObject({ ending: "error", attention: true, stopped_at: { step, error } });
    expect(verdict.never_did[0]).toMatchObject({ device, certain: true });
    await expect
      .poll(() => receiptsOf(device))
      .toMatchObject([{ reason: "run_stopped", requester_id: `automation.${name}` }]);
  });

  test.for([
    ["stopped", { ending: "stopped", attention: false, done: 1, never_did: [] }],
    ["timed_out", { ending: "stopped", attention: false, never_did: [] }],
    [
      "gives_up",
      {
        ending: "error",
        stopped_at: { step: "1.1", error: "stop" },
        never_did: [{ device: "light.lamp_3" }],
      },
    ],
    ["of_old", { ending: "error", stopped_at: { step: "1.2" } }],
    ["no_traces", { ending: "unknown", attention: false, total: 1 }],
  ])("knows how %s ended", async ([name, expected], { expect }) => {
    expect(await run(name)).toMatchObject(expected);
  });

  test("takes no error that a run went on from for its end", async ({ expect }) => {
    expect(await run("goes_on")).toMatchObject({ ending: "unknown", stopped_at: null });
    expect(lab.log()).toContain("Goes on: Error executing script");
  });

  test("counts the calls of nested scripts and scenes once, under the automation", async ({ expect }) => {
    expect((await run("nested")).message).toBe("Nested: 2 of 3 done, light.sold does not exist.");
    expect([await runsOf("script.inner"), await runsOf("scene.partly_gone")]).toEqual([[], []]);
  });

  test("is given for a script or a scene that a person or the hub starts", async ({ expect }) => {
    await lab.call("scene.turn_on", "scene.dark");
    await Promise.all([http.actuate("scene.bright", "turn_on"), http.actuate("script.alone", "turn_on")]);
    const all = await Promise.all(
      ["scene.dark", "scene.bright", "script.alone"].map((one) => verdictsOf(one)),
    );
    expect(all.flat().map(({ name, total, attention }) => `${name} ${total} ${attention}`)).toEqual([
      "Dark 1 false",
      "Bright 1 false",
      "Alone 1 false",
    ]);
    expect(await receiptsOf("light.kitchen_lights")).toMatchObject([
      { requested_by: "Home Assistant", through: "Alone" },
    ]);
  });

  test("puts nothing that a script does for the hub down to the owner of its token", async ({ expect }) => {
    await http.actuate("script.errand", "turn_on");
    for (const device of ["light.living_room_rgbww_lights", "valve.back_garden"])
      await expect.poll(() => receiptsOf(device)).toMatchObject([{ requester_id: "home-assistant" }]);
  });

  test("counts commands through the hub's script, and is revised when one that waited ends", async ({
    expect,
  }) => {
    const first = await run("by_hub");
    expect(first).toMatchObject({ total: 3, put_right: 1, waiting: 1, final: false });
    const [{ id }] = (await http.get("/api/approvals")).filter(
      ({ requested_by }) => requested_by === "By hub",
    );
    await http(`POST /api/approvals/${id}`, { decision: "approve" });
    await expect
      .poll(() => eventsOf("automation.by_hub").at(-1))
      .toMatchObject({ id: first.id, done: 2, waiting: 0, final: true, attention: false, revision: 2 });
  });

  test("has a call to an entity that is gone as a failure that names the automation", async ({ expect }) => {
    expect(await run("missing")).toMatchObject({ total: 2, failures: [{ device: "light.gone" }] });
    expect(await receiptsOf("light.gone")).toMatchObject([
      {
        state: "failed",
        reason: "unknown_device",
        watched: true,
        message: expect.stringContaining("Missing"),
      },
    ]);
  });

  test("comes for each parallel run as that one ends", async ({ expect }) => {
    await lab.fire("parallel", { season: "winter", lamp: "light.also_gone" });
    await lab.fire("parallel", { season: "summer", lamp: "light.lamp_8" });
    await lab.call("input_select.select_option", "input_select.season", { option: "summer" });
    await verdictsOf("parallel");
    expect(await runsOf("parallel")).toMatchObject([
      { ending: "finished", done: 1 },
      { ending: "running", total: 0 },
    ]);
    await lab.call("input_select.select_option", "input_select.season", { option: "winter" });
    expect(await verdictsOf("parallel", 2)).toMatchObject([
      { failed: 1, total: 1 },
      { done: 1, total: 1 },
    ]);
  });

  test("tells queued runs apart, and takes a restart for no failure", async ({ expect }) => {
    for (const delay of [0, "soon", 0]) await lab.fire("queued", { delay });
    await lab.fire("restarting");
    await lab.fire("restarting");
    expect((await verdictsOf("queued", 3)).map(({ ending }) => ending)).toEqual([
      "finished",
      "error",
      "finished",
    ]);
    expect(await verdictsOf("restarting")).toMatchObject([{ ending: "cancelled", attention: false }]);
    await lab.fire("go_on");
  });

  test("that has set an automation off leads to no further event", async ({ expect }) => {
    await lab.fire("pokes");
    await Promise.all([verdictsOf("pokes", 2), verdictsOf("reacts")]);
    // Events keep their order, so a later run's event shows that none is still to come.
    await lab.fire("chatty");
    await eventually("a later event", () => eventsOf("automation.chatty").length > 0);
    expect([eventsOf("automation.pokes").length, eventsOf("automation.reacts").length]).toEqual([1, 0]);
  });
});

test("100 runs that go well cost a list of traces every 2 s at most, and no trace is read", async () => {
  await verdictsOf("restarting", 2);
  const [before, since] = [tap.asked.length, performance.now()];
  for (let runs = 0; runs < 100; runs++) await lab.fire("chatty");
  expect((await verdictsOf("chatty", 101)).filter(({ attention }) => attention)).toEqual([]);
  const asked = tap.asked.slice(before).filter((type) => /^trace|^(automation|script)\/config/.test(type));
  expect(new Set(asked)).toEqual(new Set(["trace/list"]));
  expect(asked.length).toBeLessThanOrEqual(1 + (performance.now() - since) / 2000);
});

test("P14: a door that a run never locked is an incident, unless it was locked anyway", async () => {
  const listed = async () => (await http.get("/api/incidents")).flatMap(({ devices }) => devices);
  await expect
    .poll(listed)
    .toContainEqual(
      expect.objectContaining({ device: "lock.kitchen_door", command: "lock", requested_by: "Dies" }),
    );
  await expect.poll(listed).toContainEqual(expect.objectContaining({ device: "cover.gate" }));
  expect((await listed()).map(({ device }) => device)).not.toContain("lock.openable_lock");
});

test("only owners and adults read verdicts", async () => {
  const [{ id }] = await runsOf("dies");
  const child = httpClient(
    hub.httpUrl,
    (await http("POST /api/tokens", { name: "Kim", role: "child" })).body.token,
  );
  expect([await child.get("/api/runs"), (await child(`GET /api/runs/${id}`)).status]).toEqual([[], 404]);
});

test("the panel shows a run that died above its calls, and one that made none", async ({
  onTestFinished,
}) => {
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const page = await openPage(browser);
  await page.goto(`${hub.httpUrl}/sign-in?token=${OWNER_TOKEN}`);
  await page.getByText("Queued stopped on an error at step 2").first().waitFor();
  await page.goto(`${hub.httpUrl}/#/activity?device=light.lamp_2`);
  await expect
    .poll(() => page.locator(".activity li > .row").allInnerTexts())
    .toEqual([
      expect.stringContaining("It never did this: Lock Kitchen Door"),
      expect.stringContaining("Turn on lamp_2"),
    ]);
});

test("a restart of the hub keeps the runs that need a person, and takes up one that is waiting", async () => {
  const [died] = await runsOf("dies");
  await lab.fire("long");
  await hub.stop();
  logged += hub.output;
  await startHub();
  expect([await runsOf("dies"), await runsOf("chatty")]).toEqual([[died], []]);
  await verdictsOf("long", 1, ({ ending }) => ending === "running");
  await lab.fire("go_on_long");
  expect(await verdictsOf("long")).toMatchObject([{ ending: "finished", done: 1, partial: true }]);
  expect(await receiptsOf("light.lamp_9")).toMatchObject([{ requested_by: "Long" }]);
});

test("a run that Home Assistant's restart cuts short has failed to close its valve", async () => {
  await lab.fire("waters");
  await verdictsOf("waters", 1, ({ total }) => total === 1);
  await lab.stopHomeAssistant();
  await lab.startHomeAssistant();
  expect(await verdictsOf("waters")).toMatchObject([
    {
      ending: "interrupted",
      stopped_at: { step: "2" },
      never_did: [{ device: "valve.orchard", command: "close_valve" }],
    },
  ]);
  expect((await receiptsOf("valve.orchard"))[0]).toMatchObject({
    reason: "run_stopped",
    command: "close_valve",
  });
});

test("no variable is stored, logged or told, though Home Assistant's errors quote it", async () => {
  const told = JSON.stringify([
    events,
    await http.get("/api/runs?limit=1000"),
    await http.get("/api/receipts?limit=1000"),
  ]);
  const item = { domain: "automation", item_id: "dies_at_once" };
  const [{ run_id }] = await lab.ask({ type: "trace/list", ...item });
  const { trace } = await lab.ask({ type: "trace/get", ...item, run_id });
  expect(trace["action/0"][0].error).toContain(SECRET);
  await hub.stop();
  const files = readdirSync(join(lab.folder, "data"), { recursive: true, withFileTypes: true }).filter(
    (one) => one.isFile(),
  );
  const stored = files.map(({ parentPath, name }) => readFileSync(join(parentPath, name), "latin1")).join();
  expect(stored).toContain("automation.dies_at_once");
  expect([told, stored, logged + hub.output].map((text) => text.includes(SECRET))).toEqual([
    false,
    false,
    false,
  ]);
});
