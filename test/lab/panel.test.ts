/** The panel in Chromium, by each way of signing in. */
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { httpClient } from "../support/clients.ts";
import { startBareHub, temporaryFolder } from "../support/hub.ts";
import { eventually, OWNER_TOKEN, serve } from "../support/processes.ts";
import { launchBrowser, logIn, openPage, violationsIn } from "./browser.ts";
import { addDashboard } from "./dashboard.ts";
import { INGRESS_PATH, SUPERVISOR_PEER, standInForIngress } from "./ingress.ts";
import { ADMIN, startLab } from "./lab.ts";

let lab;
let hub;
let http;
let browser;
let user;

async function open(url, options) {
  const page = await openPage(browser, options);
  onTestFinished(() => page.context().close());
  if (url) await page.goto(url);
  return page;
}

const asOwner = (options) => open(`${hub.httpUrl}/sign-in?token=${OWNER_TOKEN}`, options);
const tabsOf = async (page) => (await page.locator("nav.places").innerText()).match(/\p{L}+/gu);

beforeAll(async () => {
  [lab, browser] = await Promise.all([startLab(), launchBrowser()]);
  user = await lab.addUser("Lodger");
  hub = await serve(lab.folder, lab.options);
  http = httpClient(hub.httpUrl);
});

afterAll(async () => {
  await Promise.all([browser?.close(), hub?.stop()]);
  await lab?.stop();
});

test("a user signs in through Home Assistant's own login, sees what their role may, and signs out", async () => {
  const page = await open(`${hub.httpUrl}/#/activity?state=failed`);
  await page.getByLabel("Token").fill("wrong");
  await page.keyboard.press("Enter");
  expect(await page.getByRole("alert").innerText()).toContain("does not accept");
  expect(await violationsIn(page.locator("html"))).toEqual([]);

  await page.getByRole("button", { name: "Sign in with Home Assistant" }).click();
  await logIn(page, user);
  expect(await tabsOf(page)).toEqual(["Home", "Devices", "Activity", "Assistant"]);
  expect(page.url()).toBe(`${hub.httpUrl}/#/activity?state=failed`);
  await http(`PUT /api/people/ha:${user.id}`, { role: "owner" });
  await http.actuate("light.steady", "turn_on");
  await page.getByRole("link", { name: "Settings" }).waitFor();
  await http(`PUT /api/people/ha:${user.id}`, { role: "guest" });

  await page.getByRole("button", { name: "Sign out Lodger" }).click();
  await page.getByLabel("Token").waitFor();
});

test("the first run sets a role, and keeps what was chosen for the devices that are unknown", async () => {
  const page = await asOwner();
  await page.getByRole("link", { name: "Set up" }).click();
  const press = (name, within = page) => within.getByRole("button", { name }).click();
  await press(/Lodger/);
  await page.getByRole("radio", { name: /Adult/ }).check();
  await press("Save");
  await page.getByRole("alertdialog").getByRole("button").last().click();
  await press("Next");
  await page.getByRole("radiogroup", { name: "Push" }).getByLabel("Guarded").check();
  await press("The rest are routine");
  // What was chosen is saved by going on.
  await press("Next");
  await press("Lower it", page.getByRole("alertdialog"));
  await page.getByRole("heading", { name: /^\d+ of \d+ devices can be confirmed/ }).waitFor();
  await press("Done");
  await page.getByRole("heading", { name: "The last 7 days" }).waitFor();

  const risksOf = async (id) => (await http.get(`/api/devices/${id}`)).risks;
  expect([await risksOf("button.push"), await risksOf("input_button.bell")]).toEqual([
    { press: "guarded" },
    { press: "routine" },
  ]);
  expect((await http.get("/api/people")).people).toContainEqual(
    expect.objectContaining({ name: "Lodger", role: "adult" }),
  );
  expect((await http.get("/api/setup")).done).toBe(true);
});

test("an owner makes a token, always allows its request, and takes that back", async () => {
  const page = await asOwner();
  await page.goto(`${hub.httpUrl}/#/settings/tokens`);
  await page.getByRole("button", { name: "New token" }).click();
  await page.getByLabel("Name", { exact: true }).fill("Flow");
  await page.getByRole("button", { name: "Make token" }).click();
  const flow = httpClient(
    hub.httpUrl,
    await page.getByRole("textbox", { name: "Token for Flow" }).inputValue(),
  );
  await page.keyboard.press("Escape");

  const { id } = await flow.actuate("lock.openable_lock", "unlock");
  await page.getByRole("link", { name: "Home" }).click();
  await page.getByRole("button", { name: "Always allow Flow" }).click();
  expect([(await flow.final(id)).state, (await flow.actuate("lock.openable_lock", "unlock")).state]).toEqual([
    "verified",
    "verified",
  ]);

  await page.goto(`${hub.httpUrl}/#/settings/approval`);
  await page.getByRole("button", { name: "Remove: Unlock Openable Lock" }).click();
  await expect.poll(async () => (await http.get("/api/policy")).grants).toEqual([]);
  expect((await flow.actuate("lock.openable_lock", "unlock")).state).toBe("held");
});

