/** A reader who pastes the guide's examples into a shell and into Home Assistant. It shares another file's lab, to save a start. */
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { parse } from "yaml";
import { obeys, startHouse } from "../../src/demo/house.ts";
import { httpClient } from "../support/clients.ts";
import { example } from "../support/guide.ts";
import { CLI, eventually, launch } from "../support/processes.ts";
import { asEntities } from "./devices.ts";
import { MQTT_URL } from "./lab.ts";
import { registerPhone } from "./phone.ts";

const device = (kind, name, state, command = obeys) => ({
  declared: { id: name.toLowerCase().replace(" ", "_"), kind, name },
  state,
  command,
});

const DEVICES = [
  device("light", "Desk", "OFF"),
  device("light", "Hall", "ON"),
  device("light", "Porch", "OFF", (payload, body) => body.commands > 1 && obeys(payload, body)),
  device("switch", "Heater", "ON"),
  device("switch", "Coffee maker", "OFF"),
  device("valve", "Sprinkler", "closed", (payload, body) =>
    body.go([30, payload === "OPEN" ? "open" : "closed"]),
  ),
  device("lock", "Back door", "UNLOCKED", (_, body) => body.go([30, "JAMMED"])),
];

const ownAutomation = (alias, action, entity_id) =>
  JSON.stringify({ alias, triggers: [], actions: [{ action, target: { entity_id } }] });

const AUTOMATIONS = [
  example("make-it-reliable: Act on the outcome in an automation"),
  example("do-something-later: Run something for a while"),
  example("do-something-later: Keep trying"),
  example("do-something-later: Start later"),
  example("do-something-later: Keep automations away"),
  example("be-told: Send alerts somewhere else"),
  example("be-told: Hear when one automation goes wrong"),
  example("guard-the-doors: Let an automation open a door"),
  ownAutomation("Good night", "lock.lock", "lock.back_door"),
  ownAutomation("Hall motion", "light.turn_on", "light.hall"),
].map((yaml) => parse(yaml));

const entityOf = (alias) => `automation.${alias.toLowerCase().replaceAll(" ", "_")}`;

