/** The hub's MQTT topics. Everything that arrives here is the requester `mqtt`. */
import type { Logger } from "pino";
import type { Handle } from "../../kernel/handle.ts";
import { messageOf } from "../../lib/errors.ts";
import { take } from "../../lib/paging.ts";
import type { Message, MqttLink } from "../../links/mqtt.ts";
import type { Receipt } from "../../model/receipt.ts";
import { Refusal } from "../../model/refusal.ts";
import { MQTT_REQUESTER } from "../../model/roles.ts";
import type { DeviceState } from "../../model/status.ts";
import { readRequest } from "../../operations/requests.ts";

/** A state that changes faster than this is published only as it stands at the end. */
const STATE_DELAY_MS = 100;
/** A whole house at once would wait in memory, and in front of every command. */
const [STATES_AT_ONCE, NEXT_STATES_MS] = [200, 10];
const MAX_UNDELIVERED = 1000;
const REPLAYED = new Refusal(
  "retained",
  "it was replayed from the broker's retained store; publish without retain",
);

const isTopicLevel = (text: string) => /^[^/+#\p{C}]+$/u.test(text);

export const willOf = (base: string) => ({
  topic: `${base}/status`,
  payload: "offline",
  qos: 1 as const,
  retain: true,
});

export function serveMqtt(hub: Handle, link: MqttLink, base: string, log: Logger) {
  const will = willOf(base);
  /** Receipts that came about while the broker was disconnected. */
  let undelivered: Receipt[] = [];
  const changed = new Map<string, DeviceState | undefined>();
  let stateTimer: NodeJS.Timeout | undefined;
  let status: string | undefined;

  function publishReceipt(receipt: Receipt, device = receipt.device): void {
    const topic = device && isTopicLevel(device) ? `${base}/devices/${device}/receipt` : `${base}/receipt`;
    if (link.publish(topic, JSON.stringify(receipt), { qos: 1 })) return;
    if (undelivered.push(receipt) > MAX_UNDELIVERED) undelivered.shift();
  }

  function publishStates(): void {
    clearTimeout(stateTimer);
    stateTimer = undefined;
    for (const [device, state] of take(changed, STATES_AT_ONCE, (one) => one)) {
      changed.delete(device);
      link.publish(`${base}/devices/${device}/state`, state ? JSON.stringify(state) : "", { retain: true });
    }
    if (changed.size === 0) return;
    // A slow broker must have read these first, or the rest would pile up on the way to it.
    const timer = setTimeout(link.ping, NEXT_STATES_MS, () => stateTimer === timer && publishStates());
    stateTimer = timer;
  }

  function noteState(device: string, state: DeviceState | undefined): void {
    changed.set(device, state);
    stateTimer ??= setTimeout(publishStates, STATE_DELAY_MS);
  }

  function publishStatus(): void {
    const now = hub.status().storage_problem ? will.payload : "online";
    if (now !== status && link.publish(will.topic, now, will)) status = now;
  }

  function actuate(device: string | undefined, { payload, retained }: Message): void {
    // An empty message is how a retained one is cleared.
    if (payload.length === 0) return;
    const request = readRequest(MQTT_REQUESTER, device, payload);
    // Without its id, so that the refusal cannot be taken for the receipt of its first, live, delivery.
    const taken = hub.request(retained ? { ...request, id: undefined, malformed: REPLAYED } : request);
    void taken.recorded().then((receipt) => {
      // A receipt does not name what is no device's id, but its sender listens under that name.
      const isMasked = receipt.device !== null && receipt.device !== device;
      if (taken.repeated || isMasked) publishReceipt(receipt, isMasked ? device : receipt.device);
    });
  }

  async function attest(device: string): Promise<void> {
    try {
      const { fresh: _, ...state } = await hub.attest(MQTT_REQUESTER, device);
      noteState(device, state);
    } catch (error) {
      log.debug(`Not read: ${messageOf(error)}`);
    }
  }

  const stopListening = hub.listen(MQTT_REQUESTER, ({ type, data }) => {
    if (type === "receipt" && (data.final || ["held", "waiting"].includes(data.state))) publishReceipt(data);
    if (type === "state") noteState(data.device, data);
    if (type === "removed") noteState(data.device, undefined);
    if (type === "status" && status) publishStatus();
  });

  link.join({
    topics: [`${base}/actuate`, `${base}/devices/+/actuate`, `${base}/devices/+/attest`],
    message(message) {
      if (!message.topic.startsWith(`${base}/`)) return;
      const [first, device, last, ...more] = message.topic.slice(base.length + 1).split("/");
      if (first === "actuate" && device === undefined) actuate(undefined, message);
      if (first !== "devices" || device === undefined || more.length > 0) return;
      if (last === "actuate") actuate(device, message);
      if (last === "attest" && !message.retained) void attest(device);
    },
    up() {
      for (const state of hub.states(MQTT_REQUESTER)) changed.set(state.device, state);
      publishStates();
      const waiting = undelivered;
      undelivered = [];
      for (const receipt of waiting) publishReceipt(receipt);
      publishStatus();
    },
    down() {
      status = undefined;
    },
  });

  return {
    stop(): void {
      stopListening();
      clearTimeout(stateTimer);
      stateTimer = undefined;
      // A will is not sent after a clean disconnection.
      link.publish(will.topic, will.payload, will);
    },
  };
}
