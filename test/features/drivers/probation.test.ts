import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { connectMqtt } from "../../support/clients.ts";
import { startBareHub } from "../../support/hub.ts";
import {
  confirmReadings,
  driverFor,
  grant,
  install,
  needFor,
  proposalFor,
  SECRET,
  startRelay,
  toolWhen,
  WITH_CREDENTIAL,
} from "./support.ts";

const confirmed = (http, runs) => toolWhen(http, ({ confirmed_runs }) => confirmed_runs === runs);

test("P9: a relay's driver goes from proposal through grant and probation to a verified command, and survives a restart", async () => {
  const [hub, relay] = [await startBareHub(), await startRelay({ secret: SECRET })];
  const { http, data } = hub;
  const agent = await hub.as("agent");
  const proposed = (
    await agent("POST /api/tools", proposalFor(relay, { needs: [needFor(relay, WITH_CREDENTIAL)] }))
  ).body;
  expect(proposed).toMatchObject({
    status: "proposed",
    author: { name: "some agent" },
    device: "tool:relay",
  });
  expect((await http.actuate("tool:relay", "turn_on")).reason).toBe("unknown_device");
  expect((await http("PUT /api/tools/relay/grant", { digest: proposed.digest })).status).toBe(400);
  expect(relay.requests).toEqual([]);

  await grant(http, proposed, { 0: SECRET });
  expect(await http.get("/api/devices/tool:relay")).toMatchObject({
    grade: null,
    unknown: true,
    risks: { turn_on: "guarded" },
    reading: { provenance: "believed", value: { state: "off" } },
  });
  for (const [run, command] of ["turn_on", "turn_off", "turn_on"].entries()) {
    const receipt = await http.actuate("tool:relay", command);
    expect(receipt).toMatchObject({ state: "uncertain", evidence: null });
    await http(`POST /api/receipts/${receipt.id}/settle`, { worked: true });
    await confirmed(http, run + 1);
  }
  const verified = { state: "verified", evidence: { grade: "controller", source: "tool:relay" } };
  expect([await http.actuate("tool:relay", "turn_off"), relay.isOn]).toMatchObject([verified, false]);
  expect((await agent.actuate("tool:relay", "turn_on")).state).toBe("held");

  await hub.stop();
  const again = await startBareHub({}, data);
  expect([await again.http.actuate("tool:relay", "turn_on"), relay.isOn]).toMatchObject([verified, true]);
  const holders = readdirSync(data, { withFileTypes: true }).filter(
    (file) => file.isFile() && readFileSync(join(data, file.name)).includes("swordfish"),
  );
  expect(holders.map(({ name }) => name)).toEqual(["tool-credentials.json"]);
  expect(statSync(join(data, "tool-credentials.json")).mode & 0o777).toBe(0o600);
  expect(JSON.stringify(await again.http.get("/api/tools"))).not.toContain("swordfish");

  await again.http("DELETE /api/tools/relay/grant");
  expect((await again.http("GET /api/devices/tool:relay")).status).toBe(404);
  expect(readFileSync(join(data, "tool-credentials.json"), "utf8")).toBe("{}");
});

test("P9: a witness confirms runs, and one that contradicts the tool starts its probation again", async () => {
  const hub = await startBareHub({ mqtt_devices: [{ id: "meter", kind: "sensor", state_topic: "meter" }] });
  const [{ http }, relay, meter] = [hub, await startRelay(), await connectMqtt(hub.mqttUrl)];
  onTestFinished(() => meter.endAsync(true));
  relay.switched = () => meter.publish("meter", relay.isOn ? "40" : "0");
  relay.switched();
  await install(http, proposalFor(relay));
  await http("PUT /api/devices/tool:relay/witness", {
    sensor: "mqtt:meter",
    state: "on",
    when: { above: 3 },
    lag_s: 1,
  });
  for (const command of ["turn_on", "turn_off", "turn_on"])
    expect(await http.actuate("tool:relay", command)).toMatchObject({
      state: "verified",
      evidence: { grade: "witness" },
    });
  expect((await confirmed(http, 3)).status).toBe("confirmed");

  Object.assign(relay, { stuck: true, lies: true });
  expect(await http.actuate("tool:relay", "turn_off")).toMatchObject({ state: "failed", reason: "witness" });
  await confirmed(http, 0);
  expect((await http.get("/api/devices/tool:relay")).reading.provenance).toBe("believed");
});

