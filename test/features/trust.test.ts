import { expect, test } from "vitest";
import { createTrust } from "../../src/features/trust/index.ts";
import { boot } from "../support/boot.ts";
import { createVirtualClock } from "../support/clock.ts";
import { startBareHub, startPracticeHub } from "../support/hub.ts";
import { createDice } from "../support/random.ts";
import { owner } from "../support/rig.ts";
import { createMemoryStore } from "../support/store.ts";

const LAMP = { id: "mqtt:lamp", identity: "mqtt:lamp", name: "Lamp", kind: "switch", grade: "device" };
const METER = { id: "mqtt:meter", identity: "mqtt:meter", name: "Meter", kind: "sensor", grade: "device" };

/** A lamp that shows whatever it is sent. */
function start(clock = createVirtualClock(), store = createMemoryStore()) {
  const kernel = boot({ clock, store, dice: createDice(1) });
  const observe = (id, state, basis = "report") => reports.observe(id, { value: { state }, basis });
  const reports = createTrust(kernel.host).directly(kernel.attach)("the house", {
    send({ command }, { done }) {
      clock.after(1, () => done({ result: "completed" }));
      clock.after(50, () => observe(LAMP.id, command.slice("turn_".length)));
    },
    read() {},
  });
  for (const route of [LAMP, METER]) reports.describe(route);
  observe(LAMP.id, "off");
  observe(METER.id, "0");
  reports.connected();

  return {
    ...{ kernel, clock, store, observe },
    trust: () => kernel.handle.device(owner, LAMP.id).trust.state,
    /** `check` runs once the lamp has shown the state. */
    turn(state, check) {
      void kernel.handle.request({ requester: owner, to: LAMP.id, command: `turn_${state}`, params: {} });
      clock.advance(200);
      check();
      clock.advance(120_000);
    },
  };
}

const checks = {
  witness: ({ observe }, state) => observe(METER.id, state === "on" ? "40" : "0"),
  read: ({ observe }, state) => observe(LAMP.id, state, "read"),
};

test.each(["witness", "read"])(
  "P2: a %s catches a device, and three that agree clear it, over a restart",
  (by) => {
    let hub = start();
    const witness = { device: LAMP.id, sensor: METER.id, state: "on", when: { above: 3 }, lag_s: 5 };
    if (by === "witness") hub.kernel.handle.monitorSettings.tie(owner, witness);
    hub.turn("on", () => checks[by](hub, "off"));
    expect(hub.trust()).toEqual({ origin: "assumed", source: "caught", reason: `caught_by_${by}` });

    hub.kernel.kill();
    hub = start(hub.clock, hub.store);
    const origins = ["on", "off", "on"].map((state) => {
      hub.turn(state, () => checks[by](hub, state));
      return hub.trust().origin;
    });
    expect(origins).toEqual(["assumed", "assumed", "reported"]);
  },
);

test("a read long after the command may show a person's doing, and catches nothing", () => {
  const hub = start();
  hub.turn("on", () => {});
  hub.observe(LAMP.id, "off", "read");
  hub.clock.advance(1000);
  expect(hub.trust()).toMatchObject({ origin: "reported", reason: "direct" });
});

test("P2: an owner's declaration holds at once, is a change of policy, and can be taken back", async () => {
  const { http } = await startPracticeHub();
  const trustOf = async (id) => (await http.get(`/api/devices/${id}`)).trust;
  expect((await trustOf("mqtt:fountain")).state).toMatchObject({ origin: "assumed", reason: "optimistic" });

  await http("PUT /api/devices/mqtt:fountain/trust", { origin: "reported" });
  expect(await trustOf("mqtt:fountain")).toEqual({
    state: { origin: "reported", source: "owner", reason: "declared", message: "An owner has said so." },
  });
  expect((await http.actuate("mqtt:fountain", "turn_on")).state).toBe("verified");
  expect(await http.get("/api/policy/changes")).toContainEqual(expect.objectContaining({ about: "trust" }));

  await http("DELETE /api/devices/mqtt:fountain/trust");
  expect(await http.actuate("mqtt:fountain", "turn_off")).toMatchObject({
    state: "uncertain",
    reason: "echo",
  });
});

test("a declaration outlives a restart, is explained in German, and is not shown to a child", async () => {
  const mqtt_devices = [{ id: "lamp", kind: "light", command_topic: "set", state_topic: "state" }];
  const first = await startBareHub({ mqtt_devices });
  await first.http("PUT /api/devices/mqtt:lamp/trust", { origin: "acknowledged" });
  await first.stop();
  const { http, as } = await startBareHub({ mqtt_devices, language: "de" }, first.data);
  const [{ trust }] = await http.get("/api/devices?ids=mqtt:lamp");
  expect(trust.state).toMatchObject({
    origin: "acknowledged",
    message: "Ein Eigentümer hat das festgelegt.",
  });
  expect(await (await as("child")).get("/api/devices/mqtt:lamp")).not.toHaveProperty("trust");
});

test.each([
  ["PUT /api/devices/mqtt:nothing/trust", { origin: "reported" }, 404, "mqtt:nothing"],
  ["PUT /api/devices/mqtt:lamp/trust", { origin: "true" }, 400, "origin"],
  ["PUT /api/devices/mqtt:lamp/trust", { origin: "assumed", attribute: "brightnes" }, 409, "brightnes"],
  ["DELETE /api/devices/mqtt:lamp/trust", undefined, 404, "nothing is declared"],
])("%s with %j is refused by name", async (route, body, status, named) => {
  const { http } = await startPracticeHub();
  const answer = await http(route, body);
  expect([answer.status, JSON.stringify(answer.body)]).toEqual([status, expect.stringContaining(named)]);
});
