/** The panel of a hub that needs no Home Assistant, in one browser for all the tests of a file. */
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { declare, startHouse } from "../../../src/demo/house.ts";
import { startBareHub } from "../../support/hub.ts";
import { goTo, launchBrowser, openPage, SIZES, signIn } from "../browser.ts";
import { houseOf } from "./house.ts";

let browser;
beforeAll(async () => {
  browser = await launchBrowser();
});
afterAll(() => browser?.close());

/** On a phone and as the owner, unless `token` or Playwright's options say otherwise. An error in the page fails the test. */
export async function openPanel(hub, path, { token = undefined, ...options } = {}) {
  const page = await openPage(browser, { viewport: SIZES.phone, bypassCSP: true, ...options });
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.stack));
  onTestFinished(async () => {
    await page.context().close();
    expect(errors).toEqual([]);
  });
  await signIn(page, hub, path, token);
  const press = (name, within = page) => within.getByRole("button", { name }).first().click();
  return {
    page,
    press,
    go: (to) => goTo(page, to),
    sees: (text) => page.getByText(text).first().waitFor(),
    /** Answers what `screen.confirm` asks. */
    answer: (name) => press(name, page.getByRole("alertdialog")),
    async enter(label, text) {
      await page.getByLabel(label, { exact: true }).fill(text);
      await page.getByLabel(label, { exact: true }).press("Enter");
    },
  };
}

/** Two taps on one spot, far enough apart for the hub to have answered the first. */
export async function doubleTap(locator) {
  await locator.click({ trial: true });
  const { x, y, width, height } = await locator.boundingBox();
  const { mouse } = locator.page();
  await mouse.move(x + width / 2, y + height / 2);
  for (const clickCount of [1, 2]) {
    await mouse.down({ clickCount });
    await mouse.up({ clickCount });
    await locator.page().waitForTimeout(120);
  }
}

/** Holds each save back until the returned function is called. */
export async function holdSaves(page) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route("**/api/**", async (route) => {
    if (route.request().method() === "PUT") await released;
    await route.fallback();
  });
  return release;
}

export async function startLargeHub(count = 300, options = {}) {
  const devices = houseOf(count);
  const hub = await startBareHub({ mqtt_devices: devices.map(declare), ...options });
  const house = await startHouse(hub.mqttUrl, devices);
  onTestFinished(house.stop);
  await hub.http("POST /api/devices/mqtt:d0/attest");
  return { ...hub, truth: house.bodies };
}
