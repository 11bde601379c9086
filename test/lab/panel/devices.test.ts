/** The list of devices, a device's page, found devices, and what a tap does. */
import { expect, onTestFinished, test } from "vitest";
import { startBareHub, startPracticeHub } from "../../support/hub.ts";
import { startPrinter } from "../../support/printer.ts";
import { startRenderer } from "../../support/renderer.ts";
import { MODELS, startBridge } from "../../support/zigbee2mqtt.ts";
import { violationsIn } from "../browser.ts";
import { doubleTap, openPanel, startLargeHub } from "./open.ts";

const rowOf = (page, id) => page.locator(`[data-device="${id}"]`);
const namesIn = (page) => page.locator(".device .name").allInnerTexts();
const receiptsOf = (hub, device) => hub.http.get(`/api/receipts?device=${device}`);
const placesIn = (page) =>
  page.locator(".device").evaluateAll((rows) => rows.map((row) => row.offsetTop + row.offsetHeight));

async function choose({ page, press }, setting, choice) {
  await press(new RegExp(`^${setting}`));
  await page.getByRole("radio", { name: new RegExp(`^${choice}`) }).check();
  await press("Save");
}

test("a double tap makes one request, a guarded one is confirmed first, and each outcome stays on its row", async () => {
  const hub = await startPracticeHub();
  const { page, answer, press, sees, go } = await openPanel(hub, "devices");
  const lamp = page.getByRole("switch", { name: "Desk lamp" });
  await lamp.waitFor();
  const before = await placesIn(page);

  await doubleTap(lamp);
  await page.getByRole("switch", { name: "Desk lamp", checked: true }).waitFor();
  expect(await page.getByRole("switch", { name: "Heater plug" }).isDisabled()).toBe(true);

  await doubleTap(page.getByRole("button", { name: "Open Garage" }));
  expect(await page.getByRole("alertdialog").innerText()).toContain("Open Garage?");
  await answer("Cancel");
  expect(await receiptsOf(hub, "mqtt:garage")).toEqual([]);

  await page.getByRole("switch", { name: "Fountain" }).click();
  await page.getByRole("button", { name: "Lock: Back door" }).click();
  await rowOf(page, "mqtt:fountain").getByText("Sent, not confirmed").waitFor();
  await rowOf(page, "mqtt:door").getByText("Failed: it has a fault").waitFor();
  expect([(await receiptsOf(hub, "mqtt:lamp")).length, await placesIn(page)]).toEqual([1, before]);

  // More successes than any list of recent commands holds.
  for (let count = 0; count < 22; count++) await hub.http.actuate("mqtt:lamp", "toggle");
  await rowOf(page, "mqtt:door").getByText("Failed: it has a fault").waitFor();
  // Nor does a request that is denied put anything right.
  await (await hub.as("child"))("POST /api/devices/mqtt:door/actuate", { command: "unlock" });
  await rowOf(page, "mqtt:door").getByText("Needs approval").waitFor();
  const [{ id }] = await hub.http.get("/api/approvals");
  await hub.http(`POST /api/approvals/${id}`, { decision: "deny" });
  await rowOf(page, "mqtt:door").getByText("Failed: it has a fault").waitFor();
  await page.reload();
  await rowOf(page, "mqtt:door").getByText("Failed: it has a fault").waitFor();

  // The page has listed the lamp as routine.
  await hub.http("POST /api/policy/risks", { device: "mqtt:lamp", risk: "external" });
  await lamp.click();
  await answer("Yes");
  await page.getByRole("switch", { name: "Desk lamp", checked: false }).waitFor();

  await page.route("**/actuate", (route) => route.abort());
  await lamp.click();
  await answer("Yes");
  await rowOf(page, "mqtt:lamp").getByText("Attest Hub did not answer.").waitFor();

  // The failure has outlived the reload, and its device's page lets go of it once it is dealt with.
  await go("devices/mqtt:door");
  await sees("Back door reports a fault");
  await press("Dealt with");
  await expect.poll(() => page.locator("[data-outcome]").count()).toBe(0);
  expect(await hub.http.get("/api/incidents")).toEqual([]);
});

