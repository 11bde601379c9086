/** Voice, memory and questions. */
import { once } from "node:events";
import { connect } from "node:net";
import { expect, test } from "vitest";
import { writeFrame } from "../../../src/api/wyoming/frames.ts";
import { startBareHub, startPracticeHub } from "../../support/hub.ts";
import { standInForOllama } from "../../support/ollama.ts";
import { ieeeOf, MODELS, startBridge } from "../../support/zigbee2mqtt.ts";
import { violationsIn } from "../browser.ts";
import { doubleTap, holdSaves, openPanel } from "./open.ts";

const SENSORS = [
  ["garage", "Garage", "cover", "garage", "closed"],
  ["contact", "Contact", "binary_sensor", "garage_door", "ON"],
  ["hall", "Hall", "binary_sensor", "motion", "OFF"],
  ["co2", "CO2", "sensor", undefined, "800"],
];

async function openWithSensors(path) {
  const mqtt_devices = SENSORS.map(([id, name, kind, device_class]) => ({
    id,
    name,
    kind,
    device_class,
    state_topic: id,
  }));
  const hub = await startBareHub({ mqtt_devices });
  const broker = await hub.listen("attest/status");
  await Promise.all(SENSORS.map(([id, , , , state]) => broker.publish(id, state)));
  await expect
    .poll(async () => (await hub.http.get("/api/devices")).every(({ reading }) => reading))
    .toBe(true);
  const panel = await openPanel(hub, path);
  const questions = async () => (await hub.http.get("/api/arbiter")).questions;
  return { ...panel, hub, broker, questions, add: (name) => panel.enter("Add a device or person", name) };
}

test("a new question is right as the form first offers it, answers in plain words, and can be edited", async () => {
  const { page, press, sees, add, answer, broker, questions } = await openWithSensors("assistant/questions");
  await page.getByRole("link", { name: "Add a question" }).click();
  await page.getByLabel("The question").fill("Anyone home");
  await press("Save");
  await sees("Add at least one device or person.");
  await add("Hall");
  await add("CO2");
  await page.getByLabel("How CO2 is compared").selectOption("is at least");
  await page.getByLabel("What means yes for CO2").fill("801");
  expect(await violationsIn(page.locator("html"))).toEqual([]);
  await doubleTap(page.getByRole("button", { name: "Save" }));
  await sees(/^No, probably: Hall sees no movement and CO2 is 800\.$/);
  const sources = [
    { device: "mqtt:hall", when: { is: "on" } },
    { device: "mqtt:co2", when: { at_least: 801 } },
  ];
  expect(await questions()).toEqual([{ id: "anyone_home", name: "Anyone home", combine: "any", sources }]);
  await broker.publish("hall", "ON");
  await sees(/^Yes, probably: Hall sees movement\.$/);

  await press(/^Anyone home/);
  await page.getByRole("link", { name: "Edit" }).click();
  await page.getByLabel("The question").fill("Stuffy");
  await press("Remove Hall");
  await page.getByLabel("How CO2 is compared").selectOption("is");
  await page.getByLabel("What means yes for CO2").fill("> lots");
  await press("Save");
  await sees("CO2 could never say yes to that.");
  await page.getByLabel("What means yes for CO2").fill(">= 800");
  await press("Save");
  await sees(/^Yes, probably: CO2 is 800\.$/);
  expect(await questions()).toMatchObject([
    { id: "anyone_home", name: "Stuffy", sources: [{ when: { at_least: 800 } }] },
  ]);

  await press(/^Stuffy/);
  await press("Remove: Stuffy");
  await answer("Remove");
  await expect.poll(questions).toEqual([]);
});

test("sources that disagree are named, the workings are folded away, and a person says what is true", async () => {
  const { page, press, sees, add } = await openWithSensors("assistant/new-question");
  await page.getByLabel("The question").fill("Really open");
  await add("Garage");
  await add("Contact");
  expect(await page.getByLabel("What means yes for Contact").locator("option").allInnerTexts()).toEqual([
    "is open",
    "is closed",
  ]);
  await page.getByLabel("More speaks for it").check();
  await press("Save");
  await press("Really open Hard to say: Garage is closed and Contact is open.");
  await page.getByText("No verdict").waitFor({ state: "attached" });
  expect(await page.locator("main").innerText()).not.toMatch(/bayesian|score|weight/i);
  await page.getByText("How this was worked out").click();
  await sees("No verdict: the sides weigh about the same.");
  expect(await violationsIn(page.locator("html"))).toEqual([]);
  await press(/^No$/);
  await sees("No: Owner said so");
});

