/** Settings, used in a real browser. */
import { rmSync } from "node:fs";
import { join } from "node:path";
import Database from "better-sqlite3";
import { expect, test } from "vitest";
import { declare, PRACTICE_HOUSE } from "../../../src/demo/house.ts";
import { driverFor, needFor, SECRET, startRelay, WITH_CREDENTIAL } from "../../features/drivers/support.ts";
import { httpClient } from "../../support/clients.ts";
import { startBareHub, startPracticeHub } from "../../support/hub.ts";
import { addAgent } from "../../support/mcp.ts";
import { standInForOllama } from "../../support/ollama.ts";
import { violationsIn } from "../browser.ts";
import { doubleTap, holdSaves, openPanel, startLargeHub } from "./open.ts";

async function open(hub, path, options = {}) {
  const panel = await openPanel(hub, path, options);
  const { page } = panel;
  const dialog = page.getByRole("dialog").last();
  return {
    ...panel,
    dialog,
    closed: () => dialog.waitFor({ state: "detached" }),
    axe: async () => expect(await violationsIn(dialog)).toEqual([]),
    async pick(label, name) {
      await page.getByRole("combobox", { name: label }).fill(name);
      await page.keyboard.press("Enter");
    },
  };
}

const personNamed = async ({ http }, name) =>
  (await http.get("/api/people")).people.find((one) => one.name === name);

test("auto-retry is one switch, and no quick tick is lost, nor a change from elsewhere", async () => {
  const hub = await startLargeHub(30);
  const { page, pick } = await open(hub, "settings");
  await page.getByRole("switch", { name: "Auto-retry" }).click();
  await page.getByRole("link", { name: /Exceptions/ }).click();
  await page.getByLabel("Attic").waitFor();
  await hub.http("PUT /api/watching", { mending: { all: true, except: { labels: ["Noisy"] } } });

  const release = await holdSaves(page);
  for (const area of ["Attic", "Cellar", "Garden"]) await page.getByLabel(area).check();
  await page.getByLabel("Cellar").uncheck();
  await pick("Leave out a device", "Desk lamp");
  release();
  await expect
    .poll(async () => (await hub.http.get("/api/watching")).mending, { timeout: 20_000 })
    .toMatchObject({
      all: true,
      except: { areas: ["Attic", "Garden"], labels: ["Noisy"], devices: ["mqtt:lamp"] },
    });
});

test("an owner takes a suggestion, is asked before a lock stops being important, and ticks phones quickly", async () => {
  const hub = await startPracticeHub();
  hub.handle.policy.meetUsers([{ id: "ann", name: "Ann", admin: true }], { whole: true });
  const { page, go, press, answer } = await open(hub, "settings");
  // Only Home Assistant knows phones.
  const phones = ["a", "b", "c"].map((id) => ({ id: `mobile_app_${id}`, name: `Phone ${id}`, user: "ann" }));
  await page.route("**/api/people", async (route) =>
    route.fulfill({ json: { ...(await hub.http.get("/api/people")), phones } }),
  );
  await go("settings/alerts");
  await press("Remove Back door");
  await answer("Cancel");
  await press(/^Important: Heater plug/);
  const release = await holdSaves(page);
  for (const name of ["Phone a", "Phone c"]) await page.getByLabel(name).uncheck();
  release();
  await expect
    .poll(async () => (await personNamed(hub, "Ann")).phones, { timeout: 20_000 })
    .toEqual(["mobile_app_b"]);
  const { devices } = await hub.http.get("/api/important");
  expect(devices.flatMap(({ device, important }) => (important ? device : []))).toEqual(
    expect.arrayContaining(["mqtt:door", "mqtt:plug"]),
  );
});

