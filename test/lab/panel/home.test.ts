/** Home and the first run, in a real browser. */
import { expect, onTestFinished, test } from "vitest";
import { grant, proposalFor, startRelay } from "../../features/drivers/support.ts";
import { connectMqtt } from "../../support/clients.ts";
import { startBareHub, startPracticeHub } from "../../support/hub.ts";
import { standInForOllama } from "../../support/ollama.ts";
import { CLI, launch } from "../../support/processes.ts";
import { startRenderer } from "../../support/renderer.ts";
import { ieeeOf, MODELS, startBridge } from "../../support/zigbee2mqtt.ts";
import { violationsIn } from "../browser.ts";
import { doubleTap, openPanel, startLargeHub } from "./open.ts";

const cardOf = (page, name) => page.locator("section", { has: page.getByRole("heading", { name }) });

/** Returns a client of the hub's broker, once the hub has heard. */
async function switchOffAtWall(hub, ids) {
  const broker = await connectMqtt(hub.mqttUrl);
  onTestFinished(() => broker.endAsync(true));
  for (const id of ids) await broker.publishAsync(`house/${id}/availability`, "offline");
  const last = () => hub.http.get(`/api/devices/mqtt:${ids.at(-1)}`);
  await expect.poll(last).toMatchObject({ reading: { value: { state: "unavailable" } } });
  return broker;
}

test("the demo shows a goal, a lamp put right, an important failure and a verdict, and says when it has gone", async () => {
  const demo = launch(process.execPath, [CLI, "demo"]);
  onTestFinished(() => demo.stop());
  const [, httpUrl, token] = await demo.says(/(http:\S+)\/sign-in\?token=(\w+)/);
  const { page, sees } = await openPanel({ httpUrl }, "home", { token });
  expect(await cardOf(page, "Scheduled").innerText()).toContain("Turn on Desk lamp");
  await expect
    .poll(() => cardOf(page, "Needs a look").innerText())
    .toMatch(/Lock Back door.*jammed.*Important/s);
  expect(await cardOf(page, "Latest automations").innerText()).toMatch(/Good night.*1 put right/s);
  await sees("The hub put 2 right.");
  await page
    .getByRole("img", { name: /missed, [12] put right/ })
    .first()
    .waitFor();
  await demo.stop();
  expect(await page.getByRole("alert").innerText()).toContain("not answering");
});

test("a failure is tried again once for a double tap, and leaves when it is dealt with", async () => {
  const hub = await startPracticeHub();
  const { page, press, sees } = await openPanel(hub, "home");
  await sees("All is well");
  await hub.http.actuate("mqtt:door", "lock");
  await sees("One thing needs you");
  await doubleTap(page.getByRole("button", { name: "Try again: Lock Back door" }));
  await expect
    .poll(async () => (await hub.http.get("/api/receipts")).map(({ state }) => state))
    .toEqual(["failed", "failed"]);
  await press("Dealt with: Lock Back door");
  await sees("All is well");
  expect(await hub.http.get("/api/incidents")).toEqual([]);
});

test("a double tap on Approve decides one request, and one that runs out says why", async () => {
  const hub = await startPracticeHub();
  const { page, sees } = await openPanel(hub, "home");
  const broker = await hub.listen("attest/status");
  await broker.publish("attest/devices/mqtt:garage/actuate", "open_cover");
  await sees("It came from MQTT,");
  await broker.publish("attest/devices/mqtt:door/actuate", "unlock");
  await sees("Unlock Back door");
  await doubleTap(page.getByRole("button", { name: "Approve" }).first());
  expect(await hub.http.get("/api/approvals")).toMatchObject([{ what: "Unlock Back door" }]);

  await broker.publish("attest/devices/mqtt:garage/actuate", { command: "close_cover", expires_in: 1 });
  await sees("Nobody approved in time");
});