export function followTheGuide(labOf) {
  const http = (...given) => httpClient("http://127.0.0.1:8099", token)(...given);
  let [lab, house, folder, hub, token, phone, tablet] = [];

  const shows = (id, state) =>
    eventually(`${id} to be ${state}`, async () => (await lab.stateOf(id)).state === state);
  const setState = (id, state) => lab.post(`/api/states/${id}`, { state });
  const publish = (topic, payload) => lab.call("mqtt.publish", undefined, { topic, payload });
  const trigger = (alias) => lab.call("automation.trigger", entityOf(alias));
  const truth = (id) => house.bodies.get(id).state;
  const messagesTo = ({ received }) => received.map(({ message }) => message);
  const goalOf = (id) =>
    eventually(`a goal for ${id}`, async () =>
      (await http("GET /api/goals")).body.find((goal) => goal.device === id),
    );

  /** In a process group of its own, since npx does not pass a signal on. */
  const shell = (commands) =>
    launch("setsid", ["env", "-C", folder, "npm_config_offline=true", "sh", "-ec", commands]);

  async function outputOf(commands) {
    const running = shell(commands);
    expect(await running.exited, running.output).toBe(0);
    return running.output;
  }

  async function addDevices() {
    house = await startHouse(MQTT_URL, DEVICES);
    for (const [kind, config] of asEntities(DEVICES).flatMap(Object.entries))
      await publish(`homeassistant/${kind}/${config.unique_id}/config`, JSON.stringify(config));
    await shows("lock.back_door", "unlocked");
    await setState("person.alex", "home");
    await lab.call("cover.close_cover", "cover.garage_door");
    phone = await registerPhone(lab, "My phone");
    tablet = await registerPhone(await lab.addUser("Kitchen"), "Kitchen tablet");
  }

  async function startHub() {
    folder = join(lab.folder, "hub");
    mkdirSync(join(folder, "node_modules/.bin"), { recursive: true });
    const program = `#!/bin/sh\nexec node "${CLI}" "$@"`;
    writeFileSync(join(folder, "node_modules/.bin/attest-hub"), program, { mode: 0o755 });
    const own = { "homeassistant.local": "127.0.0.1", YOUR_TOKEN: lab.token };
    writeFileSync(join(folder, "options.yaml"), example("install: With npm (2)", own));
    hub = shell(example("install: With npm (3)"));
    [, token] = await hub.says(/only this once: (\w+)/);
    await eventually(
      "the installation",
      async () => (await http("GET /api/watching")).body.left.length === 0,
    );
    await shows("binary_sensor.attest_hub_running", "on");
    await shows("script.attest_hub_actuate", "off");
  }

  beforeAll(async () => {
    lab = labOf();
    await addDevices();
    await startHub();
    for (const [index, config] of AUTOMATIONS.entries())
      await lab.post(`/api/config/automation/config/guide_${index}`, config);
    for (const { alias } of AUTOMATIONS) await shows(entityOf(alias), "on");
    // Its alert takes ten seconds, which the other examples fill.
    await trigger("Good night");
  });

  afterAll(async () => {
    if (hub) process.kill(-hub.pid);
    await Promise.all([hub?.exited, house?.stop()]);
  });

  test("the command line verifies a command, and says why the lamp is on", async () => {
    const output = await outputOf(example("install: With npm (4)", { THE_OWNERS_TOKEN: token }));
    expect(output).toMatch(/^verified +Desk is on.*^Desk is on\. Owner asked for that/ms);
  });

  test("doctor reaches the hub, the broker and Home Assistant", async () => {
    const output = await outputOf(example("when-something-is-wrong: The hub does not start"));
    expect(output).toMatch(/ok +A hub is running.*ok +The MQTT broker.*ok +Home Assistant/s);
  });

  test("the porch light gets a second send, and the phone hears only when it is offline", async () => {
    await trigger("Porch light at sunset");
    expect(truth("porch")).toBe("ON");
    await publish("house/porch/availability", "offline");
    await shows("light.porch", "unavailable");
    await trigger("Porch light at sunset");
    await expect
      .poll(() => messagesTo(phone).filter((message) => message.includes("Porch")))
      .toEqual(["Porch did not get the command: it is offline."]);
  });

  test("the sprinkler opens, and is to close in twenty minutes", async () => {
    await trigger("Water the lawn");
    const goal = await goalOf("valve.sprinkler");
    expect([truth("sprinkler"), goal.ending.command]).toEqual(["open", "close_valve"]);
    expect(goal.seconds_left / 60).toBeCloseTo(20, 0);
  });

  test("a heater that is offline when Alex leaves goes off when it is back", async () => {
    await publish("house/heater/availability", "offline");
    await shows("switch.heater", "unavailable");
    await setState("person.alex", "not_home");
    expect((await goalOf("switch.heater")).seconds_left / 60).toBeCloseTo(60, 0);
    await publish("house/heater/availability", "online");
    await expect.poll(() => truth("heater")).toBe("OFF");
  });

  test("the button schedules the coffee", async () => {
    await setState("input_button.coffee", new Date().toISOString());
    expect(await goalOf("switch.coffee_maker")).toMatchObject({
      command: "turn_on",
      starts_at: expect.stringContaining("T06:30:00"),
    });
  });

  test("the hall goes dark for the film, and again after a motion", async () => {
    await setState("media_player.tv", "playing");
    await expect.poll(() => goalOf("light.hall")).toMatchObject({ state: "running", hold: true });
    await trigger("Hall motion");
    await expect.poll(() => house.bodies.get("hall")).toMatchObject({ commands: 3, state: "OFF" });
  });

  test("the garage opens for Alex only once it is approved", async () => {
    await setState("person.alex", "home");
    const request = await eventually("the request", async () => (await http("GET /api/approvals")).body[0]);
    expect((await lab.stateOf("cover.garage_door")).state).toBe("closed");
    await phone.tap((await phone.noticeOf(request)).data.actions[0].action);
    await shows("cover.garage_door", "open");
  });

  test("a lock that jams in Good night is told as a run, as an alert, and through the blueprint", async () => {
    const [title, message] = example("be-told: Answer an alert").split("\n");
    await expect.poll(() => messagesTo(phone)).toContain("Good night: 0 of 1 done, Back door did not do it.");
    for (const { received } of [phone, tablet])
      await expect.poll(() => received).toContainEqual(expect.objectContaining({ title, message }));
  });
}
