import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { startBareHub, startPracticeHub } from "../support/hub.ts";
import { OWNER_TOKEN } from "../support/processes.ts";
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
