/** Each of an owner's questions as a sensor in Home Assistant, through MQTT discovery. */

import type { MqttLink } from "../../links/mqtt.ts";
import { DISCOVERY, entityIdOf, hubIdOf, type ShowEntity } from "../../links/mqtt-discovery.ts";
import type { Beliefs } from "./beliefs.ts";
import type { BeliefsHandle } from "./knowledge.ts";
import type { Belief } from "./schemas.ts";

const SENSOR = { device_class: "enum", options: ["yes", "no"], icon: "mdi:help-circle-outline" };

/** It leaves out ages and scores, which would give Home Assistant's history a new row every minute. */
const stateOf = ({ value, status, disputed, verdict, sources }: Belief) => ({
  state: value ?? "unknown",
  attributes: {
    ...{ status, disputed, verdict },
    // Where a person is stays off the broker.
    sources: sources.map((one) => ({ source: one.source, ...(!one.private && { says: one.value }) })),
  },
});

export function announceAnswers(
  hub: BeliefsHandle,
  beliefs: Beliefs,
  link: MqttLink,
  base: string,
  show?: ShowEntity,
): void {
  const hubId = hubIdOf(base);
  const states = `${base}/questions/`;
  const configOf = (id: string) => `${DISCOVERY}/sensor/${hubId}/${id}/config`;
  const published = new Map<string, string>();
  /** All that the broker may hold, which includes those that were removed while it was away. */
  const ids = new Set<string>();
  let latest: readonly Belief[] | undefined;

  function publish(topic: string, data: object | undefined): void {
    const text = data ? JSON.stringify(data) : "";
    if (published.get(topic) !== text && link.publish(topic, text, { qos: 1, retain: true }))
      published.set(topic, text);
  }

  function publishAll(): void {
    if (!latest) return;
    const answers = new Map(
      hub.status().installed ? latest.map((one) => [one.id.slice("question:".length), one]) : [],
    );
    for (const id of answers.keys()) ids.add(id);
    for (const id of ids) {
      const answer = answers.get(id);
      const entity = { id: entityIdOf("sensor", `${hubId}_${id}`), uniqueId: `${hubId}_question_${id}` };
      const config = answer && {
        name: answer.name,
        unique_id: entity.uniqueId,
        default_entity_id: entity.id,
        device: { identifiers: [hubId], name: "Attest Hub" },
        ...SENSOR,
        availability_topic: `${base}/status`,
        state_topic: states + id,
        value_template: "{{ None if value_json.state == 'unknown' else value_json.state }}",
        json_attributes_topic: states + id,
        json_attributes_template: "{{ value_json.attributes | to_json }}",
      };
      publish(configOf(id), config);
      const shown = answer && stateOf(answer);
      publish(states + id, shown);
      const attributes = { friendly_name: `Attest Hub ${answer?.name}`, ...SENSOR, ...shown?.attributes };
      show?.({ ...entity, state: shown && String(shown.state), attributes });
    }
  }

  function publishAnew(): void {
    published.clear();
    publishAll();
  }

  beliefs.onAnswers((answers) => {
    latest = answers;
    publishAll();
  });
  link.join({
    topics: [`${states}+`],
    message({ topic, payload, retained }) {
      if (topic === `${DISCOVERY}/status` && String(payload) === "online") publishAnew();
      if (!retained || !topic.startsWith(states)) return;
      ids.add(topic.slice(states.length));
      publishAll();
    },
    up: publishAnew,
  });
}
