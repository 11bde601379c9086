/** What the panel says of the hub's own troubles, in a real browser. */
import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { standInForHomeAssistant } from "../support/home-assistant.ts";
import { startBareHub } from "../support/hub.ts";
import { OWNER_TOKEN } from "../support/processes.ts";
import { launchBrowser, openPage } from "./browser.ts";

test("the panel names a lost file, and says that all is removed only once it is", async () => {
  const [ha, browser] = await Promise.all([standInForHomeAssistant(), launchBrowser()]);
  onTestFinished(() => browser.close());
  const options = { home_assistant: ha.access };
  const { data, stop } = await startBareHub(options);
  await stop();
  rmSync(join(data, "beliefs.db"));
  ha.down();

  const { httpUrl } = await startBareHub(options, data);
  const page = await openPage(browser);
  for (const path of [`sign-in?token=${OWNER_TOKEN}`, "#/settings/removal"])
    await page.goto(`${httpUrl}/${path}`);
  await page.getByText(/beliefs.db is missing or empty.*from a backup/).waitFor();

  await page.getByRole("button", { name: /^Remove/ }).click();
  await page.getByRole("alertdialog").getByRole("button", { name: "Remove" }).click();
  await page.getByText("Not all removed yet").waitFor();
  expect(await page.locator("code.source").textContent()).toContain("the card");
  await ha.up();
  await page.getByText("Removed", { exact: true }).waitFor();
  expect(ha.things.size).toBe(0);
});
