/** Tasmota plugs, by their own discovery over MQTT. A plug answers each command with its state, changed or not. */
import { connectMqtt } from "../../support/clients.ts";
import { MQTT_URL } from "../lab.ts";
import { createDevice } from "./device.ts";
import { entitiesOf, macOf, many } from "./setup.ts";

const SET_OPTIONS = [4, 11, 13, 17, 20, 30, 68, 73, 82, 114, 117];

const discoveryOf = (n, mac, topic) => ({
  ...{ ip: `127.2.0.${n}`, dn: `Tasmota ${n}`, fn: [`Tasmota ${n}`], hn: topic, mac, md: "Sonoff Basic" },
  ...{ ty: 0, if: 0, ofln: "Offline", onln: "Online", state: ["OFF", "ON", "TOGGLE", "HOLD"], sw: "14.6.0" },
  ...{ t: topic, ft: "%prefix%/%topic%/", tp: ["cmnd", "stat", "tele"], rl: [1], swc: [-1], btn: [0] },
  ...{ so: Object.fromEntries(SET_OPTIONS.map((option) => [option, 0])), lk: 0, lt_st: 0, ver: 1 },
});

async function startPlug(n) {
  const device = createDevice();
  const mac = macOf(2, n).join("");
  const topic = `tasmota_${mac.slice(-6)}`;
  const will = { topic: `tele/${topic}/LWT`, payload: "Offline", qos: 1, retain: true };
  // The broker tells of a plug that has lost its power only when the keep-alive runs out, which is after the case.
  const client = await connectMqtt(MQTT_URL, { will });
  const power = () => device.state.toUpperCase();
  const say = (name, payload) => device.dead || client.publish(`stat/${topic}/${name}`, payload);
  const sayResult = (more) => say("RESULT", JSON.stringify({ ...more, POWER: power() }));

  device.on("report", () => {
    sayResult();
    say("POWER", power());
  });
  client.on("message", (to, payload) => {
    const [command, argument] = [to.split("/")[2].toUpperCase(), String(payload).toLowerCase()];
    if (command === "STATE") sayResult({ UptimeSec: Math.round(process.uptime()) });
    else if (/^POWER1?$/.test(command) && argument) device.command(argument);
    else if (/^POWER1?$/.test(command)) device.emit("report");
  });
  await client.subscribeAsync(`cmnd/${topic}/#`);
  await client.publishAsync(will.topic, "Online", { retain: true });
  const discovery = JSON.stringify(discoveryOf(n, mac, topic));
  await client.publishAsync(`tasmota/discovery/${mac}/config`, discovery, { retain: true });
  return { device, uniqueId: new RegExp(`^${mac}_switch_relay_0$`), client };
}

export default {
  name: "Tasmota",
  async start(lab) {
    await lab.addIntegration("tasmota", {});
    const plugs = await Promise.all(many(startPlug));
    return {
      entities: await entitiesOf(lab, "tasmota", plugs),
      stop: () => Promise.all(plugs.map(({ client }) => client.endAsync(true))),
    };
  },
};
