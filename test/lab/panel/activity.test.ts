/** Activity, the automations, and the page for export, import and redaction. */
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { COOKIE } from "../../../src/api/http/identify.ts";
import { declare, PRACTICE_HOUSE } from "../../../src/demo/house.ts";
import { startBareHub, startPracticeHub, temporaryFolder } from "../../support/hub.ts";
import { OWNER_TOKEN } from "../../support/processes.ts";
import { violationsIn } from "../browser.ts";
import { INGRESS_PATH, standInForIngress } from "../ingress.ts";
import { openPanel } from "./open.ts";
import { DAY_MS, recordPast } from "./past.ts";

/** 10:00 UTC is 19:00 of the same day in Tokyo, and 20:00 UTC is the next morning there. */
const FIRST = Math.floor(Date.now() / DAY_MS - 5) * DAY_MS + 10 * 3600_000;
const day = (after) => new Date(FIRST + after * DAY_MS).toISOString().slice(0, 10);

function startWithPast() {
  const data = recordPast(temporaryFolder(), FIRST, (rig) => {
    rig.automation("Evening", ["light.l0", "light.l1", "light.l2"]);
    rig.wait(10 * 3600_000);
    rig.automation("Good night", ["light.l0", "light.l1", "light.shed"]);
    rig.wait(DAY_MS);
    rig.automation("Watering", [], {
      ending: "error",
      error: "unknown_action",
      step: { number: "1", label: "notify.old" },
    });
    rig.wait(DAY_MS);
    for (let count = 0; count < 110; count++) rig.automation("Motion", ["light.l5"]);
  });
  return startBareHub({ mqtt_devices: PRACTICE_HOUSE.map(declare) }, data);
}

const namesOn = (page) => () => page.locator(".activity li .name").allInnerTexts();

async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByText(name).click()]);
  return download.path();
}

test("commands are grouped by run, and each automation shows how it has fared", async () => {
  const { page, press, sees } = await openPanel(await startWithPast(), "activity");
  const names = namesOn(page);
  expect(await names()).toHaveLength(100);
  await press("Show older");
  await expect.poll(async () => (await names()).slice(110)).toEqual(["Watering", "Good night", "Evening"]);
  await sees("Watering stopped on an error at step 1");
  await sees("3 commands");

  await press(/Good night 2 of 3 done, .* did not do it/);
  await expect
    .poll(() => page.locator(".inside .name").allInnerTexts())
    .toEqual(["Turn off Shed light", "Turn off Lamp 0", "Turn off Lamp 1"]);
  await press(/Turn off Shed light/);
  await sees("The hub only watched");
  const [called, failed] = await page
    .locator("dialog time")
    .evaluateAll((all) => all.map((one) => Date.parse(one.dateTime)));
  expect([called, failed > called]).toEqual([FIRST + 10 * 3600_000 + 60_000, true]);
  await page.keyboard.press("Escape");

  await page.getByRole("link", { name: "Automations" }).click();
  await page.getByRole("searchbox").fill("night");
  await expect.poll(names).toEqual(["Good night"]);
  await page.getByRole("link", { name: /Good night 1 run went wrong/ }).click();
  await press(/2 of 3 done/);
  await sees("Turn off Lamp 1");
  expect(await page.title()).toBe("Good night – Attest Hub");
  expect(await violationsIn(page.locator("html"))).toEqual([]);
});

test("filters reach all of history, stay in the address, and the spreadsheet has the screen's times", async () => {
  const { page, go, press, sees } = await openPanel(await startWithPast(), "activity", {
    timezoneId: "Asia/Tokyo",
  });
  const names = namesOn(page);
  await press("Filters");
  await page.getByLabel("Asked by").selectOption("Evening");
  await expect.poll(names).toEqual(["Evening"]);
  await page.getByLabel("Asked by").selectOption("Anyone");
  await page.getByLabel("From", { exact: true }).fill(day(1));
  await page.getByLabel("To", { exact: true }).fill(day(1));
  await expect.poll(names).toEqual(["Good night"]);
  await page.reload();
  await expect.poll(names).toEqual(["Good night"]);
  expect(await violationsIn(page.locator("html"))).toEqual([]);

  await sees("05:01:00");
  const rows = readFileSync(await downloaded(page, "Download CSV"), "utf8")
    .trim()
    .split("\n")
    .slice(1);
  expect(rows.map((row) => row.split(",")[1])).toEqual(Array(3).fill(`${day(1)} 05:01:00`));

  for (const mistyped of ["device=light.shedd", "requester=nobody"]) {
    await go(`activity?${mistyped}`);
    await sees("Nothing matches.");
  }
  await press("Clear the filters");
  await page.getByRole("combobox", { name: "Device" }).fill("desk lmap");
  await page.keyboard.press("Enter");
  expect(await page.getByRole("listbox").getByRole("option").count()).toBe(0);
  await go("activity?from=yesterday");
  await page.locator(".notice.bad").waitFor();
  expect(await names()).toEqual([]);
});