test("P9: a reading is confirmed once and only as it was shown, and a person's no starts again", async () => {
  const [{ http }, relay] = [await startBareHub(), await startRelay()];
  await install(http, proposalFor(relay));
  const say = async (state, right) => (await http("POST /api/tools/relay/confirm", { state, right })).status;
  expect([await say("on", true), await say("off", true), await say("off", true)]).toEqual([409, 200, 409]);
  await confirmReadings(http, 2);
  expect((await http.get("/api/devices/tool:relay")).grade).toBe("controller");
  await say("off", false);
  expect((await http.get("/api/devices/tool:relay")).grade).toBe(null);
});

test("P9: a command that worked is a miss for a tool that did not show it", async () => {
  const [{ http }, relay] = [await startBareHub(), await startRelay()];
  await install(http, proposalFor(relay, {}, driverFor(relay).replace(".ison", ".is_on")));
  await confirmReadings(http, 2);
  await confirmed(http, 2);
  const { id } = await http.actuate("tool:relay", "turn_on");
  await http(`POST /api/receipts/${id}/settle`, { worked: true });
  expect((await confirmed(http, 0)).status).toBe("probation");
});

test("P9: a changed source waits for a grant and a new probation; changed needs lose the credential and the risk too", async () => {
  const [hub, relay] = [await startBareHub(), await startRelay()];
  const [{ http }, agent] = [hub, await hub.as("agent")];
  const first = proposalFor(relay, { needs: [needFor(relay, WITH_CREDENTIAL)] });
  const propose = async (proposal) => (await agent("POST /api/tools", proposal)).body;
  const old = await grant(http, await propose(first), { 0: SECRET });
  await http("POST /api/policy/risks", { device: "tool:relay", risk: "routine" });
  await confirmReadings(http);
  expect((await propose(first)).status).toBe("confirmed");

  const changed = await propose({ ...first, source: `${first.source}\n` });
  expect(changed).toMatchObject({ status: "proposed", needs: [{ has_credential: true }] });
  expect((await agent.actuate("tool:relay", "turn_on")).state).toBe("refused");
  expect((await http("PUT /api/tools/relay/grant", { digest: old.digest })).status).toBe(409);
  expect(await grant(http, changed)).toMatchObject({ status: "probation", confirmed_runs: 0 });
  expect((await agent.actuate("tool:relay", "turn_on")).state).toBe("uncertain");

  const wider = await propose(
    proposalFor(relay, { needs: [needFor(relay, { ...WITH_CREDENTIAL, methods: ["GET", "POST"] })] }),
  );
  expect(wider).toMatchObject({ status: "proposed", needs: [{ has_credential: false }] });
  await grant(http, wider, { 0: SECRET });
  expect((await agent.actuate("tool:relay", "turn_off")).state).toBe("held");
});

test.each([
  ["a new grant", async (http) => grant(http, await http.get("/api/tools/relay"))],
  ["a person's no", (http) => http("POST /api/tools/relay/confirm", { state: "on", right: false })],
])("P9: %s starts probation again, and a run from before counts for nothing in it", async (_, restart) => {
  const [{ http }, relay] = [await startBareHub(), await startRelay()];
  await install(http, proposalFor(relay));
  await confirmReadings(http, 1);
  const { id } = await http.actuate("tool:relay", "turn_on");
  await toolWhen(http, ({ untrusted }) => untrusted.last_value?.state === "on");
  await restart(http);
  const settled = await http(`POST /api/receipts/${id}/settle`, { worked: true });
  await confirmReadings(http, 1);
  expect([settled.body.state, (await http.get("/api/tools/relay")).confirmed_runs]).toEqual(["verified", 1]);
});

test("P9: a cover's tool verifies at `controller` at most, even where it is already", async () => {
  const { http } = await startBareHub();
  const source = 'const read = () => "closed"; const send = () => {};';
  await install(http, proposalFor({}, { kind: "cover", needs: [] }, source));
  expect(await http.actuate("tool:relay", "close_cover")).toMatchObject({
    state: "uncertain",
    evidence: null,
  });
  await confirmReadings(http);
  expect(await http.actuate("tool:relay", "close_cover")).toMatchObject({
    state: "verified",
    evidence: { grade: "controller" },
  });
});

test("P9: a tool that may reach outside the home is external, whatever an owner's rule says", async () => {
  const [{ http }, relay] = [await startBareHub(), await startRelay()];
  // Declared and never called.
  const needs = [needFor(relay), needFor({ url: "http://192.0.2.1/" })];
  expect((await install(http, proposalFor(relay, { needs }))).external).toBe(true);
  await http("POST /api/policy/risks", { device: "tool:relay", risk: "routine" });
  expect((await http.get("/api/devices/tool:relay")).risks.turn_on).toBe("external");
});
