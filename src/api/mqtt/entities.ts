/** The hub's own entities in Home Assistant, through MQTT discovery. */

import { EventEmitter, once } from "node:events";
import type { Handle } from "../../kernel/handle.ts";
import type { MqttLink } from "../../links/mqtt.ts";
import { DISCOVERY, hubIdOf } from "../../links/mqtt-discovery.ts";
import type { Receipt } from "../../model/receipt.ts";
import { FIRST_OWNER } from "../../model/roles.ts";

/** The head moves with every command, and each new state is a row in Home Assistant's history. */
const HEAD_EVERY_MS = 60_000;
const ECHO_MS = 3000;

export function announceHub(hub: Handle, link: MqttLink, base: string, version: string, incidents: number) {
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

  const entity = (key: string, platform: string, more: object) => [
    key,
    {
      platform,
      unique_id: `${id}_${key}`,
      default_entity_id: `${platform}.${id}_${key}`,
      name: hub.translator.say(`entity.${key}`),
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
      entity("pending_approvals", "sensor", {
        value_template: "{{ value_json.pending_approvals }}",
        icon: "mdi:shield-account",
      }),
      entity("problem", "binary_sensor", {
        device_class: "problem",
        value_template: "{{ 'ON' if value_json.problem else 'OFF' }}",
        ...attributes("value_json.causes"),
      }),
      entity("ledger_head", "sensor", {
        value_template: "{{ value_json.ledger_head }}",
        entity_category: "diagnostic",
        icon: "mdi:link-variant",
      }),
      entity("outcome", "event", {
        state_topic: topics.event,
        event_types: ["failed", "corrected"],
        icon: "mdi:alert-octagon",
      }),
    ]),
  };

  function publishState(): void {
    const { connections, paused, problems } = hub.status();
    const disconnected = connections.filter(({ connected }) => !connected).map(({ name }) => name);
    const state = {
      pending_approvals: hub.approvals(FIRST_OWNER).filter(({ kind }) => kind !== "confirmation").length,
      problem: incidents + disconnected.length + problems.length > 0,
      causes: { incidents, away: disconnected, paused, problems: problems.map(({ message }) => message) },
      ledger_head: `${head.seq}:${head.hash}`,
    };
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
