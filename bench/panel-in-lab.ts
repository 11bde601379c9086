/** The panel in a large, busy house against the same in a small one: the time from an input to its result on the screen. */
import { rmSync } from "node:fs";
import { join } from "node:path";
import { FIRST_OWNER } from "../src/model/roles.ts";
import { openDataFolder } from "../src/store/data-folder.ts";
import { launchBrowser, openPage } from "../test/lab/browser.ts";
import { boot } from "../test/support/boot.ts";
import { connectMqtt } from "../test/support/clients.ts";
import { createVirtualClock } from "../test/support/clock.ts";
import { OWNER_TOKEN, scratchFolder, serve } from "../test/support/processes.ts";
import { createDice } from "../test/support/random.ts";

const ROUNDS = 7;
const REPORTS_PER_SECOND = 50;

/** The real kernel writes the history, on a virtual clock. One command in a hundred meets a fault. */
function writeHistory(data, ids, receipts) {
  const folder = openDataFolder(data, console.error);
  const [clock, dice] = [createVirtualClock(), createDice(1)];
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
    if (number % 50 === 49) clock.advance(60_000);
  }
  folder.close();
}

/** Runs in the page. Each step does something, and waits for the frame that shows its result. */
const STEPS = `async (root) => {
  const all = (selector) => [...root.shadowRoot.querySelectorAll(selector)];
  const set = (selector, value, event) => Object.assign(all(selector)[0], { value }).dispatchEvent(new Event(event));
  const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const times = {};
  async function step(name, act, isShown) {
    const start = performance.now();
    act();
    do await frame(); while (!isShown() && performance.now() - start < 10000);
    if (!isShown()) throw new Error(name + " never showed");
    times[name] = performance.now() - start;
    await new Promise((resolve) => setTimeout(resolve, 300));
  }
  await step("open devices", () => (location.hash = "#/devices"), () => all(".chart").length > 0);
  await step("search", () => set("[type=search]", "lamp 17", "input"), () => all(".device .name")[0].textContent === "Lamp 17");
  await step("open history", () => (location.hash = "#/activity"), () => all("[data-state]").length === 50);
  const first = all("[data-state]")[0];
  await step("older page", () => all(".fields button").at(-1).click(), () => !first.isConnected);
  await step("filter", () => set("select", "failed", "change"), () => all("[data-state=verified]").length === 0);
  await step("why", () => all("[data-state]")[0].click(), () => all(".chain li").length > 0);
  all("dialog")[0].close();
  location.hash = "#/home";
  return times;
}`;

async function measure(browser, devices, receipts) {
  const folder = scratchFolder();
  const mqtt_devices = Array.from({ length: devices }, (_, n) => ({
    id: `l${n}`,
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

  const page = await openPage(browser);
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    await page.goto(`${hub.httpUrl}/sign-in?token=${OWNER_TOKEN}`);
    const load = await (
      await page.waitForFunction(
        () => document.body.firstElementChild.shadowRoot?.querySelector("[data-state]") && performance.now(),
      )
    ).jsonValue();
    rounds.push({
      "first load": load,
      ...(await page.evaluate(`(${STEPS})(document.body.firstElementChild)`)),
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
const large = await measure(browser, 2000, 100_000);
await browser.close();

const rows = Object.fromEntries(
  Object.keys(small).map((name) => [
    name,
    { small_ms: small[name], large_ms: large[name], ratio: Number((large[name] / small[name]).toFixed(1)) },
  ]),
);
console.log(`2,000 devices and 100,000 receipts against 50 and 2,500, median of ${ROUNDS}:`);
console.table(rows);
console.log(JSON.stringify(rows));