test("a child's taps make one approval, and its row says that it waits and that it was denied", async () => {
  const hub = await startPracticeHub();
  const { token } = (await hub.http("POST /api/tokens", { name: "Kim", role: "child" })).body;
  const { page } = await openPanel(hub, "devices", { token });
  const open = page.getByRole("button", { name: "Open Garage" });
  await doubleTap(open);
  await doubleTap(page.getByRole("alertdialog").getByRole("button", { name: "Ask" }));
  await rowOf(page, "mqtt:garage").getByText("Needs approval").first().waitFor();
  await open.click();
  await page.getByRole("button", { name: "Withdraw" }).waitFor();
  const approvals = await hub.http.get("/api/approvals");
  expect(approvals).toHaveLength(1);

  await page.keyboard.press("Escape");
  await hub.http(`POST /api/approvals/${approvals[0].id}`, { decision: "deny" });
  await rowOf(page, "mqtt:garage").getByText("Denied by an adult").waitFor();
});

test("a row that has just slid under a finger takes no tap", async () => {
  const hub = await startPracticeHub();
  const { page } = await openPanel(hub, "devices");
  const first = page.getByRole("switch", { name: "Desk lamp" });
  await first.click({ trial: true });
  const isHit = await first.evaluate(async (control) => {
    const root = control.getRootNode();
    const search = root.querySelector("[type=search]");
    search.value = "desk";
    search.dispatchEvent(new Event("input"));
    await new Promise(requestAnimationFrame);
    const { x, y } = control.getBoundingClientRect();
    return [control.isConnected, root.elementFromPoint(x + 20, y + 20) === control];
  });
  expect(isHit).toEqual([true, false]);
  await first.click();
  await expect.poll(() => receiptsOf(hub, "mqtt:lamp")).toHaveLength(1);
});

test("the list is searched and filtered, its address keeps that, and it shows more", async () => {
  const hub = await startLargeHub(100);
  const { page, press } = await openPanel(hub, "devices");
  await expect.poll(() => namesIn(page)).toHaveLength(40);
  await press("Show more (60)");
  await expect.poll(() => namesIn(page)).toHaveLength(90);

  await page.getByRole("searchbox").fill("LAMP");
  await page.getByLabel("Area", { exact: true }).selectOption("Office");
  const found = ["Desk lamp", "Office floor lamp 14", "Office floor lamp 64"];
  await expect.poll(() => namesIn(page)).toEqual(found);
  await expect.poll(() => page.url()).toContain("#/devices?q=LAMP&area=Office");
  await page.reload();
  await page.getByRole("link", { name: /^Desk lamp/ }).click();
  await page.getByRole("heading", { name: "Desk lamp" }).waitFor();
  await page.getByRole("link", { name: "Back to Devices" }).click();
  await expect.poll(() => namesIn(page)).toEqual(found);
});

test("a device's page sets all its settings, and undoes nothing that was set elsewhere", async () => {
  const mqtt_devices = [
    {
      id: "fan",
      name: "Fan",
      kind: "switch",
      command_topic: "fan/set",
      state_topic: "fan",
      optimistic: true,
    },
    { id: "door", name: "Door", kind: "lock", command_topic: "door/set", state_topic: "door" },
    { id: "power", name: "Fan power", kind: "sensor", area: "Cellar", state_topic: "power" },
  ];
  const hub = await startBareHub({ mqtt_devices });
  const panel = await openPanel(hub, "devices/mqtt:fan");
  const { page, press, sees, enter, answer, go } = panel;
  await sees("Cannot be confirmed");
  await hub.http("PUT /api/devices/mqtt:door/hush", { mode: "muted" });

  // The picker takes nothing that is merely typed, and works by the keyboard alone.
  await press("Choose a sensor");
  const picker = page.getByRole("combobox", { name: "Sensor" });
  await picker.fill("Fan power, Door");
  await sees("No device matches.");
  await picker.press("Enter");
  expect(await page.getByRole("button", { name: "Save" }).isDisabled()).toBe(true);
  await picker.fill("cellar");
  expect(await violationsIn(page.locator("dialog"))).toEqual([]);
  await picker.press("Escape");
  for (const key of ["ArrowDown", "Enter"]) await picker.press(key);
  await enter("Value", "12");
  await sees("It is on when Fan power is above 12.");
  await sees("A sensor saw it");

  await page.getByRole("switch", { name: "Important" }).click();
  await press(/^Longest on-time/);
  await enter("Minutes", "90");
  await sees("At most 1 hr 30 min");
  await choose(panel, "Mute", "Often off at the wall");
  await choose(panel, "Where its state comes from", "It is only assumed");
  await page.getByText("How the hub knows").click();
  await sees("An owner has said so.");
  expect(await hub.http.get("/api/longest-on")).toMatchObject([{ device: "mqtt:fan", seconds: 5400 }]);
  expect((await hub.http.get("/api/important")).devices).toContainEqual(
    expect.objectContaining({ device: "mqtt:fan", important: true }),
  );
  expect((await hub.http.get("/api/watching")).hushes.map(({ mode }) => mode)).toEqual([
    "muted",
    "unpowered",
  ]);
  expect(await violationsIn(page.locator("html"))).toEqual([]);

  await go("devices/mqtt:door");
  const unlocking = async () => (await hub.http.get("/api/devices/mqtt:door")).risks.unlock;
  await choose(panel, "Risk", "Routine");
  await answer("Cancel");
  expect([await unlocking(), await violationsIn(page.locator("dialog"))]).toEqual(["guarded", []]);
  await press("Save");
  await answer("Lower it");
  await expect.poll(unlocking).toBe("routine");
  await choose(panel, "Risk", "As usual");
  await expect.poll(unlocking).toBe("guarded");

  await go("settings/watching");
  await sees("Confirmed by Fan power");
  await press("Remove: Fan");
  await expect.poll(async () => (await hub.http.get("/api/watching")).witnesses).toEqual([]);
});

