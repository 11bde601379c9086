/** `test/lab/run tsx test/lab/pictures.ts` makes the manual's pictures: the card in Home Assistant, and pages of the demo. */
import { join } from "node:path";
import { httpClient } from "../support/clients.ts";
import { serve } from "../support/processes.ts";
import { goTo, launchBrowser, openDashboard, openPage, signIn } from "./browser.ts";
import { ADMIN, startLab } from "./lab.ts";
import { startShownHub } from "./panel/house.ts";

const IMAGES = join(import.meta.dirname, "../../docs/guide/images");
const hubs = (kind, options) => ({ type: `custom:attest-hub-${kind}`, ...options });
const theirs = (entity, type) => ({
  type: "tile",
  entity,
  features: [{ type }],
  grid_options: { columns: 12 },
});
const COLUMNS = [
  [hubs("card", { entities: ["lock.front_door", "light.ceiling_lights", "cover.garage_door"], recent: 3 })],
  [
    ...["light.bed_light", "lock.poorly_installed_door", "switch.ac"].map((entity) =>
      hubs("tile", { entity }),
    ),
    theirs("light.kitchen_lights", "light-brightness"),
    theirs("lock.kitchen_door", "lock-commands"),
    theirs("cover.living_room_window", "cover-open-close"),
  ],
];

const browser = await launchBrowser();

async function photographCard() {
  const lab = await startLab();
  const hub = await serve(lab.folder, lab.options);
  const asked = { name: "Evening routine", role: "automation" };
  const routine = httpClient(
    hub.httpUrl,
    (await httpClient(hub.httpUrl)("POST /api/tokens", asked)).body.token,
  );
  const url_path = "the-house";
  const sections = COLUMNS.map((cards) => ({ type: "grid", cards }));
  const views = [{ title: "House", type: "sections", max_columns: 2, sections, badges: [hubs("badge")] }];
  await lab.ask({ type: "lovelace/dashboards/create", url_path, title: "House" });
  await lab.ask({ type: "lovelace/config/save", url_path, config: { views } });
  const viewport = { width: 1300, height: 1100 };
  const page = await openDashboard(browser, ADMIN, `/${url_path}/0`, { viewport });
  await routine.actuate("lock.poorly_installed_door", "lock");
  await routine.actuate("cover.living_room_window", "close_cover");
  await routine.actuate("light.bed_light", "turn_on");
  await routine.actuate("lock.front_door", "unlock");
  await page.getByRole("button", { name: "Approve", exact: true }).click({ trial: true });
  await page.mouse.move(0, 0);

  const view = await page.locator("hui-view").boundingBox();
  const bottoms = await page
    .locator("hui-card")
    .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().bottom));
  const top = 56;
  const clip = { x: view.x, y: top, width: view.width, height: Math.max(...bottoms) + 24 - top };
  await page.screenshot({ path: join(IMAGES, "card.png"), clip });
  await hub.stop();
  await lab.stop();
}

async function photographPanel() {
  const hub = await startShownHub("demo");
  await hub.http("POST /api/setup/done");
  const page = await openPage(browser);
  const button = (name) => page.getByRole("button", { name }).first();
  await signIn(page, hub, "settings");

  async function photograph(name, path, height, prepare) {
    await page.setViewportSize({ width: 1100, height });
    await goTo(page, path);
    await prepare();
    await page.mouse.move(0, 0);
    await page.screenshot({
      path: join(IMAGES, `${name}.png`),
      animations: "disabled",
      fullPage: name === "home",
    });
  }
  await photograph("home", "home", 600, () => button(/^Approve$/).click({ trial: true }));
  await photograph("activity", "activity", 684, async () => {
    await button(/^Good night/).click();
    await page.locator(".inside li").first().waitFor();
  });
  await photograph("device", "devices/mqtt:porch", 568, () => page.locator(".chart").first().waitFor());
  await photograph("setup", "home/setup?step=3", 682, () => button("Done").waitFor());
  await hub.stop();
}

await photographPanel();
await photographCard();
await browser.close();
