/** Clears the retained states of devices that went while the hub, their source or the broker was disconnected. */
import type { Handle } from "../../kernel/handle.ts";
import type { MqttLink } from "../../links/mqtt.ts";
import { orRefusal, Refusal } from "../../model/refusal.ts";
import { MQTT_REQUESTER } from "../../model/roles.ts";

/** MQTT does not say when the last retained message has come. */
const QUIET_MS = 10_000;
const SWEEP_MS = 500;
const SWEPT_AT_ONCE = 1000;

interface Needs {
  readonly hub: Handle;
  readonly link: MqttLink;
  readonly base: string;
  /** A connection of its own, or the broker would send every state back to the hub for good. */
  connect(): MqttLink;
  /** Whether the source of such a device has said which devices it has. */
  isListed(device: string): boolean;
}

export function clearStaleStates({ hub, link, base, connect, isListed }: Needs) {
  const [prefix, suffix] = [`${base}/devices/`, "/state"];
  const retained = new Set<string>();
  let survey: MqttLink | undefined;
  let quiet: NodeJS.Timeout | undefined;
  let sweeping: NodeJS.Timeout | undefined;

  function sweep(): void {
    const due: string[] = [];
    for (const device of retained) if (isListed(device) && due.push(device) === SWEPT_AT_ONCE) break;
    for (const device of due) {
      retained.delete(device);
      const isGone = orRefusal(() => hub.device(MQTT_REQUESTER, device)) instanceof Refusal;
      if (isGone) link.publish(prefix + device + suffix, "", { qos: 1, retain: true });
    }
    sweeping = retained.size > 0 ? setTimeout(sweep, SWEEP_MS) : undefined;
  }

  async function endSurvey(): Promise<void> {
    clearTimeout(quiet);
    const last = survey;
    survey = quiet = undefined;
    await last?.close();
  }

  function stop(): Promise<void> {
    clearTimeout(sweeping);
    sweeping = undefined;
    retained.clear();
    return endSurvey();
  }

  function start(): void {
    void stop();
    survey = connect();
    survey.join({
      topics: [`${prefix}+${suffix}`],
      message(message) {
        if (!message.retained || message.payload.length === 0) return;
        retained.add(message.topic.slice(prefix.length, -suffix.length));
        quiet?.refresh();
        sweeping ??= setTimeout(sweep, SWEEP_MS);
      },
      up() {
        quiet ??= setTimeout(endSurvey, QUIET_MS);
      },
    });
    void survey.start();
  }

  let isStopped = false;
  link.join({ topics: [], up: () => isStopped || start(), down: stop });
  return {
    stop(): Promise<void> {
      isStopped = true;
      return stop();
    },
  };
}
