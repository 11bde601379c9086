/** Starts the real counterparts. They are installed, and this is run, by `test/lab/run`. */
import { cpSync, rmSync, writeFileSync } from "node:fs";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { startHouse } from "../../src/demo/house.ts";
import { openSession } from "../../src/links/home-assistant.ts";
import { eventually, launch, scratchFolder } from "../support/processes.ts";
import { asEntities, FAULTY_DEVICES, startRelay } from "./devices.ts";

export const HA_URL = "http://127.0.0.1:8123";
export const MQTT_URL = "mqtt://127.0.0.1:1883";
export const ADMIN = { name: "Owner", username: "owner", password: "a password for the lab" };

const client_id = `${HA_URL}/`;

async function post(path, body, token) {
  const isForm = body instanceof URLSearchParams;
  const headers = token ? { authorization: `Bearer ${token}` } : {};
  const response = await fetch(HA_URL + path, {
    method: "POST",
    headers,
    body: isForm ? body : JSON.stringify(body),
  });
  if (!response.ok) throw new Error(`${path}: ${response.status} ${await response.text()}`);
  return response.json();
}

const redeem = async (code) =>
  (await post("/auth/token", new URLSearchParams({ grant_type: "authorization_code", code, client_id })))
    .access_token;

/** What the browser would do on the first visit. Returns a long-lived token. */
async function onboard() {
  const { auth_code } = await eventually("onboarding", () =>
    post("/api/onboarding/users", { ...ADMIN, client_id, language: "en" }),
  );
  const token = await redeem(auth_code);
  await post("/api/onboarding/core_config", {}, token);
  await post("/api/onboarding/analytics", {}, token);
  await post("/api/onboarding/integration", { client_id, redirect_uri: client_id }, token);
  const session = await openSession({ url: HA_URL, token });
  return session
    .ask({ type: "auth/long_lived_access_token", client_name: "lab", lifespan: 1 })
    .finally(session.close);
}

export async function startMosquitto(folder) {
  const file = join(folder, "mosquitto.conf");
  writeFileSync(file, "listener 1883 127.0.0.1\nallow_anonymous true\nset_tcp_nodelay true\nuser root\n");
  const mosquitto = launch("mosquitto", ["-c", file]);
  await mosquitto.says(/running/);
  return mosquitto;
}

export function assertInLab() {
  if (!process.env.ATTEST_HUB_LAB || Object.keys(networkInterfaces()).join() !== "lo") {
    throw new Error("This runs only in the lab's own network: use test/lab/run.");
  }
}

/** `furnish` may add to Home Assistant's configuration folder before it starts. */
export async function startLab(furnish = (_home) => {}) {
  assertInLab();
  const folder = scratchFolder();
  const home = join(folder, "home");
  cpSync(join(import.meta.dirname, "home"), home, { recursive: true });
  writeFileSync(join(home, "mqtt.yaml"), JSON.stringify(asEntities(FAULTY_DEVICES)));
  furnish(home);

  const launchHass = () =>
    launch(join(process.env.ATTEST_HUB_LAB, "python/bin/hass"), ["--config", home, "--skip-pip"]);
  const relay = startRelay();
  let hass = launchHass();
  let mosquitto = await startMosquitto(folder);
  const house = await startHouse(MQTT_URL, FAULTY_DEVICES);
  const token = await onboard().catch((error) =>
    Promise.reject(new Error(`${error.message}\n${hass.output}`)),
  );
  let session;

  async function connect() {
    session = await eventually("Home Assistant", () => openSession({ url: HA_URL, token }));
    await eventually(
      "its start",
      async () => (await session.ask({ type: "get_config" })).state === "RUNNING",
    );
  }

  /** Takes the answers to each form of its setup. */
  async function addIntegration(handler, ...forms) {
    const { flow_id } = await post("/api/config/config_entries/flow", { handler }, token);
    let result;
    for (const answers of forms)
      result = await post(`/api/config/config_entries/flow/${flow_id}`, answers, token);
    if (result.type !== "create_entry") throw new Error(`${handler}: ${JSON.stringify(result)}`);
    return result;
  }

  const stateOf = (id) => session.get(`states/${id}`);
  const devicesAreThere = () =>
    eventually("the MQTT devices", async () => ["on", "off"].includes((await stateOf("light.deaf")).state));

  await connect();
  const other_settings = { set_client_cert: false, set_ca_cert: "off" };
  await addIntegration("mqtt", { broker: "127.0.0.1", port: 1883, other_settings });
  await addIntegration("local_todo", { todo_list_name: "Errands" });
  await devicesAreThere();

  return {
    folder,
    token,
    /** The options of a hub beside it. */
    options: { mqtt: { url: MQTT_URL }, home_assistant: { url: HA_URL, token } },
    /** Each device's true state, and how many commands have reached it. */
    truth: house.bodies,
    relay,
    /** What Home Assistant has logged. */
    log: () => hass.output,
    stateOf,
    addIntegration,
    ask: (message) => session.ask(message),
    post: (path, body) => post(path, body, token),
    session: () => session,
    fire: (event_type, event_data = {}) => session.ask({ type: "fire_event", event_type, event_data }),
    /** A list that grows with each event of this type from now on. */
    async events(event_type) {
      const heard = [];
      await session.subscribe({ type: "subscribe_events", event_type }, (event) => heard.push(event));
      return heard;
    },
    /** Adds a user who is no administrator, with a person, and signs them in. */
    async addUser(name) {
      const login = { username: name.toLowerCase(), password: ADMIN.password };
      const { user } = await session.ask({ type: "config/auth/create", name, group_ids: ["system-users"] });
      await session.ask({ type: "config/auth_provider/homeassistant/create", user_id: user.id, ...login });
      await session.ask({ type: "person/create", name, user_id: user.id });
      const flow = await post("/auth/login_flow", {
        client_id,
        handler: ["homeassistant", null],
        redirect_uri: client_id,
      });
      const own = await redeem(
        (await post(`/auth/login_flow/${flow.flow_id}`, { client_id, ...login })).result,
      );
      return { id: user.id, name, ...login, token: own, post: (path, body) => post(path, body, own) };
    },
    call(action, entity_id, service_data = {}) {
      const [domain, service] = action.split(".");
      return session.ask({ type: "call_service", domain, service, service_data, target: { entity_id } });
    },
    stopBroker: () => mosquitto.stop(),
    async startBroker() {
      mosquitto = await startMosquitto(folder);
    },
    stopHomeAssistant: () => hass.stop(),
    async startHomeAssistant() {
      hass = launchHass();
      await connect();
      await devicesAreThere();
    },
    async stop() {
      session.close();
      relay.stop();
      await house.stop();
      await Promise.all([hass.stop("SIGKILL"), mosquitto.stop()]);
      rmSync(folder, { recursive: true });
    },
  };
}
