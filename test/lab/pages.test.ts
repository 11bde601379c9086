import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { connectMqtt } from "../support/clients.ts";
import { startBareHub, startPracticeHub } from "../support/hub.ts";
import { startPrinter } from "../support/printer.ts";
import { OWNER_TOKEN } from "../support/processes.ts";
import { startRenderer } from "../support/renderer.ts";
import { MODELS, startBridge } from "../support/zigbee2mqtt.ts";
import { launchBrowser, openPage, SIZES, violationsIn } from "./browser.ts";

let browser;
beforeAll(async () => {
  browser = await launchBrowser();
});
afterAll(() => browser?.close());

async function open({ httpUrl }, name) {
  const page = await openPage(browser, { viewport: SIZES.phone, bypassCSP: true });
  onTestFinished(() => page.context().close());
  await page.goto(`${httpUrl}/sign-in?token=${OWNER_TOKEN}`);
  await page.goto(`${httpUrl}/#/${name}`);
  const press = (label) => page.getByRole("button", { name: label }).first().click();
  async function enter(label, text) {
    await page.getByLabel(label, { exact: true }).fill(text);
    await page.getByLabel(label, { exact: true }).press("Enter");
  }
  return { page, press, enter, sees: (text) => page.getByText(text).first().waitFor() };
}

test("an owner adds and confirms a printer, ignores a speaker, turns an echo off, and prints a file", async () => {
  const [hub, printer, renderer] = await Promise.all([
    startBareHub(),
    startPrinter(),
    startRenderer({ name: "<b>Loud</b>" }),
  ]);
  for (const one of [printer, renderer]) onTestFinished(one.stop);
  const bridge = await startBridge(hub.mqttUrl, { devices: { Kettle: MODELS.plug, Lamp: MODELS.lamp } });
  await hub.http("POST /api/network", { address: String(renderer.url) });
  const { page, press, enter, sees } = await open(hub, "devices/found");

  await enter(/An address/, printer.url.href.replace("http", "ipp"));
  await press("Confirm: Study printer");
  await sees("Confirmed · prints");
  await press("Ignore: <b>Loud</b>");
  await press("Turn echo off: Kettle");
  await sees("Reports for itself");
  await sees("Ignored: 1");
  expect([await violationsIn(page.locator("body")), bridge.bodies.Kettle.options]).toEqual([
    [],
    { optimistic: false },
  ]);

  await page.goto(`${hub.httpUrl}/#/devices`);
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer: Buffer.from("Milk") });
  await expect.poll(() => printer.spool).toHaveLength(1);
});

test("an owner sees why a state is trusted, and declares otherwise", async () => {
  const hub = await startPracticeHub();
  const { page, press, sees } = await open(hub, "devices");
  await press(/^Desk lamp/);
  await sees("The hub hears from the device directly.");
  await page.getByLabel("What you know of its state").selectOption("assumed");
  await sees("An owner has said so.");
  expect(await violationsIn(page.locator("dialog"))).toEqual([]);
  expect((await hub.http.get("/api/devices/mqtt:lamp")).trust.state.origin).toBe("assumed");
});

test("what another has forgotten or redacted leaves an open page, with no reload", async () => {
  const hub = await startPracticeHub();
  const adult = await hub.as("adult");
  const say = (text) => adult("POST /api/conversation", { text });
  const { page, enter, sees } = await open(hub, "assistant/memory");
  const loses = (text) => expect.poll(() => page.getByText(text).count()).toBe(0);
  await page.evaluate(() => Object.assign(window, { neverReloaded: true }));

  await say("remember for everyone that the map is in Zanzibar");
  await sees("Zanzibar");
  await say("forget the map");
  await loses("Zanzibar");

  await say("remember for everyone that the torch is in Timbuktu");
  await page.goto(`${hub.httpUrl}/#/assistant`);
  await enter("A command or a question", "where is the torch");
  await sees("Timbuktu");
  await say("forget everything");
  await loses("Timbuktu");

  const { id } = await adult.actuate("mqtt:lamp", "turn_on");
  await page.goto(`${hub.httpUrl}/#/activity`);
  await sees("Turn on Desk lamp");
  await hub.http("POST /api/redactions", { receipt: id });
  await loses("Turn on Desk lamp");
  expect(await page.evaluate(() => window.neverReloaded)).toBe(true);
});

test("an owner defines a question, sees its verdict drawn, corrects it, and has something remembered", async () => {
  const mqtt_devices = [
    { id: "garage", name: "Garage", kind: "cover", device_class: "garage", state_topic: "garage" },
    {
      id: "contact",
      name: "Contact",
      kind: "binary_sensor",
      device_class: "garage_door",
      state_topic: "contact",
    },
  ];
  const hub = await startBareHub({ mqtt_devices });
  const broker = await hub.listen("attest/status");
  await Promise.all([broker.publish("garage", "closed"), broker.publish("contact", "ON")]);
  const { page, press, enter, sees } = await open(hub, "assistant/memory");

  await enter("The question", "Garage really closed");
  for (const [device, state] of Object.entries({ "mqtt:garage": "closed", "mqtt:contact": "off" })) {
    await enter("A source", device);
    await enter("The state that means yes", state);
    await press("Add source");
  }
  await press("Save");
  await page.locator("summary", { hasText: "Garage really closed" }).click();
  await sees("No verdict: the sides weigh about the same.");
  await enter("A statement", "I was told the boiler is leaking");
  await page.locator("summary", { hasText: "the boiler is leaking" }).click();
  await sees(/Score [\d.]+, uncalibrated\. There is no calibrated estimate: 0 of the 20/);
  expect(await violationsIn(page.locator("body"))).toEqual([]);
  await press(/^No$/);
  await sees("Known by the word of owner");

  await page.goto(`${hub.httpUrl}/#/devices`);
  await page.getByLabel("Show").selectOption("all");
  await page.locator("[data-device='mqtt:garage'] .row").click();
  await sees(/Judged by bayesian/);
});

