/** The practice house: devices that speak real MQTT, and go wrong as real ones do. */
import { createMqttLink } from "../links/mqtt.ts";

/** What a simulated device can do. */
export interface Body {
  /** What is really so. */
  readonly state: string;
  /** How many commands have reached it, this one included. */
  readonly commands: number;
  /** Changes and reports, in place of whatever it was about to do. */
  go(...steps: [afterMs: number, state: string][]): void;
  /** Reports without changing. */
  say(payload: string): void;
}

export interface Simulated {
  /** Its entry under `mqtt_devices`, less the topics. */
  readonly declared: { readonly id: string; readonly kind: string; readonly [option: string]: unknown };
  readonly state: string;
  /** It does not answer when asked. */
  readonly mute?: boolean;
  readonly offline?: boolean;
  command(payload: string, body: Body): void;
}

export const obeys: Simulated["command"] = (payload, body) => body.go([30, payload]);

export const PRACTICE_HOUSE: readonly Simulated[] = [
  {
    declared: { id: "lamp", name: "Desk lamp", kind: "light", area: "Office" },
    state: "OFF",
    command: obeys,
  },
  {
    declared: { id: "porch", name: "Porch light", kind: "light", area: "Outside" },
    state: "OFF",
    command: (payload, body) => body.commands % 2 === 0 && obeys(payload, body),
  },
  {
    declared: { id: "plug", name: "Heater plug", kind: "switch", area: "Office" },
    state: "OFF",
    offline: true,
    command() {},
  },
  {
    declared: { id: "fountain", name: "Fountain", kind: "switch", area: "Outside", optimistic: true },
    state: "OFF",
    mute: true,
    command: (payload, body) => body.say(payload),
  },
  {
    declared: { id: "door", name: "Back door", kind: "lock", area: "Kitchen" },
    state: "UNLOCKED",
    command: (payload, body) =>
      payload === "LOCK"
        ? body.go([30, "LOCKING"], [800, "JAMMED"])
        : body.go([30, "UNLOCKING"], [800, "UNLOCKED"]),
  },
  {
    declared: { id: "garage", name: "Garage", kind: "cover", device_class: "garage", area: "Outside" },
    state: "closed",
    command(payload, body) {
      if (payload === "STOP") body.go([30, "stopped"]);
      else if (payload === "OPEN") body.go([100, "opening"], [4000, "open"]);
      else body.go([100, "closing"], [4000, "closed"]);
    },
  },
];

export function declare({ declared, mute }: Simulated) {
  const topic = (name: string) => `house/${declared.id}/${name}`;
  const topics = {
    command_topic: topic("set"),
    state_topic: topic("state"),
    availability_topic: topic("availability"),
  };
  return { ...declared, ...topics, get_topic: mute ? undefined : topic("get") };
}

/** Brings the devices to life on a broker. `bodies` has the truth about each. */
export async function startHouse(url: string, devices: readonly Simulated[]) {
  const link = createMqttLink(url, {});
  const timers = new Map<Body, NodeJS.Timeout[]>();
  const bodies = new Map<string, Body>();

  for (const device of devices) {
    const { command_topic, state_topic, get_topic, availability_topic } = declare(device);
    const body = {
      state: device.state,
      commands: 0,
      say: (payload: string) => void link.publish(state_topic, payload, { retain: true }),
      go(...steps: [number, string][]) {
        timers.get(body)?.forEach(clearTimeout);
        const become = (state: string) => body.say(Object.assign(body, { state }).state);
        timers.set(
          body,
          steps.map(([ms, state]) => setTimeout(become, ms, state)),
        );
      },
    };
    bodies.set(device.declared.id, body);
    link.join({
      topics: get_topic ? [command_topic, get_topic] : [command_topic],
      message({ topic, payload }) {
        if (device.offline) return;
        if (topic === get_topic) body.say(body.state);
        if (topic !== command_topic) return;
        body.commands++;
        device.command(payload.toString(), body);
      },
      up() {
        link.publish(availability_topic, device.offline ? "offline" : "online", { retain: true });
        if (!device.offline) body.say(body.state);
      },
    });
  }
  await link.start();

  return {
    bodies,
    stop() {
      [...timers.values()].flat().forEach(clearTimeout);
      return link.close();
    },
  };
}
