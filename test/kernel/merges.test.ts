import { describe, expect, test } from "vitest";
import { createRig, MIRRORED, obeys, owner } from "../support/rig.ts";

const ECHOING = { grade: "controller", echoes: true, echoesLate: true, readable: true };

/** One Zigbee lamp, as Home Assistant's entity and as the bridge's device. Both show the echo. */
function withLamp({ works = true, direct = ECHOING } = {}) {
  const rig = createRig();
  const lamp = { state: "off", works };
  const show = (state) => ["light.direct", "light.entity"].map((id) => rig.report(id, state));
  function onSend({ command }) {
    const state = command === "turn_on" ? "on" : "off";
    if (lamp.works) lamp.state = state;
    rig.clock.after(20, () => show(direct.echoes ? state : lamp.state));
  }
  rig.add("light.direct", "off", {
    ...direct,
    ...{ knownAs: ["mqtt:1"], exposed: true, onSend, onRead: () => ({ state: lamp.state }) },
  });
  rig.add("light.entity", "off", { ...MIRRORED, knows: ["mqtt:1"], onSend });
  return { rig, lamp };
}

describe("a command to Home Assistant's entity gains the direct read", () => {
  test("P2: so the echo that both show verifies nothing", () => {
    const { rig } = withLamp({ works: false });
    expect(rig.run("light.entity", "turn_on")).toMatchObject({
      state: "failed",
      evidence: { source: "light.direct", value: { state: "off" } },
    });
    expect(new Set(rig.sent.map(({ route }) => route))).toEqual(new Set(["light.entity"]));
  });

  test("which follows the echo at once, and costs one read", () => {
    const { rig } = withLamp();
    const receipt = rig.ask("light.entity", "turn_on");
    rig.wait(50);
    expect(receipt()).toMatchObject({ device: "light.entity", state: "verified", attempts: 1 });
    expect(rig.reads).toMatchObject([{ id: "light.direct", from: "device" }]);
  });

  test("and with the echo off, has the device's own word", () => {
    const { rig } = withLamp({ direct: { readable: true } });
    expect(rig.run("light.entity", "turn_on").evidence).toMatchObject({ grade: "device" });
    expect(rig.hub.device(owner, "light.entity").grade).toBe("device");
  });

  test("P4: also after a restart", () => {
    const { rig } = withLamp({ works: false });
    const receipt = rig.ask("light.entity", "turn_on");
    rig.restart();
    rig.devices.get("light.entity").value.state = "on";
    rig.wait(60_000);
    expect([receipt().state, rig.sent.length]).toEqual(["failed", 1]);
  });

  test("and where the device is silent, the controller's old state still makes it fail", () => {
    const { rig } = withLamp();
    for (const device of rig.devices.values()) Object.assign(device, { onSend() {} });
    rig.devices.get("light.direct").onRead = () => undefined;
    expect(rig.run("light.entity", "turn_on")).toMatchObject({
      state: "failed",
      evidence: { source: "light.entity" },
    });
  });

  test.each([true, false])(
    "a blind whose position is echoed is sent one command, and verified as it arrives (readable: %s)",
    (readable) => {
      const rig = createRig();
      const lifecycle = [
        [60, 40],
        [15, 3000],
        [40, 6000],
        [60, 9000],
      ];
      const onSend = () => {
        for (const [current_position, ms] of lifecycle)
          rig.clock.after(ms, () => rig.report("cover.direct", { state: "open", current_position }));
      };
      const attributes = { current_position: 0 };
      rig.add("cover.direct", "closed", { ...ECHOING, readable, attributes, knownAs: ["mqtt:1"] });
      rig.add("cover.entity", "closed", {
        ...MIRRORED,
        attributes,
        deviceClass: "blind",
        knows: ["mqtt:1"],
        onSend,
      });
      const receipt = rig.ask("cover.entity", "set_cover_position", { position: 60 });
      rig.wait(8900);
      expect(receipt().final).toBe(false);
      rig.wait(200);
      expect(receipt()).toMatchObject({ state: "verified", attempts: 1 });
    },
  );

  test("P9: but not from another host that has taken the route", () => {
    const rig = createRig();
    rig.add("light.entity", "off", MIRRORED);
    rig.add("light.direct", "off", { pin: "mac:first", readable: true });
    rig.hub.network.confirm(owner, "light.direct", { confirmed: true });
    rig.hub.network.merge(owner, "light.direct", "light.entity");
    rig.add("light.direct", "on", { pin: "mac:second", readable: true });
    expect(rig.run("light.entity", "turn_on").state).toBe("failed");
  });

  test("but not from a renderer that is idle while its television plays", () => {
    const rig = createRig();
    const attributes = { supported_features: 1 };
    const announced = { by: "ssdp", address: "", model: "", capabilities: [] };
    rig.add("media_player.direct", "idle", { attributes, announced, readable: true, knownAs: ["upnp:1"] });
    rig.add("media_player.tv", "playing", { ...MIRRORED, attributes, knows: ["upnp:1"] });
    expect(rig.run("media_player.tv", "media_pause")).toMatchObject({ state: "failed" });
  });
});

