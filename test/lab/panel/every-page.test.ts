import { afterAll, expect, test } from "vitest";
import { SIZES, violationsIn } from "../browser.ts";
import { startShownHub } from "./house.ts";
import { openPanel } from "./open.ts";
import { PATHS } from "./paths.ts";

const CONTROLS =
  "main :is(a[href], button, input, select, textarea, summary):not(:disabled, [tabindex='-1'], [type=radio]):visible";

/** Presses Tab from the top of the page, and gives the controls that the focus never came to. */
async function missedByTab(page) {
  const [main, controls] = [page.locator("main"), page.locator(CONTROLS)];
  await main.evaluate((element) => {
    element.onkeyup = (event) => {
      event.composedPath()[0].wasReached = true;
    };
    element.focus();
  });
  const missed = () =>
    controls.evaluateAll((all) => all.flatMap((one) => (one.wasReached ? [] : one.outerHTML)));
  // A date has several stops, so one round may not be enough.
  for (let round = 0; round < 8; round++) for (const _ of await missed()) await page.keyboard.press("Tab");
  return missed();
}

/** Looking changes nothing, so each house is started once. */
const hubs = {};
afterAll(() => Promise.all(Object.values(hubs).map((hub) => hub.stop())));

test.each([
  ["300", "light", "desktop", "en-GB"],
  ["300", "dark", "phone", "de-DE"],
  ["empty", "light", "phone", "en-GB"],
])(
  "house %s, %s, on a %s, in %s: every page has a title, fits, passes axe and works by keyboard",
  async (house, colorScheme, size, locale) => {
    hubs[house] ??= await startShownHub(house);
    const { page, go } = await openPanel(hubs[house], "home", { colorScheme, locale, viewport: SIZES[size] });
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