test('a new command appears by itself, and "why" tells each step once', async () => {
  const hub = await startPracticeHub();
  const { page, press, sees } = await openPanel(hub, "activity?device=mqtt:lamp");
  await hub.http.actuate("mqtt:fountain", "turn_on");
  await hub.http("POST /api/devices/mqtt:lamp/actuate", { command: "turn_on", within: 60 });
  await page.locator("[data-state=verified]").waitFor();
  expect(await namesOn(page)()).toEqual(["Turn on Desk lamp"]);
  await press(/Turn on Desk lamp/);
  await sees("Desk lamp is on.");
  expect(await page.locator(".chain .lines > :first-child").allInnerTexts()).toEqual([
    "Owner asked: Turn on Desk lamp. It was to be tried for 1 minute.",
    "Attempt 1 began.",
    "Desk lamp is on.",
  ]);
});

test("an owner exports in one hub's panel, and imports and asks why in another's, under ingress", async () => {
  const [there, here] = await Promise.all([startPracticeHub(), startBareHub()]);
  await there.http.actuate("mqtt:lamp", "turn_on");
  await there.http.actuate("mqtt:fountain", "turn_on");
  await there.http("POST /api/beliefs", { text: "the kettle is broken" });
  await there.as("child");
  const { page, go, press, sees } = await openPanel(there, "activity");

  async function dataOf(hub) {
    const { url, session } = await standInForIngress(hub.httpUrl, "local_attest_hub", "");
    await page.context().addCookies([
      { name: "ingress_session", value: session, url },
      { name: COOKIE, value: OWNER_TOKEN, url },
    ]);
    await page.goto(`${url}${INGRESS_PATH}#/settings/data`);
  }
  async function upload(file) {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press("Import…")]);
    await chooser.setFiles(file);
  }

  await dataOf(there);
  const file = await downloaded(page, "Export all");
  await page.getByText("Left out").click();
  await sees("Tokens: 1");
  expect(readFileSync(await downloaded(page, "Download CSV"), "utf8")).toMatch(/mqtt:fountain.*mqtt:lamp/s);

  await dataOf(here);
  const cut = join(temporaryFolder(), "cut.jsonl");
  writeFileSync(cut, readFileSync(file).subarray(0, -20));
  await upload(cut);
  await sees(/Nothing was imported.*the file was cut/);
  await upload(file);
  await sees("receipts: 2, beliefs: 1");
  expect(await violationsIn(page.locator("html"))).toEqual([]);

  await go("activity");
  await sees("All that this hub has so far was imported.");
  await press("Show imported commands");
  await page.locator("[data-state=uncertain]").click();
  await sees("Owner asked");
  expect(await page.getByRole("dialog").innerText()).toMatch(/another ledger's word.*Owner asked/s);
  expect(await page.getByRole("dialog").getByRole("button", { name: "It worked" }).count()).toBe(0);
});

test("a redaction asks first, counts the memory that it deletes, and leaves an open page at once", async () => {
  const hub = await startPracticeHub();
  await hub.http("POST /api/beliefs", { text: "remember that the map is in Zanzibar" });
  await hub.http("POST /api/conversation", { text: "turn on the desk lamp" });
  const { page, go, press, enter, sees, answer } = await openPanel(hub, "settings/data");
  const memories = () => hub.http.get("/api/beliefs?about=stated");

  await enter("Text to erase", "zanzibar");
  await sees("This erases the words of 1 memory.");
  expect(await memories()).toHaveLength(1);
  await answer("Erase");
  await sees("Erased: 1 memory.");
  expect(await memories()).toEqual([]);

  await go("activity");
  await press(/Turn on Desk lamp/);
  await sees("turn on the desk lamp”");
  await press("Erase its words");
  await answer("Erase");
  await sees("(Redacted, or not yours to see.)");
  await expect.poll(() => page.getByText("Turn on Desk lamp").count()).toBe(0);
});