test("trying a guarded command again is confirmed first", async () => {
  const hub = await startPracticeHub();
  await hub.http("POST /api/policy/review", { verdicts: [{ device: "mqtt:door", risk: "guarded" }] });
  await hub.http.actuate("mqtt:door", "lock");
  const { page, press, answer } = await openPanel(hub, "home");
  await doubleTap(page.getByRole("button", { name: /^Try again/ }));
  expect([await page.getByRole("alertdialog").innerText(), await violationsIn(page.locator("html"))]).toEqual(
    [expect.stringContaining("Lock Back door"), []],
  );
  await answer("Cancel");
  expect(await hub.http.get("/api/receipts")).toHaveLength(1);
  await press(/^Try again/);
  await answer("Try again");
  await expect.poll(() => hub.http.get("/api/receipts")).toHaveLength(2);
});

test("every failure can be reached however many there are, and one that is put right leaves", async () => {
  const hub = await startLargeHub(20);
  const ids = Array.from({ length: 12 }, (_, n) => `d${n}`);
  const broker = await switchOffAtWall(hub, ids);
  const { page, press, sees } = await openPanel(hub, "home");
  await Promise.all(ids.map((id) => hub.http.actuate(`mqtt:${id}`, "turn_on")));
  await sees("12 things need you");
  await press(/more/);
  const rows = cardOf(page, "Needs a look").getByRole("listitem");
  await expect.poll(() => rows.count()).toBe(12);

  await broker.publishAsync("house/d1/availability", "online");
  await expect.poll(async () => (await hub.http.get("/api/devices/mqtt:d1")).reading.value.state).toBe("off");
  hub.truth.get("d1").go([0, "ON"]);
  await expect.poll(() => rows.count()).toBe(11);
  expect(await rows.filter({ hasText: /light 1\b/ }).count()).toBe(0);
});

test("a found device is announced, and leads to where it is confirmed", async () => {
  const [hub, renderer] = await Promise.all([startBareHub(), startRenderer({ name: "Radio" })]);
  onTestFinished(renderer.stop);
  const { page, sees } = await openPanel(hub, "home");
  await sees("No devices yet");
  await hub.http("POST /api/network", { address: String(renderer.url) });
  await page.getByRole("link", { name: "Review: A new device was found" }).click();
  await sees("Radio");
  expect(page.url()).toContain("#/devices/found");
});

test("a driver is announced for as long as it waits", async () => {
  const [hub, relay] = await Promise.all([startPracticeHub(), startRelay()]);
  const { page, sees } = await openPanel(hub, "home");
  const { body: driver } = await (await hub.as("agent"))("POST /api/tools", proposalFor(relay));
  const link = page.getByRole("link", { name: "Review: A driver waits for you" });
  expect(await link.getAttribute("href")).toBe("#/settings/drivers");
  await grant(hub.http, driver);
  await sees("All is well");
});

test("each finding of the report has a remedy, which takes effect", async () => {
  const hub = await startPracticeHub();
  await switchOffAtWall(hub, ["lamp"]);
  await hub.http.actuate("mqtt:lamp", "turn_on");
  const { page, press, sees } = await openPanel(hub, "home/report");
  const counts = await page
    .locator(".finding")
    .evaluateAll((all) => all.map((one) => one.querySelectorAll(".button").length));
  expect(new Set(counts)).toEqual(new Set([1]));
  await press("It is often off at the wall: Desk lamp");
  await expect
    .poll(async () => (await hub.http.get("/api/watching")).hushes)
    .toMatchObject([{ device: "mqtt:lamp", mode: "unpowered" }]);
  await page.getByRole("link", { name: "Add a sensor: Fountain" }).click();
  await sees("Choose a sensor");
});

test("the first run ends on this house, keeps what was chosen, and asks for no names without a model", async () => {
  const hub = await startPracticeHub();
  const { page, press, sees } = await openPanel(hub, "home");
  await page.getByRole("link", { name: /^Set up/ }).click();
  await doubleTap(page.getByRole("button", { name: /^Send a test/ }));
  await press("Approve");
  await sees("Owner answered on a screen");
  await doubleTap(page.getByRole("button", { name: "Next" }));
  await sees("there is nothing to decide");
  expect(await page.getByText("Are these names yours?").count()).toBe(0);

  await press("Next");
  await sees("5 of 6 devices can be confirmed");
  await page.getByRole("link", { name: /Fountain/ }).waitFor();
  await page.getByRole("checkbox", { name: "Heater plug" }).click();
  await page.getByRole("switch", { name: "Auto-retry" }).click();
  await press("Done");
  await sees("All is well");
  await expect.poll(async () => (await hub.http.get("/api/watching")).mending.all).toBe(true);
  expect([(await hub.http.get("/api/important")).devices, await hub.http.get("/api/setup")]).toMatchObject([
    expect.arrayContaining([expect.objectContaining({ device: "mqtt:plug", important: true })]),
    { done: true },
  ]);
});

