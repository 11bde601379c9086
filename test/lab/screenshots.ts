/** `test/lab/run tsx test/lab/screenshots.ts FOLDER [PAGE...]` photographs the card, and these pages of the panel. */
import { join } from "node:path";
import { httpClient, mqttListener } from "../support/clients.ts";
import { OWNER_TOKEN, serve } from "../support/processes.ts";
import { launchBrowser, openDashboard, SIZES } from "./browser.ts";
import { addDashboard } from "./dashboard.ts";
import { ADMIN, MQTT_URL, startLab } from "./lab.ts";

const [folder, ...pages] = process.argv.slice(2);
const [lab, browser] = await Promise.all([startLab(), launchBrowser()]);
const hub = await serve(lab.folder, lab.options);
const { body } = await httpClient(hub.httpUrl)("POST /api/tokens", {
  name: "Evening routine",
  role: "automation",
});
const routine = httpClient(hub.httpUrl, body.token);
const broker = await mqttListener(MQTT_URL, "attest/status");
const page = await openDashboard(browser, ADMIN, `${await addDashboard(lab)}/sections`);

await routine.actuate("switch.decorative_lights", "turn_off");
await routine.actuate("lock.poorly_installed_door", "lock");
await routine.actuate("cover.living_room_window", "close_cover");
await routine.actuate("light.bed_light", "turn_on");
await broker.publish("attest/devices/lock.front_door/actuate", "unlock");
await page.locator(".approval [aria-disabled=false]").first().waitFor();

async function photograph(name) {
  for (const [size, viewport] of Object.entries(SIZES)) {
    for (const colorScheme of ["light", "dark"]) {
      await page.setViewportSize(viewport);
      await page.emulateMedia({ colorScheme });
      await page.waitForTimeout(700);
      await page.screenshot({ path: join(folder, `${name}-${size}-${colorScheme}.png`), fullPage: true });
    }
  }
}

await photograph("card");
await page.goto(`${hub.httpUrl}/sign-in?token=${OWNER_TOKEN}`);
for (const name of pages) {
  await page.goto(`${hub.httpUrl}/#/${name}`);
  await photograph(name);
}
await Promise.all([browser.close(), broker.close(), hub.stop()]);
await lab.stop();
