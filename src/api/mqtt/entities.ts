/** The hub's own entities in Home Assistant, through MQTT discovery. `show` gets them too, for where that finds nobody. */

import { EventEmitter, once } from "node:events";
import type { Handle } from "../../kernel/handle.ts";
import type { MqttLink } from "../../links/mqtt.ts";
import { DISCOVERY, entityIdOf, hubIdOf, type ShowEntity } from "../../links/mqtt-discovery.ts";
import type { Receipt } from "../../model/receipt.ts";
import { FIRST_OWNER } from "../../model/roles.ts";

/** The head moves with every command, and each new state is a row in Home Assistant's history. */
const HEAD_EVERY_MS = 60_000;
const ECHO_MS = 3000;

/** What discovery and a plain state both say of each entity. */
const ENTITIES = {
  pending_approvals: { platform: "sensor", icon: "mdi:shield-account" },
  problem: { platform: "binary_sensor", device_class: "problem" },
  ledger_head: { platform: "sensor", icon: "mdi:link-variant" },
  outcome: { platform: "event", event_types: ["failed", "corrected"], icon: "mdi:alert-octagon" },
} as const;

type Key = keyof typeof ENTITIES;

export function announceHub(
  hub: Handle,
  link: MqttLink,
  base: string,
  version: string,
  incidents: number,
  show?: ShowEntity,
) {
  const id = hubIdOf(base);
  const topics = {
    config: `${DISCOVERY}/device/${id}/config`,
    state: `${base}/hub/state`,
    event: `${base}/hub/event`,
  };
  let { ledger: head, installed } = hub.status();
  let published: string | undefined;
  /** As the broker has sent it back. After a start, nothing counts as removed until it has. */
  let isAnnounced = true;
  const echoes = new EventEmitter().setMaxListeners(0);

  const nameOf = (key: Key) => hub.translator.say(`entity.${key}`);
  const idOf = (key: Key) => entityIdOf(ENTITIES[key].platform, `${id}_${key}`);
  const entity = (key: Key, more: object) => [
    key,
    {
      ...ENTITIES[key],
      unique_id: `${id}_${key}`,
      default_entity_id: idOf(key),
      name: nameOf(key),
      state_topic: topics.state,
      ...more,
    },
  ];
  const attributes = (template: string) => ({
    json_attributes_topic: topics.state,
    json_attributes_template: `{{ ${template} | to_json }}`,
  });
  const config = {
    device: { identifiers: [id], name: "Attest Hub", sw_version: version },
    origin: { name: "Attest Hub", sw_version: version },
    availability_topic: `${base}/status`,
    components: Object.fromEntries([
      entity("pending_approvals", {
        value_template: "{{ value_json.pending_approvals }}",
      }),
      entity("problem", {
        value_template: "{{ 'ON' if value_json.problem else 'OFF' }}",
        ...attributes("value_json.causes"),
      }),
      entity("ledger_head", {
        value_template: "{{ value_json.ledger_head }}",
        entity_category: "diagnostic",
      }),
      entity("outcome", { state_topic: topics.event }),
    ]),
  };

  function showAs(key: Key, state: string, more: object = {}): void {
    const { platform: _, ...fixed } = ENTITIES[key];
    const attributes = { friendly_name: `Attest Hub ${nameOf(key)}`, ...fixed, ...more };
    show?.({ id: idOf(key), uniqueId: `${id}_${key}`, state, attributes });
  }

  function publishState(): void {
    const { connections, paused, problems } = hub.status();
    const disconnected = connections.filter(({ connected }) => !connected).map(({ name }) => name);
    const state = {
      pending_approvals: hub.approvals(FIRST_OWNER).filter(({ kind }) => kind !== "confirmation").length,
      problem: incidents + disconnected.length + problems.length > 0,
      causes: { incidents, away: disconnected, paused, problems: problems.map(({ message }) => message) },
      ledger_head: `${head.seq}:${head.hash}`,
    };
    showAs("pending_approvals", String(state.pending_approvals));
    showAs("problem", state.problem ? "on" : "off", state.causes);
    showAs("ledger_head", state.ledger_head);
    const text = installed ? JSON.stringify(state) : "";
    if (text !== published && link.publish(topics.state, text, { qos: 1, retain: true })) published = text;
  }

  function publishAll(): void {
    published = undefined;
    link.publish(topics.config, installed ? JSON.stringify(config) : "", { qos: 1, retain: true });
    publishState();
  }

  function publishEvent(receipt: Receipt): void {
    const { id, device, name, command, state, reason, revision, message, requested_by, final, members } =
      receipt;
    if (!final || members || (state !== "failed" && revision <= 1)) return;
    const event_type = revision > 1 ? "corrected" : "failed";
    const event = {
      event_type,
      receipt: id,
      device,
      name,
      command,
      outcome: state,
      reason,
      message,
      requested_by,
    };
    link.publish(topics.event, JSON.stringify(event), { qos: 1 });
    showAs("outcome", new Date().toISOString(), event);
  }

  const stopListening = hub.listen(FIRST_OWNER, ({ type, data }) => {
    if (type === "receipt" && installed) publishEvent(data);
    if (type === "incidents") incidents = data.open.length;
    if (type === "status" && data.installed !== installed) {
      installed = data.installed;
      publishAll();
    }
    if (type === "incidents" || type === "status" || type === "approvals") publishState();
  });
  showAs("outcome", "unknown");
  publishState();
  const timer = setInterval(() => {
    head = hub.status().ledger;
    publishState();
  }, HEAD_EVERY_MS);

  link.join({
    topics: [topics.config],
    message({ topic, payload }) {
      if (topic !== topics.config) return;
      isAnnounced = payload.length > 0;
      if (isAnnounced === installed) echoes.emit("settled");
    },
  });
  link.join({
    topics: [`${DISCOVERY}/status`],
    // A broker that restarted with Home Assistant may have lost what was retained.
    message: ({ topic, payload }) =>
      topic === `${DISCOVERY}/status` && String(payload) === "online" && publishAll(),
    up: publishAll,
  });

  return {
    installation: {
      async settle(): Promise<void> {
        if (isAnnounced === installed) return;
        await once(echoes, "settled", { signal: AbortSignal.timeout(ECHO_MS) }).catch(() => {});
      },
      left: () => (isAnnounced === installed ? [] : ["the hub's entities on the MQTT broker"]),
    },
    stop(): void {
      stopListening();
      clearInterval(timer);
    },
  };
}
