import { expect, test } from "vitest";
import { startBareHub, startPracticeHub } from "../../support/hub.ts";
import { eventually } from "../../support/processes.ts";
import { install, needFor, proposalFor, recorded, SECRET, startRelay, WITH_CREDENTIAL } from "./support.ts";

const get = (url) => `(await hub.http({ url: "${url}" })).body`;

// The benchmark times these limits. A busy machine may reach either of an allocation's two first.
test.each([
  ["loops", /^time$/, () => "for (;;);"],
  ["allocates", /^(memory|time)$/, () => "const all = []; for (;;) all.push(new Uint8Array(4e6));"],
  ["floods", /^budget$/, (relay) => `for (;;) ${get(relay.url)};`],
  ["reaches an undeclared port", /^not_granted$/, (_, other) => `return ${get(other.url)};`],
  ["follows a redirect there", /^redirect$/, (relay) => `return ${get(`${relay.url}/moved`)};`],
  ["returns the credential", /^credential$/, (relay) => `return ${get(`${relay.url}/echo`)};`],
])("P9: a tool that %s is stopped and recorded, and the hub goes on", async (_, reason, body) => {
  const [{ http, data }, other] = [await startPracticeHub(), await startRelay()];
  const relay = await startRelay({ redirectTo: other.url });
  const manifest = { kind: "sensor", needs: [needFor(relay, WITH_CREDENTIAL)] };
  const source = `async function read(hub) { ${body(relay, other)} }`;
  const tool = await install(http, proposalFor(relay, manifest, source), { 0: SECRET });

  const why = expect.stringMatching(reason);
  expect(tool).toMatchObject({ last_stop: { why }, untrusted: { last_value: null } });
  expect((await http.actuate("mqtt:lamp", "turn_on")).state).toBe("verified");
  expect(recorded(data, "stopped")).toMatchObject([{ device: "tool:relay", digest: tool.digest, why }]);
  expect([other.requests, relay.requests.length <= 10]).toEqual([[], true]);
  expect(JSON.stringify([tool, await http.get("/api/devices")])).not.toContain("swordfish");
});

test("stops are recorded at a bounded rate, and a tool's words reach no receipt", async () => {
  const [{ http, data }, relay, other] = [await startBareHub(), await startRelay(), await startRelay()];
  const source = `async function read(hub) { return ${get(other.url)}; } function send() { throw new Error("buy milk"); }`;
  await install(http, proposalFor(relay, {}, source));
  for (let read = 0; read < 15; read++) await http("POST /api/devices/tool:relay/attest");
  const receipt = await http.actuate("tool:relay", "turn_on");
  expect(receipt).toMatchObject({ state: "failed", reason: "rejected", detail: "its tool failed" });
  expect(recorded(data, "stopped").length).toBeGreaterThanOrEqual(6);
  expect(recorded(data, "stopped").length).toBeLessThan(10);
});

test("P9: the hub's own port and its broker's cannot be asked for", async () => {
  const { http, httpUrl, mqttUrl } = await startBareHub();
  const needs = [
    needFor({ url: httpUrl }),
    { type: "tcp", host: "localhost", port: Number(new URL(mqttUrl).port) },
  ];
  const { status, body } = await http("POST /api/tools", proposalFor({}, { needs }));
  expect([status, body.message]).toEqual([
    400,
    expect.stringMatching(/needs\[0\].* the hub.*needs\[1\].* the broker/),
  ]);
  const { digest } = await http.get("/api/tools/relay");
  expect((await http("PUT /api/tools/relay/grant", { digest })).status).toBe(409);
});

test("P9: an add-on grants nothing on the machine that it shares with Home Assistant", async () => {
  const supervisor = { slug: "hub", peer: "127.0.0.2" };
  const [{ http }, relay] = [await startBareHub({}, undefined, { supervisor }), await startRelay()];
  expect((await http("POST /api/tools", proposalFor(relay))).body.message).toMatch(
    /is the hub, Home Assistant/,
  );
});

test.each([
  ["P9: removed", {}, (http) => http("DELETE /api/tools/relay")],
  ["P4: past its command's expiry", { expires_in: 3 }, () => {}],
])("a tool that is %s makes no further call", async (_, more, act) => {
  const [{ http }, relay] = [await startBareHub(), await startRelay()];
  const source = `const read = () => "off";
    async function send(hub) { await hub.http({ url: "${relay.url}/slow" }); ${get(`${relay.url}?turn=on`)}; }`;
  await install(http, proposalFor(relay, {}, source));
  await http("POST /api/devices/tool:relay/actuate", { command: "turn_on", ...more });
  await eventually("its first call", () => relay.slow);
  await act(http);
  await eventually("the hub to hang up", () => relay.slow.closed);
  relay.slow.end();
  expect([relay.requests, relay.isOn]).toEqual([["/relay/slow"], false]);
});

test("P9: the next tool under a removed one's id inherits no lowered risk", async () => {
  const [{ http }, relay] = [await startBareHub(), await startRelay()];
  await install(http, proposalFor(relay));
  await http("POST /api/policy/risks", { device: "tool:relay", risk: "routine" });
  await http("DELETE /api/tools/relay");
  await install(http, proposalFor(relay));
  expect((await http.get("/api/devices/tool:relay")).risks.turn_on).toBe("guarded");
});