describe("P3: routes that a registry names as one device", () => {
  test("have one queue, and one place in the list and in a voice's reach", () => {
    const { rig } = withLamp();
    const [older, newer] = [rig.ask("light.entity", "turn_on"), rig.ask("light.direct", "turn_off")];
    expect(rig.sent).toHaveLength(1);
    rig.wait(60_000);
    expect([older().final, newer().state, rig.commandsSent()]).toEqual([
      true,
      "verified",
      ["turn_on", "turn_off"],
    ]);
    expect(rig.hub.devices(owner)).toMatchObject([{ id: "light.entity", same_as: ["light.direct"] }]);
    expect(rig.hub.voice.view(owner).entities).toEqual([]);
  });

  test("have the higher risk, even while the entity is not there", () => {
    const { rig } = withLamp();
    rig.hub.policy.classify(owner, { device: "light.entity", command: null, risk: "guarded" });
    expect(rig.ask("light.direct", "turn_on")().state).toBe("held");
    rig.wait(2000);
    rig.devices.delete("light.entity");
    rig.restart(1000, { connected: false });
    expect(rig.hub.device(owner, "light.direct").risks.turn_on).toBe("guarded");
    rig.reports.connected();
    expect([rig.hub.device(owner, "light.direct").risks.turn_on, rig.hub.voice.view(owner).entities]).toEqual(
      ["guarded", []],
    );
  });

  test("share a class, so that a blind does not become a cover of unknown kind", () => {
    const rig = createRig();
    rig.add("cover.direct", "open", { knownAs: ["mqtt:1"] });
    rig.add("cover.entity", "open", { ...MIRRORED, deviceClass: "blind", knows: ["mqtt:1"] });
    const risks = ["cover.direct", "cover.entity"].map((id) => rig.hub.device(owner, id).risks.open_cover);
    expect(risks).toEqual(["routine", "routine"]);
  });

  test("P7: are one root, so neither is the other's witness", () => {
    const rig = createRig();
    rig.add("switch.relay", "off", MIRRORED);
    rig.add("binary_sensor.relay", "off");
    rig.hub.network.merge(owner, "binary_sensor.relay", "switch.relay");
    const witness = {
      device: "switch.relay",
      sensor: "binary_sensor.relay",
      state: "on",
      when: { is: "on" },
    };
    expect(() => rig.hub.monitorSettings.tie(owner, witness)).toThrow("cannot be a witness");
  });

  test("are one although the entity is of another kind, where its unique id names only it", () => {
    const rig = createRig();
    rig.add("switch.direct", "off", { knownAs: ["mqtt:1"] });
    rig.add("light.entity", "off", { ...MIRRORED, knows: ["mqtt:1"] });
    expect(rig.hub.devices(owner)).toMatchObject([{ id: "light.entity", same_as: ["switch.direct"] }]);
  });

  test("stay apart where nothing says which zone is which, or on their own claim", () => {
    const rig = createRig();
    for (const zone of [1, 2]) rig.add(`media_player.zone_${zone}`, "idle", { knownAs: ["upnp:amplifier"] });
    expect(rig.hub.devices(owner)).toHaveLength(2);
    rig.add("media_player.amplifier", "idle", { ...MIRRORED, knows: ["upnp:amplifier"] });
    expect(rig.hub.devices(owner)).toHaveLength(3);
  });

  test("let a command end that began before they were merged", () => {
    const rig = createRig();
    rig.add("light.direct", "off", { knownAs: ["mqtt:1"], onSend: obeys(100) });
    const receipt = rig.ask("light.direct", "turn_on");
    rig.add("light.entity", "off", { ...MIRRORED, knows: ["mqtt:1"] });
    rig.wait(200);
    expect(receipt().state).toBe("verified");
  });
});

describe("an owner's word", () => {
  function withRelay() {
    const rig = createRig();
    rig.add("switch.relay", "off", { onSend: obeys() });
    rig.add("cover.garage", "closed", { ...MIRRORED, deviceClass: "garage" });
    rig.hub.network.merge(owner, "switch.relay", "cover.garage");
    return { rig, risk: () => rig.hub.device(owner, "switch.relay").risks.turn_on };
  }

  test("P5: gives a relay the risk of its door, whether or not that is listed, until it is taken back", () => {
    const { rig, risk } = withRelay();
    expect(risk()).toBe("guarded");
    rig.wait(2000);
    rig.devices.delete("cover.garage");
    rig.restart();
    expect(risk()).toBe("guarded");
    rig.hub.network.unmerge(owner, "switch.relay");
    expect(risk()).toBe("routine");
  });

  test("P5: lowers no risk", () => {
    const rig = createRig();
    const [lock, relay, host] = [
      rig.add("lock.door", "locked"),
      rig.add("switch.relay", "off"),
      rig.add("switch.host", "off"),
    ];
    rig.hub.policy.classify(owner, { device: relay, command: null, risk: "guarded" });
    rig.hub.policy.classify(owner, { device: host, command: null, risk: "routine" });
    rig.hub.network.merge(owner, lock, host);
    expect(rig.ask(lock, "unlock")().state).toBe("held");
    rig.hub.network.unmerge(owner, lock);
    rig.hub.network.merge(owner, relay, host);
    expect([relay, host].map((id) => rig.ask(id, "turn_on")().state)).toEqual(["held", "held"]);
  });

  test.each([
    ["cover.garage", "switch.other", "merge the other into it"],
    ["switch.other", "switch.relay", "merge into that"],
    ["switch.other", "switch.other", "already"],
    ["switch.other", "switch.new", "nobody has confirmed"],
  ])("is refused for %s into %s", (device, into, why) => {
    const { rig } = withRelay();
    rig.add("switch.other", "off");
    rig.add("switch.new", "off", { pin: "host:1" });
    expect(() => rig.hub.network.merge(owner, device, into)).toThrow(why);
    expect(() => rig.hub.network.merge(rig.person("adult"), device, into)).toThrow("only an owner");
  });
});
