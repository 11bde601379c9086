import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { ALL_FEATURES } from "../../src/app/features.ts";
import { readPhrases, readProfiles } from "../../src/config/bundled.ts";
import { declare, PRACTICE_HOUSE, startHouse } from "../../src/demo/house.ts";
import { createKernel } from "../../src/kernel/kernel.ts";
import { isApprover } from "../../src/kernel/policy/access.ts";
import { signIn } from "../../src/kernel/policy/sign-in.ts";
import { FIRST_OWNER, SATELLITE_PREFIX } from "../../src/model/roles.ts";
import { INSTALLATION } from "../../src/model/settings.ts";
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

test("when the last feature fails to start, those before it are stopped", async () => {
  const listening = [];
  function features(kernel, options, log) {
    const { listen } = kernel.handle;
    const start = ALL_FEATURES(kernel, options, log);
    return (around) => {
      kernel.handle.listen = (...given) => {
        const [index, stop] = [listening.push(true) - 1, listen(...given)];
        return () => {
          listening[index] = false;
          stop();
        };
      };
      writeFileSync(join(around.data, "tool-credentials.json"), "{");
      return start(around);
    };
  }
  await expect(startBareHub({}, undefined, { features })).rejects.toThrow(SyntaxError);
  expect(new Set(listening)).toEqual(new Set([false]));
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
    expect(() => host.authority.set(who, INSTALLATION, { installed: false })).toThrow("only an owner");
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

describe("P5: a question from a feature that faces a model", () => {
  const approve = ({ admin }) =>
    admin.decide(admin.owner, admin.approvals(admin.owner)[0].id, { decision: "approve" });

  test("changes no policy when it is approved, and hands over nobody who is signed in", () => {
    const { kernel } = house();
    const before = kernel.household();
    const change = { put: "requesters", item: { id: "mole", name: "Mole", role: "owner" } };
    const answers = [];
    kernel.host.questions.ask("a", {
      ...{ kind: "memory", about: "Milk", expiresMs: 1000, answer: () => change },
      answered(by, yes) {
        answers.push([by.id, yes, isApprover(by)]);
        return change;
      },
    });
    approve(kernel);
    expect([answers, kernel.household()]).toEqual([[["owner", true, false]], before]);
  });

  test("admits only a satellite, and only as one", () => {
    const { kernel } = house();
    const { introduce } = kernel.host.questions;
    const id = `${SATELLITE_PREFIX}hall`;
    expect(introduce({ id: "mole", name: "Hall" })).toBe(false);
    expect(introduce({ id, name: "Hall", role: "owner", user: "mole", voice: false })).toBe(true);
    approve(kernel);
    expect(kernel.household().requesters).toEqual([{ id, name: "Hall", role: "satellite", voice: true }]);
  });
});

test("P5: a voice approves nothing, even if it were signed in as an owner", () => {
  const { clock, kernel, sent } = house();
  const voice = signIn({ ...FIRST_OWNER, voice: true });
  kernel.admin.request({ requester: voice, to: "lock.door", command: "unlock", params: {} });
  clock.advance(1000);
  expect(sent).toEqual([]);
  const [{ id }] = kernel.admin.approvals(FIRST_OWNER);
  expect(() => kernel.admin.decide(voice, id, { decision: "approve" })).toThrow("signed in");
});
