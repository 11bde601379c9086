/** Debian's Chromium, inside the lab. */
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { chromium } from "playwright-core";
import { eventually, OWNER_TOKEN } from "../support/processes.ts";
import { assertInLab, HA_URL } from "./lab.ts";

export const SIZES = { desktop: { width: 1280, height: 900 }, phone: { width: 360, height: 780 } };

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

export function launchBrowser() {
  assertInLab();
  const executablePath = execFileSync("sh", ["-c", "command -v chromium-headless-shell"], {
    encoding: "utf8",
  }).trim();
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

export async function openPage(browser, options = {}) {
  const context = await browser.newContext({
    viewport: SIZES.desktop,
    locale: "en-GB",
    serviceWorkers: "block",
    ...options,
  });
  context.setDefaultTimeout(40_000);
  return context.newPage();
}

/** Opens a page of the panel, such as "settings/people", and waits until it has all that it asked for. */
export async function goTo(page, path) {
  // A dialog that closes goes back in the history, which would undo a change of address. People cannot get past one either.
  await eventually("no dialog", async () => {
    if (!(await page.evaluate(() => history.state?.attestDialogs))) return true;
    await page.keyboard.press("Escape");
    return false;
  });
  await page.evaluate((hash) => location.assign(hash), `#/${path}`);
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
  await page.locator("nav.places").waitFor();
  await page.locator(".skeleton").first().waitFor({ state: "detached" });
}

export async function signIn(page, { httpUrl }, path, token = OWNER_TOKEN) {
  await page.request.get(`${httpUrl}/sign-in?token=${token}`, { maxRedirects: 0 });
  await page.goto(`${httpUrl}/#/${path}`);
  await goTo(page, path);
}

/** Fills in Home Assistant's own login page, which the browser must be on or on its way to. */
export async function logIn(page, { username, password }) {
  await page.locator("input[name=username]").fill(username);
  await page.locator("input[name=password]").fill(password);
  await page.keyboard.press("Enter");
  await page.waitForURL((url) => !url.pathname.startsWith("/auth/"));
}

export async function openDashboard(browser, user, path, options) {
  const page = await openPage(browser, options);
  await page.goto(HA_URL + path);
  await logIn(page, user);
  return page;
}

/** What axe finds inside an element, once nothing is fading any more. */
export async function violationsIn(locator) {
  const page = locator.page();
  await page.emulateMedia({ reducedMotion: "reduce" });
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(AXE);
  const { violations, passed } = await locator.evaluate((element) =>
    window.axe
      .run(element, { resultTypes: ["violations"] })
      .then(({ violations, passes }) => ({ violations, passed: passes.length })),
  );
  if (passed === 0) throw new Error("axe found nothing to check");
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
  );
}
