/** The panel in a large, busy house against the same in a small one: the time from an input to its result on the screen. */
import { rmSync } from "node:fs";
import { join } from "node:path";
import { FIRST_OWNER } from "../src/model/roles.ts";
import { openDataFolder } from "../src/store/data-folder.ts";
import { launchBrowser, openPage, signIn } from "../test/lab/browser.ts";
import { PATHS } from "../test/lab/panel/paths.ts";
import { boot } from "../test/support/boot.ts";
import { connectMqtt } from "../test/support/clients.ts";
import { createVirtualClock } from "../test/support/clock.ts";
import { scratchFolder, serve } from "../test/support/processes.ts";
import { createDice } from "../test/support/random.ts";

const ROUNDS = 5;
const WEEK_MS = 7 * 24 * 3600_000;
const AT_ONCE = 10;
const REPORTS_PER_SECOND = 50;

/** The real kernel writes a week of history, on a virtual clock. One command in a hundred meets a fault. */
function writeHistory(data, ids, receipts) {
  const folder = openDataFolder(data, console.error);
  const [clock, dice] = [createVirtualClock(Date.now() - WEEK_MS - 3600_000), createDice(1)];
  const kernel = boot({ clock, dice, store: folder.store, commandsPerMinute: 1e9 });
  const reports = kernel.attach("the house", {
    read() {},
    send({ route, command }, { done }) {
      const value = { state: command === "turn_on" ? "on" : "off" };
      const works = dice.chance(0.99);
      done(works ? { result: "completed" } : { result: "rejected", detail: "a fault" });
      if (works)
        clock.after(dice.pick([20, 40, 90]), () => reports.observe(route, { value, basis: "report" }));
    },
  });
  for (const id of ids) reports.describe({ id, identity: id, name: id, kind: "light", grade: "device" });
  reports.connected();
  for (let number = 0; number < receipts; number++) {
    const command = dice.pick(["turn_on", "turn_off"]);
    kernel.handle.request({ requester: FIRST_OWNER, to: ids[number % ids.length], command, params: {} });
    if (number % AT_ONCE === AT_ONCE - 1) clock.advance(Math.floor((WEEK_MS * AT_ONCE) / receipts));
  }
  clock.advance(1800_000);
  folder.close();
}

/** Runs in the page. Each step does something, and waits for the frame that shows its result. */
const STEPS = `async (root, paths) => {
  const all = (selector) => [...root.shadowRoot.querySelectorAll(selector)];
  const set = (selector, value, event) => Object.assign(all(selector)[0], { value }).dispatchEvent(new Event(event));
  const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const times = {};
  async function step(name, act, isShown = () => true) {
    const start = performance.now();
    const isDone = () => all(".skeleton").length === 0 && isShown();
    act();
    do await frame(); while (!isDone() && performance.now() - start < 20000);
    if (!isDone()) throw new Error(name + " never showed");
    times[name] = performance.now() - start;
    await new Promise((resolve) => setTimeout(resolve, 200));
  }
  async function open(path) {
    const before = all(".page > *")[0];
    await step(path, () => location.assign("#/" + path), () => !before.isConnected);
  }
  // The first one is open already.
  for (const path of [...paths.slice(1), paths[0]]) {
    await open(path);
    if (path === "devices")
      await step("devices: search", () => set("[type=search]", "lamp 17", "input"), () => all(".device .name")[0].textContent === "Lamp 17");
    if (path !== "activity") continue;
    await step("activity: why", () => all("[data-state]")[0].click(), () => all("dialog li").length > 0);
    all("dialog")[0].close();
    while (history.state) await frame();
    all(".searching > .button")[0].click();
    await frame();
    await step("activity: filter", () => set("select:has([value=failed])", "failed", "change"), () => all("[data-state=verified]").length === 0 && all("[data-state]").length > 0);
  }
  return times;
}`;

/** Runs in the page, and gives the time since it began to load once Home has all that it asked for. */
const LOADED = `(({ shadowRoot: root }) => root?.querySelector(".headline") && !root.querySelector(".skeleton") && performance.now())(document.body.firstElementChild)`;

async function measure(browser, devices, receipts) {
  const folder = scratchFolder();
  const mqtt_devices = Array.from({ length: devices }, (_, n) => ({
    id: n === 0 ? "porch" : `l${n}`,
    name: `Lamp ${n}`,
    area: `Room ${n % 30}`,
    kind: "light",
    command_topic: `l/${n}/set`,
    state_topic: `l/${n}`,
  }));
  writeHistory(
    join(folder, "data"),
    mqtt_devices.map(({ id }) => `mqtt:${id}`),
    receipts,
  );
  const hub = await serve(folder, { mqtt_devices });
  const [house, dice] = [await connectMqtt(hub.mqttUrl), createDice(2)];
  const chatter = setInterval(
    () => house.publish(`l/${dice.between(0, devices - 1)}`, dice.pick(["ON", "OFF"])),
    1000 / REPORTS_PER_SECOND,
  );

  const page = await openPage(browser, { bypassCSP: true });
  await signIn(page, hub, "home");
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    await page.reload();
    rounds.push({
      "first load": await (await page.waitForFunction(LOADED)).jsonValue(),
      ...(await page.evaluate(`(${STEPS})(document.body.firstElementChild, ${JSON.stringify(PATHS)})`)),
    });
  }
  clearInterval(chatter);
  await Promise.all([page.close(), house.endAsync(true), hub.stop()]);
  rmSync(folder, { recursive: true });
  const median = (name) => Math.round(rounds.map((times) => times[name]).sort((a, b) => a - b)[ROUNDS >> 1]);
  return Object.fromEntries(Object.keys(rounds[0]).map((name) => [name, median(name)]));
}

const browser = await launchBrowser();
const small = await measure(browser, 50, 2500);
const large = await measure(browser, 3000, 100_000);
await browser.close();

const rows = Object.fromEntries(
  Object.keys(small).map((name) => [
    name,
    { small_ms: small[name], large_ms: large[name], ratio: Number((large[name] / small[name]).toFixed(1)) },
  ]),
);
console.log(`3,000 devices and a week of 100,000 receipts against 50 and 2,500, median of ${ROUNDS}:`);
console.table(rows);
console.log(JSON.stringify(rows));
