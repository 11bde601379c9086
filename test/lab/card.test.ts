/** The card on a dashboard of the real Home Assistant, in Chromium. */
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { httpClient, mqttListener } from "../support/clients.ts";
import { eventually, serve } from "../support/processes.ts";
import { launchBrowser, openDashboard, SIZES, violationsIn } from "./browser.ts";
import { addDashboard } from "./dashboard.ts";
import { LOSSES } from "./devices.ts";
import { ADMIN, MQTT_URL, startLab } from "./lab.ts";

let lab;
let hub;
let http;
let browser;
let broker;
let dashboard;
let desktop;
const users = {};

const MARKUP = "<img src=x onerror=alert(1)>";
const DARK_PHONE = { colorScheme: "dark", locale: "de-DE", viewport: SIZES.phone };
const resources = () => lab.ask({ type: "lovelace/resources" });

async function startHub() {
  const mqtt_devices = [{ id: "odd", name: MARKUP, kind: "lock", command_topic: "odd/set" }];
  hub = await serve(lab.folder, { ...lab.options, http: { port: 8099 }, mqtt_devices });
  http = httpClient(hub.httpUrl);
}

async function open(user, view, options) {
  const page = await openDashboard(browser, user, `${dashboard}/${view}`, options);
  const card = page.locator("attest-hub-card").first();
  await card.locator(".device").first().waitFor();
  return card;
}

async function cardOf(user, view = "sections", options = {}) {
  const card = await open(user, view, options);
  onTestFinished(() => card.page().context().close());
  return card;
}

/** Home Assistant's frontend takes most of this file's time to load, so the adult's desktop stays open. */
function adultsCard() {
  onTestFinished(async () => (await desktop).page().keyboard.press("Escape"));
  desktop ??= open(users.Adult, "sections");
  return desktop;
}

beforeAll(async () => {
  [lab, browser] = await Promise.all([startLab(), launchBrowser()]);
  for (const name of ["Adult", "Child"]) users[name] = await lab.addUser(name);
  await startHub();
  for (const { id, username: role } of Object.values(users))
    await eventually(
      "the person",
      async () => (await http(`PUT /api/people/ha:${id}`, { role })).status === 200,
    );
  dashboard = await addDashboard(lab);
  broker = await mqttListener(MQTT_URL, "attest/status");
  await eventually("the card's resource", async () => (await resources()).length > 0);
});

afterAll(async () => {
  await Promise.all([browser?.close(), broker?.close(), hub?.stop()]);
  await lab?.stop();
});

test("P5: an unlock over MQTT appears, a child cannot approve it, an adult taps, and the lock opens once", async () => {
  const [childs, adults] = await Promise.all([cardOf(users.Child), adultsCard()]);
  const calls = await lab.events("call_service");
  await adults.page().evaluate(() => Object.assign(window, { neverReloaded: true }));

  await broker.publish("attest/devices/lock.front_door/actuate", "unlock");
  await adults.locator(".approval", { hasText: "Unlock Front Door" }).waitFor();

  // The child sees only its own request, with nothing to tap, and gains nothing by going around the page.
  await childs.getByRole("button", { name: "Unlock: Front Door" }).dblclick({ delay: 80 });
  await childs.getByRole("alertdialog").getByRole("button", { name: "Ask" }).click();
  await childs.getByText("Waiting for an adult").waitFor();
  await childs.locator(".device [data-outcome=held]").waitFor();
  expect([
    await childs.locator(".approval").count(),
    await childs.getByRole("button", { name: "Approve" }).count(),
  ]).toEqual([1, 0]);
  for (const { id } of await http.get("/api/approvals")) {
    const attempt = childs.evaluate(
      (card, id) =>
        card.house.call(`POST approvals/${id}`, { decision: "approve" }).catch(({ reason }) => reason),
      id,
    );
    expect(await attempt).toBe("forbidden");
  }
  await childs.getByRole("button", { name: "Why?", exact: true }).click();
  await childs.getByRole("button", { name: "Withdraw" }).click();
  await expect.poll(() => adults.locator(".approval").count()).toBe(1);
  expect((await lab.stateOf("lock.front_door")).state).toBe("locked");

  // The second half of a double tap finds the answer where the button was, and every control in its place.
  await adults.locator(".answered").waitFor({ state: "detached" });
  const approve = adults.getByRole("button", { name: "Approve" });
  await approve.click({ trial: true });
  const lockRow = () => adults.locator(".device").first().boundingBox();
  const [{ x, y }, before] = [await approve.boundingBox(), await lockRow()];
  await approve.click();
  await adults.locator(".answered").waitFor();
  expect(await lockRow()).toEqual(before);
  await adults.page().mouse.click(x + 20, y + 20);
  const row = adults.locator("[data-state=verified]", { hasText: "Unlock Front Door" });
  expect(await row.innerText()).toMatch(/Verified · Home Assistant says so · MQTT/);
  expect((await lab.stateOf("lock.front_door")).state).toBe("unlocked");
  expect(calls.filter(({ data }) => data.domain === "lock").map(({ data }) => data.service)).toEqual([
    "unlock",
  ]);
  expect(await adults.page().evaluate(() => window.neverReloaded)).toBe(true);

  await adults.getByRole("button", { name: /^Front Door Unlocked/ }).click();
  await adults.getByText("Adult approved it.").waitFor();
  expect(await adults.locator(".chain li").first().innerText()).toContain("MQTT asked: Unlock Front Door.");

  await http(`PUT /api/people/ha:${users.Child.id}`, { role: "guest" });
  await http.actuate("lock.front_door", "lock");
  await childs.getByText("ask an owner to change the role of Child").waitFor();
  expect(await childs.getByRole("switch").count()).toBe(0);
});

