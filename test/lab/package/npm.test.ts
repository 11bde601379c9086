/** The package, installed far from the checkout. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { launch } from "../../support/processes.ts";
import { launchBrowser, openPage } from "../browser.ts";
import { assertInLab } from "../lab.ts";
import { INSTALLS, NODE_PATH } from "./places.ts";

test.each(Object.entries(INSTALLS))("installed from %s, the demo runs with its panel", async (_, folder) => {
  assertInLab();
  const demo = launch("env", ["-C", folder, "node_modules/.bin/attest-hub", "demo"], { PATH: NODE_PATH });
  onTestFinished(() => demo.stop());
  const [link] = await demo.says(/http:\S+token=\w+/);
  expect(demo.output).toMatch(/verified +Porch light is on/);

  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const page = await openPage(browser);
  await page.goto(link);
  await page.getByText("Heater plug").first().waitFor();

  expect(existsSync(join(folder, "node_modules/attest-hub/addon"))).toBe(true);
  expect(await demo.stop()).toBe(0);
});
