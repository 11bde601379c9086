/** What all pages share: addresses, dialogs and the browser's Back. */
import { expect, test } from "vitest";
import { startPracticeHub } from "../../support/hub.ts";
import { openPanel } from "./open.ts";

test("Back closes a dialog and stays on the page, and a dialog that is closed leaves nothing to go back through", async () => {
  const hub = await startPracticeHub();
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

test("a filter is kept in the address, over a reload and on the way back from a page below", async () => {
  const { page, go } = await openPanel(await startPracticeHub(), "devices");
  const search = page.getByRole("searchbox");
  await search.pressSequentially("porch");
  await page.waitForURL(/#\/devices\?q=porch$/);
  await page.reload();
  await page.getByRole("link", { name: /Porch light/ }).click();
  await page.getByRole("heading", { name: "Porch light", level: 1 }).waitFor();
  await page.getByRole("link", { name: "Back to Devices" }).click();
  expect(await search.inputValue()).toBe("porch");

  await go("no/such/page");
  expect(await page.title()).toBe("Home – Attest Hub");
});