test("P5: an adult's tap on Unlock is confirmed first, and a request that nobody answers says so", async () => {
  const card = await adultsCard();
  await http.actuate("lock.front_door", "lock");
  const calls = await lab.events("call_service");
  await card.getByRole("button", { name: "Unlock: Front Door" }).dblclick({ delay: 80 });
  await card
    .getByRole("alertdialog", { name: "Unlock Front Door?" })
    .getByRole("button", { name: "Cancel" })
    .click();

  await broker.publish("attest/devices/lock.front_door/actuate", { command: "unlock", expires_in: 1 });
  await card.locator(".answered").getByText("Nobody approved in time").waitFor();
  expect(calls.filter(({ data }) => data.domain === "lock")).toEqual([]);
});

test("a tile tells of a tap that failed, the card keeps it in sight, and the badge counts it until it is put right", async () => {
  const card = await adultsCard();
  const [lamp, plug] = [0, 1].map((index) => card.page().locator("attest-hub-tile").nth(index));
  const badge = card.page().locator("attest-hub-badge");
  await badge.getByText("All is well").waitFor();
  expect(await plug.getByRole("switch").isDisabled()).toBe(true);

  const deaf = [...LOSSES.keys()].filter((id) => id !== "lamp_1");
  for (const id of deaf) LOSSES.set(id, 10);
  await lamp.getByRole("switch").dblclick({ delay: 80 });
  await Promise.all(deaf.slice(1).map((id) => http.actuate(`light.${id}`, "turn_on")));
  await lamp.locator("[data-outcome=failed]").waitFor();
  for (let count = 0; count < 5; count++) await http.actuate("light.lamp_1", "toggle");
  const troubles = card.getByRole("region", { name: "Still needs a look" });
  await troubles.getByRole("button", { name: "Show more (6)" }).click();
  await troubles.getByText("Turn on lamp_0").waitFor();
  expect(await http.get("/api/receipts?device=light.lamp_0")).toHaveLength(1);
  await badge.getByRole("button", { name: "9 need a look" }).click();
  await badge
    .getByRole("dialog")
    .getByText(/lamp_\d did not do it/)
    .first()
    .waitFor();
  expect([await violationsIn(badge), await violationsIn(lamp)]).toEqual([[], []]);
  // Back closes the dialog, and stays on the dashboard.
  const address = card.page().url();
  await card.page().goBack();
  await badge.getByRole("dialog").waitFor({ state: "detached" });
  expect(card.page().url()).toBe(address);

  for (const id of deaf) LOSSES.set(id, 0);
  await lab.ask({
    type: "call_service",
    domain: "light",
    service: "turn_on",
    target: { entity_id: deaf.map((id) => `light.${id}`) },
  });
  await lamp.getByRole("switch", { checked: true }).waitFor();
  await badge.getByText("All is well").waitFor();
  await expect.poll(() => lamp.locator("[data-outcome]").count()).toBe(0);
});

test("what an owner redacts leaves another's open card", async () => {
  const card = await adultsCard();
  const { token } = (await http("POST /api/tokens", { name: "Zanzibar", role: "automation" })).body;
  const { id } = await httpClient(hub.httpUrl, token).actuate("light.kitchen_lights", "turn_on");
  await card.getByText("Zanzibar").first().waitFor();
  await http("POST /api/redactions", { receipt: id });
  await expect.poll(() => card.getByText("Zanzibar").count()).toBe(0);
});

test("a control works from the keyboard, and a person settles what is uncertain", async () => {
  const card = await adultsCard();
  await card.getByRole("switch", { name: "Ceiling Lights" }).press("Space");
  await card.getByRole("switch", { name: "Ceiling Lights", checked: false }).waitFor();

  const tile = card.page().locator("attest-hub-tile").nth(2);
  await tile.getByRole("switch").press("Space");
  await tile.locator("[data-outcome=uncertain]").waitFor();
  const [{ id }] = await http.get("/api/receipts?device=switch.decorative_lights");
  await card.locator("[data-state=uncertain]").press("Enter");
  await card.getByRole("button", { name: "It worked", exact: true }).press("Enter");
  await card.getByRole("dialog").getByText("Adult says that Decorative Lights did it.").waitFor();
  await card.page().keyboard.press("Escape");
  await expect
    .poll(() => card.locator(":focus").innerText())
    .toMatch(/Decorative Lights.*Verified.*A person saw it/s);
  expect((await http.get(`/api/receipts/${id}`)).reason).toBe("settled");
});