test("memory is told, searched and forgotten, and what another has forgotten leaves an open page", async () => {
  const hub = await startPracticeHub();
  const adult = await hub.as("adult");
  const say = (text) => adult("POST /api/conversation", { text });
  const { page, go, press, enter, sees, answer } = await openPanel(hub, "assistant/memory");
  const loses = (text) => expect.poll(() => page.getByText(text).count()).toBe(0);

  await enter("A statement", "I was told the boiler is leaking");
  await say("remember for everyone that the map is in Zanzibar");
  await sees("Zanzibar");
  await say("forget the map");
  await loses("Zanzibar");
  await enter("Search", "boiler");
  await press(/the boiler is leaking/);
  expect(page.url()).toMatch(/\?q=boiler$/);
  await page.getByText("How this was worked out").click();
  await sees(/Score [\d.]+, uncalibrated\. There is no calibrated estimate: 0 of the 20/);
  await press("Forget");
  await answer("Forget");
  await loses("leaking");

  await say("remember for everyone that the torch is in Timbuktu");
  await go("assistant");
  await enter("A command or a question", "where is the torch");
  await sees("Timbuktu");
  await say("forget everything");
  await loses("Timbuktu");
});

test("quick changes to what a voice reaches are all kept, and so is one from elsewhere", async () => {
  const hub = await startPracticeHub();
  const { page, go, enter, press, sees } = await openPanel(hub, "assistant");
  const opened = async () => (await hub.http.get("/api/voice")).opened;
  await hub.http("PUT /api/voice", { opened: ["mqtt:porch"] });
  const release = await holdSaves(page);
  for (const name of ["Back door", "Garage", "Fountain", "Desk lamp"]) await enter("Add a device", name);
  await press("Remove Garage");
  // Choosing one again takes it out.
  await page.getByRole("combobox", { name: "Add a device" }).click();
  await page.getByRole("option", { name: /^Desk lamp/, selected: true }).click();
  release();
  await expect.poll(opened).toEqual(["mqtt:porch", "mqtt:door", "mqtt:fountain"]);

  await go("assistant/model");
  await sees("There is no Ollama host.");
  expect(await page.getByRole("heading", { name: /Names/ }).count()).toBe(0);
});

test("once there is a model, an owner confirms the names that are left ticked", async () => {
  const hub = await startBareHub({ ollama: { url: (await standInForOllama()).url } });
  const names = [ieeeOf(1), ieeeOf(2)];
  await startBridge(hub.mqttUrl, { devices: Object.fromEntries(names.map((name) => [name, MODELS.lamp])) });
  await expect.poll(() => hub.http.get("/api/devices")).toHaveLength(2);
  await hub.http("PUT /api/voice", { opened: names.map((ieee) => `z2m:${ieee}`) });
  const { page, press } = await openPanel(hub, "assistant/model");
  await page.getByRole("checkbox", { name: names[1] }).uncheck();
  await press("Confirm 1 of 2");
  await expect.poll(async () => (await hub.http.get("/api/voice")).unconfirmed_names).toEqual([names[1]]);
});

test("a new satellite is asked about on Home, and its role is changed where it is listed", async () => {
  const hub = await startPracticeHub({ wyoming: { port: 0 } });
  const { page, go, press, sees } = await openPanel(hub, "home");
  const socket = connect(Number(new URL(hub.wyomingUrl).port), "127.0.0.1");
  socket.resume().end(writeFrame({ type: "transcript", data: { text: "turn on the desk lamp" } }));
  await once(socket, "close");
  await press(/^Approve/);
  await expect.poll(() => hub.http.get("/api/approvals")).toEqual([]);
  await go("assistant");
  await press(/May give commands/);
  await page.getByRole("radio", { name: /^Guest/ }).check();
  await press("Save");
  await sees("May only ask");
});
