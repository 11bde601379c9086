/** What all pages share: addresses, dialogs and the browser's Back. */
import { expect, test } from "vitest";
import { openPanel, startLargeHub } from "./open.ts";

test("Back closes a dialog and stays on the page, and a dialog that is closed leaves nothing to go back through", async () => {
  const hub = await startLargeHub();
  await hub.http.actuate("mqtt:lamp", "turn_on");
  const { page, go, press } = await openPanel(hub, "devices");
  await go("activity");
  const dialog = page.getByRole("dialog");

  await press(/Turn on Desk lamp/);
  await dialog.waitFor();
  await page.goBack();
  await dialog.waitFor({ state: "detached" });
  expect(page.url()).toMatch(/#\/activity$/);

  await press(/Turn on Desk lamp/);
  await dialog.waitFor();
  await page.keyboard.press("Escape");
  await expect.poll(() => page.evaluate(() => history.state)).toBe(null);
  expect(await page.locator("button:focus").innerText()).toContain("Desk lamp");
  await page.goBack();
  expect(page.url()).toMatch(/#\/devices$/);
});
