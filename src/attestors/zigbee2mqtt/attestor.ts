/** Zigbee2MQTT, with no set-up. A house that has none sees no trace of this. */
import type { Logger } from "pino";
import { own } from "../../lib/json.ts";
import type { Message, MqttLink } from "../../links/mqtt.ts";
import type { Attach } from "../../model/ports.ts";
import { createBridge } from "./bridge.ts";
import { createInbox } from "./inbox.ts";
import { MAX_DEVICES, parseDevices, parseGroups, parseOnline, parseSettings } from "./messages.ts";

/** 300 devices take some 3 MB. */
const MAX_LIST_BYTES = 16 * 1024 * 1024;

export function attachZigbee2mqtt(
  attach: Attach,
  link: Pick<MqttLink, "join" | "publish" | "command">,
  base: string,
  log: Logger,
) {
  let heard: ReturnType<typeof createBridge> | undefined;
  const inbox = createInbox(() => heard?.network);
  const awaited = new Set(["devices", "groups"]);
  const warned = new Set<string>();

  function bridge() {
    heard ??= createBridge(attach, link, base);
    return heard;
  }

  function warnOnce(warning: string): void {
    if (!warned.has(warning)) log.warn(warning);
    warned.add(warning);
  }

  function listed(list: string): void {
    awaited.delete(list);
    inbox.retry(awaited.size === 0);
  }

  /** Each says whether it could read the message. Other topics, such as the bridge's log, are never parsed. */
  const topics: Record<string, (message: Message) => boolean> = {
    "bridge/state"({ payload, retained }) {
      const online = parseOnline(payload);
      if (online === false) bridge().disconnected("it says that it is offline");
      if (online && bridge().online(retained) && !retained) inbox.awaitReplay();
      return online !== undefined;
    },
    "bridge/devices"({ payload }) {
      const devices = parseDevices(payload);
      if (!devices) return false;
      if (devices.length === MAX_DEVICES) warnOnce(`Only the first ${MAX_DEVICES} Zigbee devices are listed`);
      bridge().setDevices(devices);
      listed("devices");
      return true;
    },
    "bridge/groups"({ payload }) {
      const groups = parseGroups(payload);
      if (!groups) return false;
      bridge().network.setGroups(groups);
      listed("groups");
      return true;
    },
    "bridge/info"({ payload }) {
      const settings = parseSettings(payload);
      if (settings) bridge().network.setSettings(settings);
      return !!settings;
    },
    "bridge/response/device/options"({ payload }) {
      heard?.requests.hear(payload);
      return true;
    },
  };

  link.join({
    topics: [`${base}/#`],
    message(message) {
      if (!message.topic.startsWith(`${base}/`) || message.payload.length === 0) return;
      const topic = message.topic.slice(base.length + 1);
      if (!topic.startsWith("bridge/")) return inbox.hear({ ...message, topic });
      const hear = own(topics, topic);
      if (!hear) return;
      if (message.payload.length > MAX_LIST_BYTES) warnOnce(`${message.topic} is too large, and was ignored`);
      else if (!hear(message)) warnOnce(`${message.topic} could not be read, and was ignored`);
    },
    // Reaching the broker does not mean that the bridge is up. Its retained state says that, and follows.
    down(why) {
      heard?.disconnected(`the MQTT broker is away: ${why}`);
      awaited.add("devices").add("groups");
      inbox.awaitLists();
    },
  });

  return {
    /** Whether the bridge has given the lists that would have this device. */
    isListed: (id: string) => (id.startsWith("z2m:group:") ? awaited.size === 0 : !awaited.has("devices")),
  };
}
