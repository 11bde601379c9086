/** What all pages share: addresses, dialogs, the keyboard, and what axe checks. */
import { expect, onTestFinished, test } from "vitest";
import { startPracticeHub } from "../../support/hub.ts";
import { SIZES, violationsIn } from "../browser.ts";
import { startShownHub } from "./house.ts";
import { openPanel } from "./open.ts";
import { PATHS } from "./paths.ts";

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

/** Presses Tab until the focus has left the page, and names the controls that it never came to. */
async function missedByTab(page) {
  const controls = page.locator(
    ":is(a[href], button, input, select, textarea, summary):not(:disabled, [tabindex='-1'], [type=radio]):visible",
  );
  const panel = page.locator("attest-hub-panel");
  await panel.evaluate(({ shadowRoot }) => {
    shadowRoot.onTab ??=
      shadowRoot.addEventListener("keyup", (event) => {
        const [control] = event.composedPath();
        control.wasReached = control.matches(":focus-visible");
      }) ?? true;
  });
  await page.locator("main").focus();
  // A date has several stops, and the browser's own bar has one.
  for (let left = (await controls.count()) + 20; left > 0; left--) await page.keyboard.press("Tab");
  return controls.evaluateAll((all) => all.filter((one) => !one.wasReached).map((one) => one.outerHTML));
}

test.each([
  ["300", "light", "desktop", "en-GB"],
  ["300", "dark", "phone", "de-DE"],
  ["empty", "light", "phone", "en-GB"],
])(
  "house %s, %s, on a %s, in %s: every page has a title, fits, passes axe and works by keyboard",
  async (house, colorScheme, size, locale) => {
    const hub = await startShownHub(house);
    onTestFinished(hub.stop);
    const { page, go } = await openPanel(hub, "home", { colorScheme, locale, viewport: SIZES[size] });
    const faults = [];
    for (const path of PATHS) {
      await go(path);
      const texts = [
        await page.getByRole("heading", { level: 1 }).innerText(),
        await page.locator("main").innerText(),
      ];
      const found = [
        ...(await violationsIn(page.locator("html"))),
        ...(size === "desktop" ? await missedByTab(page) : []),
        ...(texts.join(" ").match(/\b(panel|ui|health)\.\w+\.\S+|undefined|NaN|\[object/g) ?? []),
        texts.includes("") && "it is blank",
        (await page.evaluate(() => document.documentElement.scrollWidth > innerWidth)) && "it is too wide",
      ];
      faults.push(...found.filter(Boolean).map((fault) => `${path}: ${fault}`));
    }
    expect(faults).toEqual([]);
  },
  300_000,
);
