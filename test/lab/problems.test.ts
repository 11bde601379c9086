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
  page.on("dialog", (dialog) => dialog.accept());
  for (const path of [`sign-in?token=${OWNER_TOKEN}`, "#/settings/watching"])
    await page.goto(`${httpUrl}/${path}`);
  await page.getByText(/beliefs.db is missing or empty.*from a backup/).waitFor();

  await page.getByRole("button", { name: "Remove it all" }).click();
  await page.getByText(/Still there: .*the card/).waitFor();
  expect(await page.getByText("It has been removed").count()).toBe(0);
  await ha.up();
  await page.getByText("It has been removed").waitFor();
  expect(ha.things.size).toBe(0);
});
