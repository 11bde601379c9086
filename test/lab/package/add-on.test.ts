/** What the Dockerfile built, started by its own CMD, with a stand-in Supervisor before the real Home Assistant. */
import { execFileSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { parse } from "yaml";
import { httpClient, mqttListener } from "../../support/clients.ts";
import { launch } from "../../support/processes.ts";
import { HA_URL, MQTT_URL, startLab } from "../lab.ts";
import { SLUG, standInForSupervisor, TOKEN } from "../supervisor.ts";
import { readImage } from "./image.ts";
import { CHECKOUT, IMAGE, NODE, NODE_PATH, PACKAGES } from "./places.ts";

const image = readImage(IMAGE);
const data = join(image.root, "data");
const manifest = parse(readFileSync(join(CHECKOUT, "config.yaml"), "utf8"));
const INGRESS_PORT = 62001;
const DIRECT = `http://127.0.0.1:${INGRESS_PORT}`;
/** The lab's Node is mounted here, where any user can run it. */
const USR = join(image.root, "usr/local");
/** In a lab that was started without root, there is no other user to become. */
const USER = /4294967295/.test(readFileSync("/proc/self/uid_map", "utf8"))
  ? Number(image.env.ATTEST_HUB_USER)
  : 0;
let lab;
let supervisor;
let owner;

/** With nothing in its environment but what a container would have. */
function start(env, command) {
  const variables = Object.entries({
    PATH: join(USR, "bin"),
    // The lab's Node looks for this where it was installed, which only root may read.
    OPENSSL_CONF: join(USR, "ssl/openssl.cnf"),
    ...image.env,
    ATTEST_HUB_USER: USER,
    ...env,
  }).map((pair) => pair.join("="));
  const running = launch("/usr/bin/env", [
    "-i",
    "-C",
    image.workdir,
    ...variables,
    ...image.command(command),
  ]);
  onTestFinished(() => running.stop());
  return running;
}

function freshData(file, options) {
  rmSync(data, { recursive: true, force: true });
  mkdirSync(data);
  writeFileSync(join(data, file), options, { mode: 0o600 });
}

const run = async (command) => {
  const running = start({}, command);
  return { code: await running.exited, output: running.output };
};
const ownerOf = (file) => statSync(join(data, file)).uid;
const asks = async (user, path, body) => (await supervisor.ingress(user.id, path, body)).json();

beforeAll(async () => {
  execFileSync("mount", ["--bind", NODE, USR]);
  lab = await startLab();
  owner = await lab.ask({ type: "auth/current_user" });
  const { id, token } = await lab.addUser("Supervisor");
  await lab.ask({ type: "config/auth/update", user_id: id, group_ids: ["system-admin"] });
  const core = { url: HA_URL, token };
  const mqtt = { host: "127.0.0.1", port: 1883, username: "addons", password: "from the Supervisor" };
  supervisor = await standInForSupervisor({ core, mqtt, port: INGRESS_PORT, peer: "127.0.0.2" });
});

afterAll(async () => {
  supervisor?.stop();
  await lab?.stop();
  execFileSync("umount", [USR]);
});

test("the last stage runs on Node 24, and holds no source and no tool that builds", async () => {
  await start({}, ["node", "--version"]).says(/^v24\./);
  const files = readdirSync(image.workdir, { recursive: true });
  const leftovers =
    /^(src|tools)$|^node_modules\/(typescript|esbuild|tsx|vitest|@biomejs\/biome)$|\.(o|a|map|d\.ts)$|sqlite3\.c$/;
  expect(files.filter((file) => leftovers.test(file))).toEqual([]);
});

test("all that the hub loads only on first use is still in the image", async () => {
  const { dependencies } = JSON.parse(readFileSync(join(image.workdir, "package.json"), "utf8"));
  const sdk = "@modelcontextprotocol/sdk";
  const names = Object.keys(dependencies).map((name) =>
    name === sdk ? `${sdk}/server/streamableHttp.js` : name,
  );
  const program = `for (const name of ${JSON.stringify(names)}) await import(name);
    (await import("node:module")).createRequire(process.cwd() + "/")("@cantoo/pdf-lib");
    await (await import("quickjs-emscripten-core")).newQuickJSWASMModuleFromVariant(import("@jitl/quickjs-wasmfile-release-sync"));`;
  expect(await run(["node", "--input-type=module", "--eval", program])).toMatchObject({ code: 0 });
});

test("Install, Start, type nothing: it waits for Home Assistant, verifies through ingress, and stops cleanly", async () => {
  const member = await lab.addUser("Member");
  await lab.ask({ type: "config/core/update", language: "de" });
  await lab.stopHomeAssistant();
  const listener = await mqttListener(MQTT_URL, "attest/status");
  onTestFinished(listener.close);
  freshData("options.json", JSON.stringify(manifest.options));

  const hub = start(supervisor.env);
  await hub.says(/Taking commands/);
  expect(await run(image.healthcheck)).toEqual({ code: 0, output: "" });
  expect(readFileSync(`/proc/${hub.pid}/status`, "utf8")).toContain(`Uid:${`\t${USER}`.repeat(4)}\n`);
  expect(["ledger.db", "options.json"].map(ownerOf)).toEqual([USER, 0]);
  await expect.poll(() => listener.on("attest/status")).toEqual(["online"]);

  supervisor.drops = 2;
  await lab.startHomeAssistant();
  await hub.says(/Starting again.*Taking commands/s);
  await expect.poll(() => asks(owner, "/api/health")).toMatchObject({ away: [] });
  expect(supervisor.drops).toBe(0);

  expect(await (await supervisor.ingress(owner.id, "/")).text()).toContain("panel.js");
  expect([(await asks(owner, "/api/me")).role, (await asks(member, "/api/me")).name]).toEqual([
    "owner",
    "Member",
  ]);
  expect((await fetch(`${DIRECT}/api/me`, { headers: { "x-remote-user-id": owner.id } })).status).toBe(401);
  const card = async () =>
    atob((await lab.ask({ type: "lovelace/resources" }))[0].url.split(",")[1]).slice(0, 80);
  await expect.poll(card).toContain(SLUG);

  // Node cancels a body that has no reader once its response has been collected.
  const { body } = await supervisor.ingress(owner.id, "/api/events?types=receipt");
  const stream = body.values({ preventCancel: true });
  const receipt = await asks(owner, "/api/devices/light.lossy/actuate?wait=true", { command: "turn_on" });
  expect(receipt).toMatchObject({ state: "verified", message: expect.stringContaining(" ist ") });
  expect(lab.truth.get("lossy").state).toBe("ON");
  let events = "";
  for await (const chunk of stream) {
    events += Buffer.from(chunk);
    if (events.includes('"state":"verified"')) break;
  }
  expect(events).toContain(receipt.id);

  // Watching and the script need events and the REST API, both through the proxy.
  await expect.poll(async () => (await asks(owner, "/api/status")).watching).toBeTruthy();
  await lab.call("light.turn_on", "light.steady");
  await expect
    .poll(() => asks(owner, "/api/receipts"))
    .toContainEqual(
      expect.objectContaining({ device: "light.steady", state: "verified", requested_by: "Owner" }),
    );
  await expect.poll(() => lab.stateOf("script.attest_hub_actuate")).toMatchObject({ state: "off" });

  // As the Supervisor does it. What it restores belongs to root.
  const backup = join(image.root, "backup");
  const isKept = (path) =>
    !manifest.backup_exclude.some((glob) => RegExp(`/${glob.replace("*", ".*")}$`).test(path));
  expect((await run(manifest.backup_pre.split(" "))).code).toBe(0);
  expect(ownerOf("snapshot/ledger.db")).toBe(USER);
  cpSync(data, backup, { recursive: true, filter: isKept });
  expect((await run(manifest.backup_post.split(" "))).code).toBe(0);

  // With the stream still open, and well before the Supervisor would kill it.
  const asked = Date.now();
  expect(await hub.stop()).toBe(0);
  expect(Date.now() - asked).toBeLessThan(manifest.timeout * 500);
  await expect.poll(() => listener.on("attest/status").at(-1)).toBe("offline");
  expect(existsSync(join(data, "ledger.db-wal"))).toBe(false);
  expect((await run(image.healthcheck)).code).toBe(1);
  expect(supervisor.offers).toMatchObject({
    wyoming: { config: { uri: "tcp://1a2b3c4d-attest-hub:10700" } },
    mcp: { config: { url: `http://1a2b3c4d-attest-hub:${INGRESS_PORT}/mcp` } },
  });
  expect(supervisor.asked.filter(({ status }) => [401, 403, 405].includes(status))).toEqual([]);
  for (const secret of ["owner's token", TOKEN, supervisor.mqtt.password, supervisor.offers.mcp.config.token])
    expect(hub.output).not.toContain(secret);

  rmSync(data, { recursive: true });
  renameSync(backup, data);
  await start(supervisor.env).says(/Taking commands/);
  expect(await asks(owner, `/api/receipts/${receipt.id}`)).toMatchObject({ state: "verified" });
  const { problems, restored_at } = await asks(owner, "/api/status");
  // The lab has no network to look for devices on.
  expect([problems.filter(({ code }) => code !== "discovery"), restored_at]).toEqual([
    [],
    expect.any(String),
  ]);
  await asks(owner, "/api/ledger/check", {});
  await expect.poll(() => asks(owner, "/api/ledger/check")).toMatchObject({ last: { sound: true } });
});

test("Compose accepts its file, whose command runs the hub on the example's options", async () => {
  const args = ["-f", join(CHECKOUT, "addon/compose.yaml"), "--profile", "gpu", "config", "--format", "json"];
  const env = { PATH: NODE_PATH, HOME: PACKAGES, DOCKER_HOST: `unix://${PACKAGES}/no-engine` };
  const { services } = JSON.parse(execFileSync(join(NODE, "bin/docker-compose"), args, { env }));
  expect(Object.keys(services).sort()).toEqual(["homeassistant", "hub", "ollama"]);
  expect(services.hub.build.context).toBe(CHECKOUT);

  const example = readFileSync(join(CHECKOUT, "addon/options.example.yaml"), "utf8");
  freshData(
    "options.yaml",
    example
      .replace('token: ""', `token: ${lab.token}`)
      .replace('mqtt:\n  url: ""', `mqtt:\n  url: ${MQTT_URL}`),
  );
  const [, token] = await start({}, services.hub.command).says(/only this once: (\w+)/);
  expect((await httpClient("http://127.0.0.1:8099", token).actuate("light.steady", "turn_off")).state).toBe(
    "verified",
  );
});