test("a double tap or a second try makes one token, for devices that exist; it is named, and gone when a later try fails", async () => {
  const hub = await startPracticeHub();
  const { page, press, pick, sees, answer, dialog, closed, axe } = await open(hub, "settings/tokens");
  await press("New token");
  await page.getByLabel("Name").fill("Flow");
  await page.getByRole("switch", { name: "Only some devices" }).click();
  await pick("Add a device", "Desk lamp, Garage");
  for (const name of ["Desk lamp", "Garage"]) await pick("Add a device", name);
  await axe();
  // The hub makes the token, and its first answer is lost.
  await page.route("**/api/tokens", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await press("Make token");
  await sees("did not answer");
  await doubleTap(page.getByRole("button", { name: "Make token" }));
  const token = await page.getByRole("textbox", { name: "Token for Flow" }).inputValue();
  await axe();
  expect(await hub.http.get("/api/tokens")).toHaveLength(1);
  expect((await personNamed(hub, "Flow")).devices).toEqual(["mqtt:lamp", "mqtt:garage"]);
  const flow = httpClient(hub.httpUrl, token);
  const { id } = await flow.actuate("mqtt:garage", "open_cover");

  await press("Close");
  await press("New token");
  await page.getByLabel("Name").fill("MQTT");
  await press("Make token");
  await sees('The name "MQTT" is taken.');
  await page.getByLabel("Name").fill("Tab\tbed");
  await press("Make token");
  await expect.poll(() => dialog.getByRole("alert").innerText()).not.toContain("taken");
  expect(await dialog.getByRole("alert").innerText()).not.toMatch(/name:|control char/);
  expect(await page.locator(".secret").count()).toBe(0);
  await press("Close");
  await closed();

  await press(/^Flow/);
  await press("Revoke");
  await answer("Revoke");
  await sees("There are no tokens.");
  expect([(await hub.http.final(id)).state, await hub.http.get("/api/approvals")]).toEqual(["refused", []]);
});

test("a token is copied in a frame, as under ingress, and with no clipboard API, as over plain http", async () => {
  const hub = await startPracticeHub();
  const { page } = await open(hub, "settings");
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await page.setContent(
    '<input id="paste"><iframe width="340" height="700" src="./?framed#/settings/agents"></iframe>',
  );
  const frame = page.frameLocator("iframe");
  await frame.getByRole("button", { name: "Add an agent" }).click();
  await frame.getByLabel("Name").fill("Butler");
  await page.keyboard.press("Enter");
  await frame.getByRole("button", { name: "Copy" }).click();
  await frame.getByText("Copied").waitFor();
  await page.locator("#paste").press("Control+V");
  const agent = httpClient(hub.httpUrl, await page.locator("#paste").inputValue());
  expect(await agent.get("/api/me")).toMatchObject({ name: "Butler", role: "agent" });
});

test("a person is added and signs in by a link; no key press changes a role, and the only owner stays one", async () => {
  const hub = await startPracticeHub();
  const { token } = (await hub.http("POST /api/people", { name: "Ann", role: "owner" })).body;
  const { page, press, sees, answer, dialog, closed, axe } = await open(hub, "settings/people", { token });
  await press("Add a person");
  await page.getByLabel("Name").fill("Kit");
  await page.getByRole("radio", { name: /^Child/ }).check();
  await axe();
  await press(/^Add$/);
  const link = await page.getByRole("textbox", { name: "Sign-in link for Kit" }).inputValue();
  const cookie = (await fetch(link, { redirect: "manual" })).headers.get("set-cookie").split(";")[0];
  const asKit = (path) =>
    fetch(`${hub.httpUrl}/api/${path}`, { headers: { cookie } }).then((answer) => answer.json());
  expect(await asKit("me")).toMatchObject({ name: "Kit", role: "child" });
  await press("Close");

  // An empty list is no device, and only the switch lifts it.
  for (const isLimited of [true, false]) {
    await press(/^Kit/);
    await page.getByRole("switch", { name: "Only some devices" }).click();
    await press("Save");
    await closed();
    expect((await asKit("devices")).length === 0).toBe(isLimited);
  }

  await press(/^Ann/);
  await sees("The house needs an owner.");
  expect(await dialog.getByRole("radio", { disabled: true }).count()).toBe(3);
  await axe();
  await press("Close");

  await press(/^Kit/);
  await dialog.getByRole("radio", { checked: true }).focus();
  for (const key of ["ArrowUp", "ArrowUp", "Enter"]) await page.keyboard.press(key);
  await sees("Make Kit an owner?");
  await answer("Cancel");
  expect((await asKit("me")).role).toBe("child");
  await press("Save");
  await answer("Make owner");
  await closed();
  expect((await asKit("me")).role).toBe("owner");

  await press(/^Ann/);
  await page.getByRole("radio", { name: /^Adult/ }).check();
  await press("Save");
  await sees("You lose these settings at once.");
  await answer("Change the role");
  await sees("Only an owner can change the other settings.");
});

test("saving an agent twice leaves the others alone, and one that has read outsiders' text is trusted again", async () => {
  const hub = await startPracticeHub();
  const [alfred] = [await addAgent(hub, "Alfred"), await addAgent(hub, "Jeeves")];
  const { page, press, pick, enter, sees, answer, closed, axe } = await open(hub, "settings/agents");
  await press(/^Alfred/);
  await page.getByRole("switch", { name: "Only some devices" }).click();
  await pick("Add a device", "Desk lamp");
  await axe();
  await doubleTap(page.getByRole("button", { name: "Save" }));
  await closed();
  await press(/^Alfred/);
  await enter("Commands a minute", "7");
  await sees("Only Desk lamp · 7 commands a minute");
  expect(await page.locator("li .name").allInnerTexts()).toEqual(["Alfred", "Jeeves"]);
  expect((await hub.http.get("/api/agents")).map(({ devices }) => devices)).toEqual([["mqtt:lamp"], null]);

  hub.handle.agents.taint(hub.handle.agents.find("Alfred"), ["calendar.family"]);
  await sees("has read outsiders' text from calendar.family");
  await press("Trust again");
  await answer("Trust again");
  await expect.poll(async () => (await alfred("whoami")).untrusted_sources).toEqual([]);
});

test("classing a lock as routine asks first, and guarding a plug does not", async () => {
  const hub = await startPracticeHub();
  const { page, press, pick, sees, answer, closed, axe } = await open(hub, "settings/approval");
  const risksOf = async (id) => (await hub.http.get(`/api/devices/${id}`)).risks;
  await press("Add a rule");
  await pick("Device", "Back door");
  await page.getByRole("radio", { name: /^Routine/ }).check();
  await axe();
  await press("Save");
  await sees("Back door: lower the protection?");
  await answer("Cancel");
  expect((await risksOf("mqtt:door")).unlock).toBe("guarded");
  await press("Save");
  await answer("Lower it");
  await closed();
  expect((await risksOf("mqtt:door")).unlock).toBe("routine");

  await press("Add a rule");
  await pick("Device", "Heater plug");
  await press("Save");
  await closed();
  await press("Remove: Heater plug");
  await answer("Cancel");
  expect((await risksOf("mqtt:plug")).turn_on).toBe("guarded");
});

test("the review classes what is unknown or may work a door, and asks before it frees any", async () => {
  const mqtt_devices = [
    ["shade", "Shade", "cover"],
    ["gate", "Side entrance", "cover"],
    ["relay", "Garage door relay", "switch"],
  ].map(([id, name, kind]) => ({ id, name, kind, command_topic: `${id}/set`, state_topic: id }));
  const hub = await startBareHub({ mqtt_devices });
  const { page, press, sees, answer } = await open(hub, "settings/approval");
  for (const name of ["Side entrance", "Garage door relay"])
    await page.getByRole("radiogroup", { name }).getByLabel("Guarded").check();
  await press("The rest are routine");
  await press("Save");
  await sees("Shade: lower the protection?");
  await answer("Lower it");
  await expect.poll(() => hub.http.get("/api/policy/review")).toMatchObject({ unknown: [], suspects: [] });
  const { risks } = await hub.http.get("/api/policy");
  expect([...new Set(risks.map(({ name, risk }) => `${name}: ${risk}`))].sort()).toEqual([
    "Garage door relay: guarded",
    "Shade: routine",
    "Side entrance: guarded",
  ]);
});

test("a double tap sets one task; the hub believes a worker only as far as it sees, however the state is written", async () => {
  const hub = await startPracticeHub();
  const agent = await addAgent(hub, "Butler");
  const { page, press, pick, sees, closed, axe } = await open(hub, "settings/tasks");
  await press("New task");
  await page.getByLabel("What is to be done").fill("<i>Light</i> the desk");
  await pick("Device", "Desk lamp");
  await page.getByLabel("It is done when").selectOption("on");
  await axe();
  await doubleTap(page.getByRole("button", { name: "Set the task" }));
  await closed();
  async function claimDone({ id }) {
    await agent("accept_task", { id });
    await agent("report_task", { id, done: true, text: "It is so." });
  }
  const { tasks } = await agent("list_tasks");
  expect(tasks).toHaveLength(1);
  await claimDone(tasks[0]);
  await sees("Failed · set by Owner");
  await page.getByText("Details").click();
  await Promise.all(["<i>Light</i> the desk", "The hub saw that it is not", "It is so."].map(sees));

  const acceptance = [{ device: "mqtt:lamp", when: { is: "Off" } }];
  await claimDone(
    (await hub.http("POST /api/tasks", { title: "Dark", allowed: [{ device: "mqtt:lamp" }], acceptance }))
      .body,
  );
  await sees("Verified · set by Owner");
});

test("a driver says what it claims to be, is announced while it waits, and is revoked only after a question", async () => {
  const relay = await startRelay({ secret: SECRET });
  const reasoning = "<b>It speaks JSON.</b>";
  const written = {
    reasoning,
    kind: "switch",
    needs: [needFor(relay, WITH_CREDENTIAL)],
    source: driverFor(relay),
  };
  const ollama = await standInForOllama(() => JSON.stringify(written));
  const hub = await startBareHub({ ollama: { url: ollama.url } });
  const { page, go, press, sees, answer } = await open(hub, "settings/drivers");
  const status = async () => (await hub.http.get("/api/tools"))[0].status;
  await page.getByLabel("Name").fill("Shed relay");
  await page.getByLabel("Describe the device").fill("A relay in the shed");
  await press("Write a driver");
  await Promise.all([reasoning, "It claims to be a switch"].map(sees));
  await go("settings");
  await page.getByRole("link", { name: /A driver waits for an owner/ }).click();

  await page.getByLabel("Authorization for").fill("ü");
  await press("Allow: Shed relay");
  await sees("A credential has at least 4 characters");
  await page.getByLabel("Authorization for").fill(SECRET);
  expect([await violationsIn(page.locator("main")), relay.requests]).toEqual([[], []]);
  await press("Allow: Shed relay");
  await sees("It shows: off");
  await press("That is right");
  await sees("1 of 3 runs");
  await press("Revoke: Shed relay");
  await answer("Cancel");
  expect(await status()).toBe("probation");
  await press("Revoke: Shed relay");
  await answer("Revoke");
  await expect.poll(status).toBe("proposed");
});

test("after a restored backup an owner confirms grants, and the ledger's page says whether it is sound", async () => {
  const old = await startPracticeHub();
  for (const [device, command] of Object.entries({ "mqtt:door": "unlock", "mqtt:garage": "open_cover" }))
    await old.http("POST /api/policy/grants", { requester: "mqtt", device, command });
  await old.stop();
  rmSync(join(old.data, "hub.mark"));
  const hub = await startBareHub({ mqtt_devices: PRACTICE_HOUSE.map(declare) }, old.data);
  const { page, go, press, sees } = await open(hub, "settings");
  const waiting = async () =>
    (await hub.http.get("/api/policy")).grants.filter((grant) => grant.waiting).length;
  await page.getByRole("link", { name: /A backup was restored/ }).click();
  await page.getByLabel("Unlock Back door").check();
  await sees("The ledger is sound");
  expect(await violationsIn(page.locator("main"))).toEqual([]);
  await press("Acknowledge");
  await expect.poll(waiting).toBe(1);

  const db = new Database(join(hub.data, "ledger.db"));
  db.exec("UPDATE entries SET actor = 'someone' WHERE seq = 1");
  db.close();
  await press("Check now");
  await sees("The ledger is damaged or was altered");

  await go("settings/approval");
  await press("Confirm: Open Garage");
  await expect.poll(waiting).toBe(0);
  await press("Remove: Unlock Back door");
  await go("settings/changes");
  await sees("MQTT must ask again: Unlock Back door");
});

test("an owner removes a longest on-time, and is asked before the pause and before removing it all", async () => {
  const hub = await startPracticeHub();
  await hub.http("PUT /api/devices/mqtt:lamp/longest-on", { seconds: 5400 });
  const { page, go, press, sees, answer } = await open(hub, "settings/watching");
  await sees("At most 1 hr 30 min");
  await press("Remove: Desk lamp");
  await expect.poll(() => hub.http.get("/api/longest-on")).toEqual([]);
  const pause = page.getByRole("switch", { name: "Pause the hub" });
  await pause.click();
  await answer("Cancel");
  await expect.poll(() => pause.isChecked()).toBe(false);
  await pause.click();
  await answer("Pause the hub");
  await sees("Attest Hub is paused");

  await go("settings/removal");
  await press("Remove it all");
  await answer("Remove");
  await press("Install it again");
  await expect.poll(() => hub.http.get("/api/watching")).toMatchObject({ paused: true, installed: true });
});
