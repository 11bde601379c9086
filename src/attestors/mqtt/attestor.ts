/** The devices under `mqtt_devices`. */
import type { Logger } from "pino";
import { gatewayOf } from "../../config/gateway.ts";
import type { MqttDevice } from "../../config/mqtt-device.ts";
import type { Options } from "../../config/options.ts";
import type { Message, MqttLink } from "../../links/mqtt.ts";
import type { Route, Value } from "../../model/device.ts";
import type { Attach, Handover } from "../../model/ports.ts";
import { createOutages, OUTAGE_MS, RETURN_MS, TOGETHER_MS, withOutage } from "../outages.ts";
import { decodeAvailability, decodeState, encodeCommand, mqttDeviceTraits } from "./codec.ts";

const BROKER = "the MQTT broker";
const MAX_REPORT_BYTES = 64 * 1024;
const NO_TOPIC: Handover = { result: "rejected", detail: "it has no topic for this command" };

interface Tracked {
  readonly id: string;
  readonly device: MqttDevice;
  value: Value;
  /** The attributes that came from a retained message, and that the device has not reported since. */
  readonly retained: Set<string>;
  offline: boolean;
  /** When it was heard to go offline. A retained message does not say. */
  wentAt: number;
  warned: boolean;
}

/** An infrared or radio bridge may be given one code for both. */
const isToggle = ({ payload_on, payload_off }: MqttDevice) =>
  payload_on === payload_off || [payload_on, payload_off].some((payload) => /^toggle$/i.test(payload));

function routeOf({ id, device }: Tracked, gateways: Options["mqtt_gateways"]): Route {
  const place = (name: string) => ({ id: name, name });
  const gateway = gateways.find((one) => one.id === device.gateway);
  return {
    id,
    identity: id,
    name: device.name ?? device.id,
    kind: device.kind,
    deviceClass: device.device_class,
    area: device.area ? place(device.area) : undefined,
    floor: device.floor ? place(device.floor) : undefined,
    labels: device.labels.map(place),
    aliases: device.aliases,
    typed: [device.name ?? device.id, device.area, device.floor].flatMap((name) => name ?? []),
    exposed: true,
    around: ["broker"],
    gateway: gateway && gatewayOf(`mqtt:${gateway.id}`, gateway),
    mayToggle: isToggle(device) || undefined,
    readOnly: !device.command_topic && !device.set_position_topic,
    grade: (device.state_topic ?? device.position_topic) ? "device" : undefined,
    echoes: device.optimistic,
    readable: !!device.get_topic,
    sleeps: device.sleeps,
  };
}

export function attachMqttDevices(attach: Attach, link: MqttLink, options: Options, log: Logger): void {
  const devices = new Map<string, Tracked>();
  const byTopic = new Map<string, Tracked[]>();

  /** The devices that were there until the connection to the broker ended. */
  let cutOff: string[] | undefined;
  const outages = createOutages((id) => {
    const tracked = devices.get(id);
    if (tracked?.offline) tell(tracked, false);
  });
  /** A broker that shuts down publishes its clients' wills first. */
  const hasJustGone = ({ wentAt }: Tracked) => performance.now() - wentAt <= TOGETHER_MS;

  function ask({ get_topic, payload_get }: MqttDevice): void {
    if (get_topic) link.publish(get_topic, payload_get, { qos: 0 });
  }

  const reports = attach(BROKER, {
    send(order, sending) {
      const device = devices.get(order.route)?.device;
      link.command(() => (device && encodeCommand(device, order)) ?? NO_TOPIC, sending);
    },
    read(id) {
      const tracked = devices.get(id);
      if (tracked) ask(tracked.device);
    },
  });

  function tell({ id, value, offline }: Tracked, fresh: boolean): void {
    reports.observe(id, {
      value: offline ? withOutage({ ...value, state: "unavailable" }, outages.of(id)) : value,
      basis: fresh ? "report" : "stale",
    });
  }

  /** A gateway is down if all of its devices are offline, and several went together. */
  function lookAtGateway({ gateway }: MqttDevice): void {
    const members = [...devices.values()].filter(({ device }) => gateway && device.gateway === gateway);
    const ids = members.filter(hasJustGone).map(({ id }) => id);
    if (ids.length > 1 && members.every(({ offline }) => offline))
      outages.begin(`the gateway ${gateway}`, ids, OUTAGE_MS);
  }

  function hearAvailability(tracked: Tracked, text: string, retained: boolean): void {
    const available = decodeAvailability(tracked.device, text);
    // A retained "offline" may be the will that it left when the broker went.
    if (available || (available === false && !retained && !tracked.offline)) outages.heard(tracked.id);
    if (available === undefined || available === !tracked.offline) return;
    tracked.offline = !available;
    tracked.wentAt = available || retained ? -Infinity : performance.now();
    if (!available) lookAtGateway(tracked.device);
    // What it showed before it went offline says nothing about now.
    tell(tracked, !available && !retained);
    if (available && !tracked.device.sleeps) ask(tracked.device);
  }

  function hearReport(tracked: Tracked, { topic, retained }: Message, text: string): void {
    const changes = decodeState(tracked.device, topic, text, tracked.value.state);
    const keys = Object.keys(changes);
    if (keys.length === 0) {
      if (text && !tracked.warned)
        log.warn(`${tracked.id} sent something on ${topic} that is none of its states`);
      tracked.warned = true;
      return;
    }
    // A fresh report must not carry a retained position or brightness along as evidence.
    const kept = Object.entries(tracked.value).filter(([key]) => retained || !tracked.retained.has(key));
    tracked.value = { state: "unknown", ...Object.fromEntries(kept), ...changes };
    if (retained) for (const key of keys) tracked.retained.add(key);
    else tracked.retained.clear();
    tell(tracked, !retained);
  }

  for (const device of options.mqtt_devices) {
    const value = { state: "unknown", ...mqttDeviceTraits(device) };
    const tracked = {
      id: `mqtt:${device.id}`,
      device,
      value,
      retained: new Set<string>(),
      offline: false,
      wentAt: -Infinity,
      warned: false,
    };
    devices.set(tracked.id, tracked);
    for (const topic of new Set([device.state_topic, device.position_topic, device.availability_topic])) {
      if (topic) byTopic.set(topic, [...(byTopic.get(topic) ?? []), tracked]);
    }
    reports.describe(routeOf(tracked, options.mqtt_gateways));
    tell(tracked, false);
  }

  link.join({
    topics: [...byTopic.keys()],
    message(message) {
      const listeners = message.payload.length > MAX_REPORT_BYTES ? [] : (byTopic.get(message.topic) ?? []);
      for (const tracked of listeners) {
        const text = message.payload.toString().trim();
        const { availability_topic, state_topic } = tracked.device;
        if (message.topic === availability_topic) hearAvailability(tracked, text, message.retained);
        if (message.topic !== availability_topic || message.topic === state_topic)
          hearReport(tracked, message, text);
      }
    },
    up() {
      outages.begin(BROKER, cutOff ?? [], RETURN_MS);
      cutOff = undefined;
      reports.connected();
      for (const { device } of devices.values()) if (!device.sleeps) ask(device);
    },
    down(why) {
      cutOff ??= [...devices.values()].flatMap((one) => (!one.offline || hasJustGone(one) ? one.id : []));
      reports.disconnected(why);
    },
  });
}
