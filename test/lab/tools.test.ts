/** The page for tools, used in a real browser. */
import { expect, onTestFinished, test } from "vitest";
import { driverFor, needFor, SECRET, startRelay, WITH_CREDENTIAL } from "../features/drivers/support.ts";
import { startBareHub } from "../support/hub.ts";
import { standInForOllama } from "../support/ollama.ts";
import { OWNER_TOKEN } from "../support/processes.ts";
import { launchBrowser, openPage, SIZES, violationsIn } from "./browser.ts";

test("an owner describes a device, grants its driver and confirms a reading", async () => {
  const [browser, relay] = [await launchBrowser(), await startRelay({ secret: SECRET })];
  onTestFinished(() => browser.close());
  const reasoning = "<b>It speaks JSON.</b>";
  const answer = {
    reasoning,
    kind: "switch",
    needs: [needFor(relay, WITH_CREDENTIAL)],
    source: driverFor(relay),
  };
  const ollama = await standInForOllama(() => JSON.stringify(answer));
  const { httpUrl } = await startBareHub({ ollama: { url: ollama.url } });
  const page = await openPage(browser, { viewport: SIZES.phone, bypassCSP: true });
  await page.goto(`${httpUrl}/sign-in?token=${OWNER_TOKEN}`);
  await page.goto(`${httpUrl}/#/settings/drivers`);
  const press = (name) => page.getByRole("button", { name }).click();

  await page.getByLabel("Its name").fill("Shed relay");
  await page.getByLabel("Its address").fill("A relay in the shed");
  await press("Write a driver");
  await page.getByText(reasoning).waitFor();
  await page.getByText("Source", { exact: true }).click();
  await page.getByLabel("Authorization for").fill(SECRET);
  expect([await violationsIn(page.locator("main")), relay.requests]).toEqual([[], []]);
  await press("Grant");
  await page.getByText("It shows: off").waitFor();
  await press("That is right");
  await page.getByText("1 of 3 runs").waitFor();
  expect(await violationsIn(page.locator("main"))).toEqual([]);
});