test("goals count down without requests or a right clock, and cancelling one leaves its device as it is", async () => {
  const hub = await startPracticeHub();
  const set = async (device, body) =>
    (await hub.http(`POST /api/devices/${device}/actuate?wait=true`, body)).body;
  await set("mqtt:lamp", { command: "turn_on", for: 3000 });
  const { page, press, sees } = await open(hub, "home");
  const rows = page.locator(".goal");
  await sees("Then: Turn off Desk lamp");
  await sees("Cancelling a goal leaves its device as it is");

  // The one that is over sooner goes below the one that a finger may be on.
  await set("mqtt:plug", { command: "turn_off", within: 600 });
  await expect
    .poll(() => rows.locator(".name").allInnerTexts())
    .toEqual(["Turn on Desk lamp", "Turn off Heater plug"]);
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.evaluate(() => Object.assign(Date, { now: () => 0 }));
  const timer = () => rows.first().getByRole("timer").innerText();
  for (let ticks = 0; ticks < 2; ticks++) {
    const before = await timer();
    await expect.poll(timer, { timeout: 20_000 }).not.toBe(before);
    expect(await timer()).toMatch(/^Ends in 4\d mins? \d+ secs?$/);
  }
  expect([requests, await violationsIn(page.locator("body"))]).toEqual([[], []]);

  // A second tap lands on the row that has just slid into the first one's place.
  await rows.first().evaluate((row) => {
    const list = row.parentElement;
    const tapAgain = () => row.isConnected || list.querySelector(".button").click();
    new MutationObserver(tapAgain).observe(list, { childList: true });
  });
  await press("Cancel: Turn on Desk lamp");
  await expect.poll(() => rows.count()).toBe(1);
  await rows.locator("[aria-disabled=false]").waitFor();
  expect(await hub.http.get("/api/goals")).toMatchObject([{ device: "mqtt:plug" }]);
  expect((await hub.http.get("/api/devices/mqtt:lamp")).reading.value.state).toBe("on");

  await page.goto(`${hub.httpUrl}/#/activity`);
  await page.getByLabel("Outcome").selectOption("waiting");
  await expect
    .poll(() => page.locator("[data-state]").allInnerTexts())
    .toEqual([expect.stringMatching(/Waiting.*Heater plug is offline/s)]);
  await page.locator("[data-state=waiting]").click();
  await page.getByRole("dialog").getByText("Heater plug is offline").waitFor();
  await press("Withdraw");
  await expect.poll(() => hub.http.get("/api/goals")).toEqual([]);
});

test("an ending that is overdue needs a look for as long as it is owed", async () => {
  const hub = await startPracticeHub();
  const broker = await connectMqtt(hub.mqttUrl);
  onTestFinished(() => broker.endAsync(true));
  const { page, sees } = await open(hub, "home");
  const look = page.locator("section", { hasText: "Needs a look" });
  await hub.http("PUT /api/devices/mqtt:lamp/longest-on", { seconds: 3600 });
  await hub.http.actuate("mqtt:lamp", "turn_on");
  await broker.publishAsync("house/lamp/availability", "offline");
  await expect
    .poll(async () => (await hub.http.get("/api/devices/mqtt:lamp")).reading.value.state)
    .toBe("unavailable");
  await hub.http("PUT /api/devices/mqtt:lamp/longest-on", { seconds: 1 });
  await look.locator("[data-state=waiting] .badge.doubt").waitFor();
  await sees("Due, and not done yet");
  await hub.http("DELETE /api/devices/mqtt:lamp/longest-on");
  await look.getByText("Nothing has gone wrong").waitFor();
});

test("a longest on-time is listed without a way to cancel it", async () => {
  const hub = await startPracticeHub();
  await hub.http("PUT /api/devices/mqtt:lamp/longest-on", { seconds: 5400 });
  const { page, press } = await open(hub, "settings/watching");
  await hub.http.actuate("mqtt:lamp", "turn_on");
  await page.goto(`${hub.httpUrl}/#/home`);
  expect(await page.locator(".goal").innerText()).toMatch(
    /Turn off Desk lamp.*Due in 1 hr.*Longest on-time/s,
  );
  expect(await page.locator(".goal .button").count()).toBe(0);

  await page.goto(`${hub.httpUrl}/#/settings/watching`);
  await press("Remove: Desk lamp");
  await expect.poll(() => hub.http.get("/api/goals")).toEqual([]);
});