test("a device's page tells of a failure with its remedies, in German too; two listings are merged and parted", async () => {
  const hub = await startPracticeHub();
  await hub.http.actuate("mqtt:door", "lock");
  const { page, press, sees, go, enter } = await openPanel(hub, "devices/mqtt:door");
  await sees("Back door reports a fault");
  await press("Try again");
  await expect.poll(() => page.locator(".timeline [data-state=failed]").count()).toBe(2);

  await go("devices/mqtt:plug");
  await press("It is often off at the wall");
  await expect
    .poll(async () => (await hub.http.get("/api/watching")).hushes)
    .toMatchObject([{ mode: "unpowered" }]);
  await go("devices/found");
  await page.getByText("Merge a device that is listed twice").click();
  await enter("The second listing", "Porch");
  await enter("The listing to keep", "Desk lamp");
  await press(/^Merge$/);
  await sees("The same as Desk lamp");
  await press("Undo: Porch light");
  await expect.poll(async () => (await hub.http.get("/api/network")).merges).toEqual([]);

  await go("devices/light.nowhere");
  await sees("There is no device light.nowhere");

  const german = await openPanel(hub, "devices/mqtt:lamp", { locale: "de-DE" });
  await german.sees(/^Aus · /);
  await hub.http.actuate("mqtt:lamp", "explode");
  await german.press(
    /Es wurde nichts gesendet: Das Gerät kennt diesen Befehl nicht/,
    german.page.locator(".timeline"),
  );
  await german.sees("Eigentümer wollte");
  await german.page.getByRole("dialog").getByText("Einzelheiten").click();
  await german.sees('has no command "explode"');
});

test("an owner adds and confirms a printer, ignores a speaker and undoes that, turns an echo off, and prints", async () => {
  const [hub, printer, renderer] = await Promise.all([
    startBareHub(),
    startPrinter(),
    startRenderer({ name: "<b>Loud</b>" }),
  ]);
  for (const one of [printer, renderer]) onTestFinished(one.stop);
  const bridge = await startBridge(hub.mqttUrl, { devices: { Kettle: MODELS.plug } });
  await hub.http("POST /api/network", { address: String(renderer.url) });
  const { page, press, enter, sees, go } = await openPanel(hub, "devices/found");
  const standings = async () => (await hub.http.get("/api/network")).found.map(({ standing }) => standing);

  await enter("Address", printer.url.href.replace("http", "ipp"));
  await page.getByRole("button", { name: "Confirm all 2" }).waitFor();
  await doubleTap(page.getByRole("button", { name: "Ignore: <b>Loud</b>" }));
  await page.getByRole("heading", { name: "Ignored" }).waitFor();
  expect([await standings(), await violationsIn(page.locator("html"))]).toEqual([["ignored", "new"], []]);
  await press("Undo: <b>Loud</b>");
  await sees("Found (2 new)");
  await press("Confirm all 2");
  await press("Confirm", page.getByRole("alertdialog"));
  await expect.poll(standings).toEqual(["confirmed", "confirmed"]);

  const speaker = (await hub.http.get("/api/network")).found[0].device;
  await hub.http("POST /api/policy/risks", { device: speaker, risk: "guarded" });
  await enter("A URL to play", `${hub.httpUrl}/song.mp3`);
  await press("Cancel", page.getByRole("alertdialog"));
  expect(await receiptsOf(hub, encodeURIComponent(speaker))).toEqual([]);

  await go("devices");
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer: Buffer.from("Milk") });
  await expect.poll(() => printer.spool).toHaveLength(1);
  await page.getByRole("link", { name: /^Kettle/ }).click();
  await press("Turn echo off");
  await expect.poll(() => bridge.bodies.Kettle.options).toEqual({ optimistic: false });
});
