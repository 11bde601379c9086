/** A bridge that has been heard of: its attestor, and whether it is there. */

import type { Composed, MqttLink } from "../../links/mqtt.ts";
import type { Attach, Order } from "../../model/ports.ts";
import type { BridgeDevice } from "./messages.ts";
import { createZigbeeNetwork, type Publish } from "./network.ts";
import { createRequests } from "./requests.ts";

/** A bridge that starts says "online" before it listens, and before it says what its devices are now called. */
const LIST_WAIT_MS = 2000;
/** States are not retained by default, so those that are unknown are read, at this pace. */
const SURVEY_GAP_MS = 2000;

export function createBridge(attach: Attach, link: Pick<MqttLink, "publish" | "command">, base: string) {
  let online = false;
  let connected = false;
  let timer: NodeJS.Timeout | undefined;

  const publish: Publish = (topic, payload) =>
    connected && link.publish(`${base}/${topic}`, JSON.stringify(payload), { qos: 0 });
  const requests = createRequests(publish);

  function compose(order: Order): Composed {
    if (!connected) return { result: "unsent", detail: "Zigbee2MQTT went away" };
    const [topic, payload] = network.prepare(order) ?? [];
    return topic
      ? [`${base}/${topic}`, JSON.stringify(payload)]
      : { result: "rejected", detail: "Zigbee2MQTT has no such command for it" };
  }

  const reports = attach("Zigbee2MQTT", {
    send: (order, sending) => link.command(() => compose(order), sending),
    read: (id) => network.find(id)?.entity.tracker.read(id),
    async setEcho(id, echoes) {
      const found = network.find(id);
      if (!found?.route.echoSwitch) throw new Error(`${id} has no echo to turn on or off`);
      await requests.setOptions(found.entity.id, { optimistic: echoes });
    },
  });
  const network = createZigbeeNetwork(reports, base, publish);

  function after(ms: number, run: () => void): void {
    clearTimeout(timer);
    timer = setTimeout(run, ms).unref();
  }

  /** Reads each device whose state is unknown. `tried` keeps a dead one from being asked for ever. */
  function survey(tried: Set<string>): void {
    const next = network
      .routes()
      .find(
        ({ route: { id, readable, readOnly }, entity }) =>
          readable && !readOnly && !tried.has(id) && entity.tracker.isUnknown(id),
      );
    if (!next) return;
    tried.add(next.route.id);
    next.entity.tracker.read(next.route.id);
    after(SURVEY_GAP_MS, () => survey(tried));
  }

  function connect(): void {
    const isNews = !connected;
    connected = true;
    if (isNews) reports.connected();
    after(SURVEY_GAP_MS, () => survey(new Set()));
  }

  return {
    network,
    requests,
    /** Returns whether the bridge was offline until now. `settled` means that its device lists are already current. */
    online(settled: boolean): boolean {
      if (online) return false;
      online = true;
      if (settled) connect();
      else after(LIST_WAIT_MS, connect);
      return true;
    },
    disconnected(why: string): void {
      online = connected = false;
      clearTimeout(timer);
      requests.abandon();
      for (const { tracker } of network.entities()) tracker.forget();
      reports.disconnected(why);
    },
    setDevices(devices: readonly BridgeDevice[]): void {
      network.setDevices(devices);
      if (online) connect();
    },
  };
}
