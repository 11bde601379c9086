/** `test/lab/run tsx test/lab/pictures.ts` makes the README's pictures: the card in Home Assistant, and the demo's Home. */
import { join } from "node:path";
import { httpClient } from "../support/clients.ts";
import { serve } from "../support/processes.ts";
import { launchBrowser, openDashboard, openPage, signIn } from "./browser.ts";
import { addDashboard } from "./dashboard.ts";
import { ADMIN, startLab } from "./lab.ts";
import { startShownHub } from "./panel/house.ts";

const DOCS = join(import.meta.dirname, "../../docs");
const [lab, browser] = await Promise.all([startLab(), launchBrowser()]);

async function photographCard() {
  const hub = await serve(lab.folder, lab.options);
  const asked = { name: "Evening routine", role: "automation" };
  const routine = httpClient(
    hub.httpUrl,
    (await httpClient(hub.httpUrl)("POST /api/tokens", asked)).body.token,
  );
  const viewport = { width: 1300, height: 1100 };
  const page = await openDashboard(browser, ADMIN, `${await addDashboard(lab)}/sections`, { viewport });
  await routine.actuate("lock.poorly_installed_door", "lock");
  await routine.actuate("cover.living_room_window", "close_cover");
  await routine.actuate("light.bed_light", "turn_on");
  await routine.actuate("lock.front_door", "unlock");
  await page.getByRole("button", { name: "Approve", exact: true }).click({ trial: true });
  await page.mouse.move(0, 0);

  const [view, card] = await Promise.all(
    ["hui-view", "attest-hub-card"].map((tag) => page.locator(tag).boundingBox()),
  );
  const top = 56;
  const clip = { x: view.x, y: top, width: view.width, height: card.y + card.height + 24 - top };
  await page.screenshot({ path: join(DOCS, "card.png"), clip });
  await hub.stop();
}

async function photographHome() {
  const hub = await startShownHub("demo");
  await hub.http("POST /api/setup/done");
  const page = await openPage(browser, { viewport: { width: 1100, height: 600 } });
  await signIn(page, hub, "home");
  await page.getByRole("button", { name: "Approve", exact: true }).click({ trial: true });
  await page.mouse.move(0, 0);
  await page.screenshot({ path: join(DOCS, "panel.png"), fullPage: true });
  await hub.stop();
}

await photographCard();
await photographHome();
await browser.close();
await lab.stop();
