/** Export and import in Chromium, under ingress. It needs no Home Assistant. */
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { COOKIE } from "../../src/api/http/identify.ts";
import { startBareHub, startPracticeHub, temporaryFolder } from "../support/hub.ts";
import { OWNER_TOKEN } from "../support/processes.ts";
import { launchBrowser, openPage, SIZES, violationsIn } from "./browser.ts";
import { INGRESS_PATH, standInForIngress } from "./ingress.ts";

test("an owner exports in one hub's panel, and imports and asks why in another's", async () => {
  const [there, here, browser] = await Promise.all([startPracticeHub(), startBareHub(), launchBrowser()]);
  onTestFinished(() => browser.close());
  await there.http.actuate("mqtt:lamp", "turn_on");
  await there.http.actuate("mqtt:fountain", "turn_on");
  await there.http("POST /api/beliefs", { text: "the kettle is broken" });
  await there.as("child");

  const page = await openPage(browser);
  async function historyOf(hub) {
    const { url, session } = await standInForIngress(hub.httpUrl, "local_attest_hub", "");
    await page.context().addCookies([
      { name: "ingress_session", value: session, url },
      { name: COOKIE, value: OWNER_TOKEN, url },
    ]);
    await page.goto(`${url}${INGRESS_PATH}#/activity`);
  }
  async function downloaded(name) {
    const [download] = await Promise.all([page.waitForEvent("download"), page.getByText(name).click()]);
    return download.path();
  }
  async function upload(file) {
    const [chooser] = await Promise.all([
      page.waitForEvent("filechooser"),
      page.getByText("Import…").click(),
    ]);
    await chooser.setFiles(file);
  }

  await historyOf(there);
  const file = await downloaded("Export all");
  await page.getByText("Tokens: 1").waitFor();
  await page.getByLabel("Outcome").selectOption("uncertain");
  await page.locator("a[href*='state=uncertain']").waitFor();
  expect(readFileSync(await downloaded("Download CSV"), "utf8").match(/mqtt:\w+/g)).toEqual([
    "mqtt:fountain",
  ]);

  await historyOf(here);
  const cut = join(temporaryFolder(), "cut.jsonl");
  writeFileSync(cut, readFileSync(file).subarray(0, -20));
  await upload(cut);
  await page.getByText("the file was cut").waitFor();
  await upload(file);
  await page.getByText("receipts: 2, beliefs: 1").waitFor();
  await page.getByLabel("Imported").check();
  await page.locator("[data-state=uncertain]").waitFor();
  await page.setViewportSize(SIZES.phone);
  expect(await violationsIn(page.locator("html"))).toEqual([]);

  await page.locator("[data-state=uncertain]").click();
  expect(await page.locator(".chain").innerText()).toMatch(/another ledger's word.*owner asked/s);
  expect(await page.getByRole("dialog").getByRole("button", { name: "It worked" }).count()).toBe(0);
});
