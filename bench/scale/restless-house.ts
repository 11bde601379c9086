/** A house in which nothing stays: faulty lamps, locks that need approval, and devices and clients that come and go. */
import { setTimeout as sleep } from "node:timers/promises";
import { connectMqtt, httpClient } from "../../test/support/clients.ts";
import { createDice } from "../../test/support/random.ts";
import { entryOf, ieeeOf, MODELS } from "../../test/support/zigbee2mqtt.ts";
import { lampsOf } from "../against-relay.ts";

const [LOCKS, ZIGBEE_PLUGS] = [20, 20];
const [LOST, DEAD_EVERY, STUCK_EVERY] = [0.1, 29, 31];
const ANSWERS = { LOCK: "LOCKED", UNLOCK: "UNLOCKED" };

export const devicesOf = (count) =>
  lampsOf(count - ZIGBEE_PLUGS).map((lamp, n) => ({
    ...lamp,
    kind: n < LOCKS ? "lock" : "light",
    availability_topic: `hubbed/${lamp.id}/availability`,
  }));

/** Gives what happens in the house, each with the milliseconds between two of it, and the receipts' counts by state. */
export async function enterHouse({ httpUrl, mqttUrl }, devices) {
  const [dice, owner, client] = [createDice(1), httpClient(httpUrl), await connectMqtt(mqttUrl)];
  const [locks, lamps] = [devices.slice(0, LOCKS), devices.slice(LOCKS)];
  const [plugs, receipts] = [[], {}];
  let [joined, visitors] = [0, 0];

  const onOrOff = () => dice.pick(["turn_on", "turn_off"]);
  const ask = (device, request) => client.publish(`attest/devices/${device}/actuate`, request, { qos: 1 });

  client.on("message", (topic, payload) => {
    const [base, name] = topic.split("/");
    const number = Number(name.split("_")[1]) + 1;
    if (base === "attest") {
      const { state } = JSON.parse(payload);
      receipts[state] = (receipts[state] ?? 0) + 1;
    } else if (base === "zigbee2mqtt") client.publish(`${base}/${name}`, payload);
    else if (number % DEAD_EVERY > 0 && !dice.chance(LOST))
      client.publish(
        `${base}/${name}/state`,
        number % STUCK_EVERY > 0 ? (ANSWERS[payload] ?? payload) : "OFF",
      );
  });
  await client.subscribeAsync(["hubbed/+/set", "zigbee2mqtt/+/set", "attest/devices/+/receipt"]);

  const tellBridge = (topic, data) =>
    client.publish(`zigbee2mqtt/bridge/${topic}`, JSON.stringify(data), { retain: true });
  function replacePlug() {
    plugs.splice(0, plugs.length === ZIGBEE_PLUGS ? 1 : 0);
    while (plugs.length < ZIGBEE_PLUGS)
      plugs.push({ ...MODELS.plug, ieee: ieeeOf(++joined), name: `plug_${joined}` });
    tellBridge("devices", plugs.map(entryOf));
  }
  tellBridge("state", { state: "online" });
  tellBridge("info", { config: { device_options: { optimistic: false }, devices: {}, groups: {} } });
  tellBridge("groups", []);
  replacePlug();

  /** One in ten is left to expire. */
  async function unlock() {
    const device = `mqtt:${dice.pick(locks).id}`;
    ask(device, "unlock");
    await sleep(500);
    const held = (await owner.get("/api/approvals")).at(-1);
    if (held && dice.chance(0.9))
      await owner(`POST /api/approvals/${held.id}`, { decision: dice.pick(["approve", "deny"]) });
    await sleep(500);
    ask(device, "lock");
  }

  /** Someone new gets a token, follows the events, commands a lamp, asks why, and loses the token. */
  async function visitByHttp() {
    const holder = { name: `Visitor ${++visitors}`, role: dice.pick(["adult", "automation", "agent"]) };
    const { token, id } = (await owner("POST /api/tokens", holder)).body;
    const events = await fetch(`${httpUrl}/api/events`, { headers: { authorization: `Bearer ${token}` } });
    const http = httpClient(httpUrl, token);
    const receipt = await http.actuate(`mqtt:${dice.pick(lamps).id}`, onOrOff());
    await http.get(`/api/trace/${receipt.id}`);
    await events.body.cancel();
    await owner(`DELETE /api/tokens/${id}`);
  }

  /** It goes without a goodbye. */
  async function visitByMqtt() {
    const visitor = await connectMqtt(mqttUrl);
    await visitor.subscribeAsync(["attest/status", "attest/devices/+/receipt"], { qos: 1 });
    await sleep(1000);
    await visitor.endAsync(true);
  }

  async function dropOut() {
    const { availability_topic } = dice.pick(lamps);
    client.publish(availability_topic, "offline");
    await sleep(3000);
    client.publish(availability_topic, "online");
  }

  return {
    happenings: [
      [125, () => ask(`mqtt:${dice.pick(lamps).id}`, onOrOff())],
      [500, () => ask(`z2m:${dice.pick(plugs).ieee}`, onOrOff())],
      [500, () => client.publish(dice.pick(lamps).state_topic, dice.pick(["ON", "OFF"]))],
      [2000, () => ask(`mqtt:${dice.hex(4)}`, dice.pick(["turn_on", "{"]))],
      [2000, replacePlug],
      [2000, visitByHttp],
      [2000, visitByMqtt],
      [4000, unlock],
      [4000, dropOut],
      [30_000, () => owner.get("/api/devices")],
    ],
    counts: () => ({ receipts, devices_joined: joined, tokens: visitors }),
    leave: () => client.endAsync(true),
  };
}