test("with a model the first run asks for names, and going on confirms those that were left ticked", async () => {
  const hub = await startBareHub({ ollama: { url: (await standInForOllama()).url } });
  const [known, doubted] = [ieeeOf(1), ieeeOf(2)];
  await startBridge(hub.mqttUrl, { devices: { [known]: MODELS.lamp, [doubted]: MODELS.lamp } });
  const unconfirmed = async () => (await hub.http.get("/api/voice")).unconfirmed_names;
  await expect.poll(() => hub.http.get("/api/devices")).toHaveLength(2);
  await hub.http("PUT /api/voice", { opened: [known, doubted].map((ieee) => `z2m:${ieee}`) });
  expect(await unconfirmed()).toEqual([known, doubted]);

  const { page, press, sees } = await openPanel(hub, "home/setup?step=2");
  await page.getByRole("checkbox", { name: doubted }).uncheck();
  await press("Next");
  await sees("2 devices can be confirmed");
  expect(await unconfirmed()).toEqual([doubted]);
});

test("goals count down without requests or a right clock, and cancelling one leaves its device as it is", async () => {
  const hub = await startPracticeHub();
  const set = (device, body) => hub.http(`POST /api/devices/${device}/actuate?wait=true`, body);
  await set("mqtt:lamp", { command: "turn_on", for: 3000 });
  const { page, sees } = await openPanel(hub, "home");
  const rows = page.locator(".goal");
  await sees("Then: Turn off Desk lamp");

  // The one that is over sooner goes below the one that a finger may be on.
  await set("mqtt:plug", { command: "turn_off", within: 600 });
  await expect
    .poll(() => rows.locator(".name").allInnerTexts())
    .toEqual(["Turn on Desk lamp", "Turn off Heater plug"]);
  const requests = [];
  page.on("request", (request) => request.url().includes("goals") && requests.push(request.url()));
  await page.evaluate(() => Object.assign(Date, { now: () => 0 }));
  const timer = () => rows.first().getByRole("timer").innerText();
  for (let ticks = 0; ticks < 2; ticks++) {
    const before = await timer();
    await expect.poll(timer).not.toBe(before);
    expect(await timer()).toMatch(/^Ends in 4\d mins? \d+ secs?$/);
  }
  expect(requests).toEqual([]);

  // The second tap lands on the row that has just slid into the first one's place.
  await doubleTap(page.getByRole("button", { name: "Cancel: Turn on Desk lamp" }));
  await expect.poll(() => rows.count()).toBe(1);
  await page.getByRole("button", { name: "Cancel: Turn off Heater plug" }).click({ trial: true });
  expect(await hub.http.get("/api/goals")).toMatchObject([{ device: "mqtt:plug" }]);
  expect((await hub.http.get("/api/devices/mqtt:lamp")).reading.value.state).toBe("on");
});

test("a longest on-time cannot be cancelled here, and needs a look for as long as it is overdue", async () => {
  const hub = await startPracticeHub();
  const { page, sees } = await openPanel(hub, "home");
  await hub.http("PUT /api/devices/mqtt:lamp/longest-on", { seconds: 5400 });
  await hub.http.actuate("mqtt:lamp", "turn_on");
  expect(await page.locator(".goal").innerText()).toMatch(
    /Turn off Desk lamp.*Due in 1 hr.*Longest on-time/s,
  );
  expect(await page.locator(".goal .button").count()).toBe(0);

  await switchOffAtWall(hub, ["lamp"]);
  await hub.http("PUT /api/devices/mqtt:lamp/longest-on", { seconds: 1 });
  await cardOf(page, "Needs a look").getByText("Turn off Desk lamp").waitFor();
  await sees("Due, and not done yet");
  await hub.http("DELETE /api/devices/mqtt:lamp/longest-on");
  await page.locator(".goal").waitFor({ state: "detached" });
});
