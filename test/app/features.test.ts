import { describe, expect, onTestFinished, test } from "vitest";
import { readPhrases, readProfiles } from "../../src/config/bundled.ts";
import { declare, PRACTICE_HOUSE, startHouse } from "../../src/demo/house.ts";
import { createKernel } from "../../src/kernel/kernel.ts";
import { FIRST_OWNER } from "../../src/model/roles.ts";
import { createRecorder } from "../../src/recording/recorder.ts";
import { boot } from "../support/boot.ts";
import { createVirtualClock } from "../support/clock.ts";
import { startBareHub } from "../support/hub.ts";
import { createDice } from "../support/random.ts";
import { createMemoryStore } from "../support/store.ts";

test("with no feature in its list, the hub verifies a command, holds a guarded one, and says why", async () => {
  const options = { mqtt_devices: PRACTICE_HOUSE.map(declare) };
  const { http, mqttUrl, as } = await startBareHub(options, undefined, { features: () => () => [] });
  onTestFinished((await startHouse(mqttUrl, PRACTICE_HOUSE)).stop);

  const receipt = await http.actuate("mqtt:lamp", "turn_on");
  expect(receipt.state).toBe("verified");
  expect((await http.get(`/api/trace/${receipt.id}`)).entries.at(-1).kind).toBe("outcome");
  expect((await (await as("child")).actuate("mqtt:garage", "open_cover")).state).toBe("held");
  const paths = ["conversation", "tasks", "report", "export", "beliefs", "tools", "watching", "network"];
  const described = Object.keys((await http.get("/api/openapi.json")).paths);
  expect(described.filter((path) => paths.includes(path.split("/")[2]))).toEqual([]);
});

function house() {
  const clock = createVirtualClock();
  const kernel = boot({ clock, store: createMemoryStore(), dice: createDice(1) });
  const sent = [];
  const reports = kernel.attach("the house", { send: (order) => sent.push(order), read() {} });
  reports.describe({ id: "lock.door", identity: "lock.door", name: "Door", kind: "lock", grade: "device" });
  reports.observe("lock.door", { value: { state: "locked" }, basis: "report" });
  reports.connected();
  return { clock, kernel, sent };
}

/** Every function that can be reached from a value. */
function functionsIn(value, seen = new Set()) {
  if (Object(value) !== value || seen.has(value)) return [];
  seen.add(value);
  return typeof value === "function"
    ? [value]
    : Object.values(value).flatMap((one) => functionsIn(one, seen));
}

describe.each([
  ["assist", ({ hubs }) => hubs.assist],
  ["drivers", ({ hubs }) => hubs.drivers],
  ["beliefs", ({ hubs }) => hubs.beliefs],
  ["cameras", ({ hubs }) => hubs.cameras],
  ["MCP", ({ host }) => host.handle],
])("P5: the handle of %s", (_, handleOf) => {
  test("leads to nothing that approves, administers, signs in or reports for a device", () => {
    const { kernel } = house();
    const { decide, decideAll, settle, policy, restores, request } = kernel.admin;
    const barred = functionsIn([
      decide,
      decideAll,
      settle,
      policy,
      restores,
      request,
      kernel.attach,
      kernel.steering.authority.change,
    ]);
    const reached = functionsIn([handleOf(kernel), kernel.host]);
    expect([reached.length > 20, reached.filter((one) => barred.includes(one))]).toEqual([true, []]);
  });

  test("has an unlock held, even in the name of a signed-in owner", () => {
    const { clock, kernel, sent } = house();
    for (const requester of [FIRST_OWNER, kernel.admin.owner])
      handleOf(kernel).request({ requester, to: "lock.door", command: "unlock", params: {} });
    clock.advance(1000);
    expect([sent, kernel.admin.approvals(FIRST_OWNER).length]).toEqual([[], 2]);
  });
});

test("P5: an owner's identity that was not signed in approves and administers nothing", () => {
  const { clock, kernel, sent } = house();
  const { admin, host } = kernel;
  for (const who of [FIRST_OWNER, { ...admin.owner }, host.authority.requester("owner")]) {
    admin.request({ requester: who, to: "lock.door", command: "unlock", params: {} });
    clock.advance();
    const [{ id }] = admin.approvals(who);
    expect(() => admin.decide(who, id, { decision: "approve" })).toThrow("signed in");
    expect(() => host.authority.set(who, { paused: true })).toThrow("only an owner");
    expect(() => host.probation.grant(who, { device: "tool:a", digest: "", needs: [] })).toThrow(
      "only an owner",
    );
    expect(() => host.handle.agents.clear(who, "agent")).toThrow("only an owner");
  }
  expect(sent).toEqual([]);
});

test.each(["decision", "policy", "request", "outcome"])("P8: a feature cannot record a %s", (kind) => {
  const { journal } = house().kernel.host;
  for (const record of [journal.record, journal.recordNow])
    expect(() => record({ kind, parents: [], words: {} })).toThrow("Only the kernel");
});

test("P5: a kernel without the printing feature sends no print, whatever its pages claim to be", () => {
  const clock = createVirtualClock();
  const kernel = createKernel({
    ...{ clock, store: createMemoryStore(), random: createDice(1).hex, createRecorder, build: "test" },
    ...{ profiles: readProfiles(), phrases: readPhrases("en"), commandsPerMinute: 60 },
  });
  kernel.start();
  const sent = [];
  const reports = kernel.attach("the house", { send: (order) => sent.push(order), read() {} });
  reports.describe({ id: "printer.a", identity: "printer.a", name: "A", kind: "printer", grade: "device" });
  reports.observe("printer.a", { value: { state: "idle", jobs: [] }, basis: "report" });
  reports.connected();

  const params = { text: "Milk\n".repeat(5000), pages: 1 };
  kernel.admin.request({ id: "a", requester: kernel.admin.owner, to: "printer.a", command: "print", params });
  clock.advance(1000);
  expect(kernel.handle.receipt(FIRST_OWNER, "a")).toMatchObject({
    state: "refused",
    reason: "unknown_command",
  });
  expect(sent).toEqual([]);
});
