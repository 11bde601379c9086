/**
 * `test/lab/run tsx test/lab/screenshots.ts FOLDER PAGE...` makes contact sheets of pages of the panel, such as
 * `settings/people`. `"activity > Turn on Desk lamp"` presses that button first. No page means every page.
 *
 *   --house 300      the demo's house with more devices (the default), `demo` as it is, or `empty`; may be repeated
 *   --view dark,phone,de   may be repeated; `all` is all eight. By default: two phones and a desktop
 */
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { goTo, launchBrowser, openPage, SIZES, signIn } from "./browser.ts";
import { startShownHub } from "./panel/house.ts";
import { PATHS } from "./panel/paths.ts";

const TALLEST = 1700;
const ALL_VIEWS = ["phone", "desktop"].flatMap((size) =>
  ["light,en", "dark,en", "light,de", "dark,de"].map((rest) => `${size},${rest}`),
);

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    house: { type: "string", multiple: true, default: ["300"] },
    view: {
      type: "string",
      multiple: true,
      default: ["light,phone,en", "dark,phone,de", "light,desktop,en"],
    },
  },
});
const [folder, ...named] = positionals;
const views = values.view.flatMap((view) => (view === "all" ? ALL_VIEWS : view));
const sizeOf = (view) => (view.includes("desktop") ? "desktop" : "phone");
const browser = await launchBrowser();
const sheet = await openPage(browser);
mkdirSync(folder, { recursive: true });

async function photograph(page, wanted) {
  const [path, ...buttons] = wanted.split(" > ");
  const size = page.viewportSize();
  await goTo(page, path);
  for (const name of buttons) await page.getByRole("button", { name }).first().click();
  await page.waitForTimeout(400);
  // In a full-page picture, the bottom bar would lie across the middle.
  const { y, height } = await page.locator("main").boundingBox();
  const needed = buttons.length > 0 ? size.height : Math.ceil(y + height);
  await page.setViewportSize({ ...size, height: Math.min(needed, TALLEST) });
  const picture = await page.screenshot({ animations: "disabled" });
  await page.setViewportSize(size);
  await page.keyboard.press("Escape");
  await page.waitForFunction(() => history.state === null);
  return picture;
}

async function saveSheet(pictures, path) {
  const images = pictures.map((one) => `<img src="data:image/png;base64,${one.toString("base64")}">`);
  await sheet.setContent(
    `<!doctype html><body style="margin: 0; display: flex; flex-wrap: wrap; align-items: start; gap: 12px; width: max-content; max-width: 2600px; background: #888">${images.join("")}`,
  );
  await sheet.locator("body").screenshot({ path });
  console.log(path);
}

for (const house of values.house) {
  const hub = await startShownHub(house);
  const pages = [];
  for (const view of views) {
    const page = await openPage(browser, {
      viewport: SIZES[sizeOf(view)],
      colorScheme: view.includes("dark") ? "dark" : "light",
      locale: view.split(",").find((part) => part.length === 2 && part !== "en") ?? "en-GB",
      bypassCSP: true,
    });
    page.on("pageerror", console.error);
    await signIn(page, hub, "home");
    pages.push(page);
  }
  for (const wanted of named.length > 0 ? named : PATHS) {
    const pictures = await Promise.all(pages.map((page) => photograph(page, wanted)));
    for (const size of Object.keys(SIZES)) {
      const own = pictures.filter((_, index) => sizeOf(views[index]) === size);
      const path = join(folder, `${wanted.replace(/\W+/g, "-")}-${house}-${size}.png`);
      if (own.length > 0) await saveSheet(own, path);
    }
  }
  await Promise.all(pages.map((page) => page.context().close()));
  await hub.stop();
}
await browser.close();