test.each([
  ["sections", "light, on a desktop, in English", "Unlock", adultsCard],
  [
    "masonry",
    "dark, on a phone, in German",
    "aufschließen",
    () => cardOf(users.Adult, "masonry", DARK_PHONE),
  ],
])("in a %s view, %s: a name stays text, and axe finds nothing", async (view, _, verb, opened) => {
  const card = await opened();
  await http.actuate("switch.unplugged", "turn_on");
  await broker.publish("attest/devices/mqtt:odd/actuate", {
    id: view,
    command: "unlock",
    untrusted_sources: [MARKUP],
  });
  onTestFinished(() => http(`POST /api/receipts/${view}/cancel`));
  await card.locator(".approval").getByText(verb).waitFor();

  const text = await card.locator(".approval").innerText();
  expect([text.split(MARKUP).length - 1, text.includes(verb), await card.locator("img").count()]).toEqual([
    2,
    true,
    0,
  ]);
  const fetched = await card.evaluate(() =>
    Object.keys(localStorage).filter((key) => key.startsWith("attest-hub.")),
  );
  expect(fetched).toEqual(view === "masonry" ? ["attest-hub.card.de.json"] : []);
  expect(await violationsIn(card)).toEqual([]);
  await card.locator("[data-state=failed]").first().click();
  await card.locator(".chain").waitFor();
  expect(await violationsIn(card)).toEqual([]);
});

test("an open goal appears below the controls with its time left, and is cancelled there", async () => {
  const card = await adultsCard();
  const control = () => card.getByRole("switch", { name: "Ceiling Lights" }).boundingBox();
  await expect.poll(() => card.locator(".approval, .answered").count()).toBe(0);
  const before = await control();
  await http("POST /api/devices/light.steady/actuate?wait=true", { command: "turn_on", for: 1200 });
  await card
    .getByRole("timer")
    .filter({ hasText: /^Ends in 19 min/ })
    .waitFor();
  await card.locator(".goal .badge path").waitFor();
  expect([await control(), await violationsIn(card)]).toEqual([before, []]);
  await card.locator(".goal .row").click();
  await card.locator(".chain").waitFor();
  expect(await card.locator(".chain").getByText("steady is on.").count()).toBe(1);
  await card.page().keyboard.press("Escape");

  await card.getByRole("button", { name: "Cancel: Turn on steady" }).click();
  await card.locator(".goal").waitFor({ state: "detached" });
  expect([await http.get("/api/goals"), lab.truth.get("steady").state]).toEqual([[], "ON"]);
});

test("Home Assistant's visual editors edit the card, the tile and the badge", async () => {
  const page = (await cardOf(ADMIN, "sections?edit=1")).page();
  await page.locator("hui-card-edit-mode").first().click();
  const editor = page.locator("hui-dialog-edit-card");
  await editor.getByRole("textbox", { name: "Title" }).fill("Front of the house");
  expect(await editor.locator("attest-hub-card h2.title").innerText()).toBe("Front of the house");
  await editor.getByRole("button", { name: "Cancel" }).click();

  await page
    .locator("hui-card-edit-mode", { has: page.locator("attest-hub-tile") })
    .first()
    .click();
  await editor.getByRole("textbox", { name: "Name" }).fill("Reading lamp");
  await editor.locator("attest-hub-tile").getByText("Reading lamp").waitFor();
  await editor.locator("ha-selector-select").click();
  await editor.getByText(MARKUP).click();
  await editor.locator("attest-hub-tile [data-device='mqtt:odd']").waitFor();
  await editor.getByRole("button", { name: "Cancel" }).click();

  await page.locator("hui-badge-edit-mode").first().click();
  const badgeEditor = page.locator("hui-dialog-edit-badge");
  await badgeEditor.getByRole("textbox", { name: "Name" }).fill("House");
  await badgeEditor.locator("attest-hub-badge").getByText("House").waitFor();
  const offered = await page.evaluate(() =>
    [...window.customCards, ...window.customBadges].map(({ type }) => type),
  );
  expect(offered).toEqual(["attest-hub-card", "attest-hub-tile", "attest-hub-badge"]);
});

test("P12: it says when the hub is away, and comes back by itself, still registered once", async () => {
  const card = await adultsCard();
  await hub.stop();
  expect(await card.getByRole("alert").innerText()).toContain("Attest Hub is not answering");
  await startHub();
  await card.getByRole("alert").waitFor({ state: "detached" });
  expect((await resources()).map(({ url }) => url.slice(0, 20))).toEqual(["data:text/javascript"]);
});