test("a device's page switches auto-retry for that device alone", async () => {
  const page = await asOwner();
  await page.goto(`${hub.httpUrl}/#/devices/light.steady`);
  const autoRetry = page.getByRole("switch", { name: "Auto-retry" });
  await autoRetry.waitFor();
  await http("PUT /api/watching", { mending: { devices: ["light.lossy"] } });
  await autoRetry.click();
  await expect
    .poll(async () => (await http.get("/api/watching")).mending.devices)
    .toEqual(["light.lossy", "light.steady"]);
});

test("a low battery is told on its device's page, which leads to the sensor", async () => {
  const publish = (topic, payload) =>
    lab.ask({
      type: "call_service",
      domain: "mqtt",
      service: "publish",
      service_data: { topic, payload, retain: true },
    });
  const device = { identifiers: ["shed"], name: "Shed" };
  await publish("shed", "12");
  for (const name of ["humidity", "battery"]) {
    const sensor = {
      unique_id: name,
      device,
      state_topic: "shed",
      device_class: name,
      unit_of_measurement: "%",
    };
    await publish(`homeassistant/sensor/${name}/config`, JSON.stringify(sensor));
  }
  const low = await eventually("the finding", async () => (await http.get("/api/report")).sensors[0]);
  const page = await asOwner();
  await page.goto(`${hub.httpUrl}/#/devices/${low.device}`);
  await page.getByText("Its battery is at 12 %. Change or charge its battery.").waitFor();
  await page.getByRole("link", { name: "Show the sensor" }).click();
  await page.getByRole("heading", { name: /Battery/, level: 1 }).waitFor();
  expect(await page.locator(".device").innerText()).toContain("12 %");
});

test("an owner ties a witness, which then verifies a command, and a pause shows as a gap", async () => {
  const page = await asOwner();
  const press = (name, within = page) => within.getByRole("button", { name }).click();
  await page.goto(`${hub.httpUrl}/#/devices/switch.decorative_lights`);
  await press(/^Witness/);
  await page.getByRole("combobox", { name: "Sensor" }).fill("sensor.power_consumption");
  await page.keyboard.press("Enter");
  await press("Save");
  await page.getByText("It is on when Power consumption is above 3.").waitFor();

  await page.goto(`${hub.httpUrl}/#/settings/watching`);
  await page.getByRole("switch", { name: "Pause the hub" }).click();
  await press("Pause the hub", page.getByRole("alertdialog"));
  await page.getByText("Attest Hub is paused").waitFor();
  await page.getByRole("link", { name: "Activity" }).click();
  await page.getByText(/gaps? in what the hub saw/).click();
  await page.getByText("The hub was paused.").waitFor();
  await http("PUT /api/watching", { paused: false });
  expect(await http.actuate("switch.decorative_lights", "turn_on")).toMatchObject({
    state: "verified",
    evidence: { grade: "witness" },
  });
});

test("under ingress the card and the panel are signed in as the user, and the panel takes the theme, copies a token and leads to where a person is added", async () => {
  const supervisor = { slug: "local_attest_hub", peer: SUPERVISOR_PEER };
  const addOn = await startBareHub({ home_assistant: lab.options.home_assistant }, temporaryFolder(), {
    supervisor,
  });
  await eventually("the card", async () =>
    atob((await lab.ask({ type: "lovelace/resources" }))[0].url.split(",")[1]).includes(supervisor.slug),
  );
  const page = await open(undefined, { locale: "de-DE" });
  const ingress = await standInForIngress(
    addOn.httpUrl,
    supervisor.slug,
    (await lab.ask({ type: "auth/current_user" })).id,
  );
  await page.goto(`${ingress.url}${await addDashboard(lab)}/sections`);
  await logIn(page, ADMIN);

  const card = page.locator("attest-hub-card");
  await card.locator(".device").first().waitFor();
  ingress.session = "second";
  await card.getByRole("switch", { name: "Ceiling Lights" }).click();
  expect(await card.locator("[data-state=verified]").innerText()).toContain("Owner");

  await page.evaluate((src) => {
    document.documentElement.style.setProperty("--primary-background-color", "rgb(1, 2, 3)");
    const style = "position: fixed; z-index: 99; width: 100%; height: 100%";
    document.body.prepend(Object.assign(document.createElement("iframe"), { id: "panel", src, style }));
  }, INGRESS_PATH);
  const panel = page.frameLocator("#panel");
  expect(await tabsOf(panel)).toContain("Einstellungen");
  expect(await panel.locator("body").evaluate((body) => getComputedStyle(body).backgroundColor)).toBe(
    "rgb(1, 2, 3)",
  );

  const follow = (name) => panel.getByRole("link", { name }).first().click();
  const press = (name) => panel.getByRole("button", { name }).click();
  for (const name of ["Einstellungen", /^Tokens/]) await follow(name);
  await press("Neues Token");
  await panel.getByLabel("Name", { exact: true }).fill("Flow");
  await page.keyboard.press("Enter");
  await press("Kopieren");
  await panel.getByText("Kopiert").waitFor();
  await page.context().grantPermissions(["clipboard-read"]);
  const flow = httpClient(addOn.httpUrl, await page.evaluate(() => navigator.clipboard.readText()));
  expect(await flow.get("/api/me")).toMatchObject({ name: "Flow" });
  await page.keyboard.press("Escape");
  await expect.poll(() => panel.locator("body").evaluate(() => history.state)).toBe(null);

  for (const name of ["Einstellungen", /^Personen/, /in Home Assistant/]) await follow(name);
  await page.waitForURL(/\/config\/person/, { waitUntil: "commit" });
});
