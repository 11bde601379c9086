/** Stands in for a Home Assistant with more entities than the lab could start. Its answers have the real ones' fields. */
import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { WebSocketServer } from "ws";
import { systemRandom } from "../../src/lib/system.ts";
import { entitiesOf } from "../house/entities.ts";

const [CREATED, CONFIG_ENTRY] = [1.7e9, "01JENTRY0000000000000000AA"];
const dates = { created_at: CREATED, modified_at: CREATED };

const entryOf = ({ id, entry, device, name, renamed, attributes }) => ({
  ...{ entity_id: id, id: entry, unique_id: entry, platform: "shelly", device_id: device, ...dates },
  ...{ config_entry_id: CONFIG_ENTRY, area_id: null, name: renamed ?? null, original_name: name },
  ...{ aliases: [], labels: [], categories: {}, entity_category: null, hidden_by: null, disabled_by: null },
  ...{ original_device_class: attributes.device_class ?? null, options: {}, capabilities: null },
});

const deviceOf = ({ device, name, area }) => ({
  ...{ id: device, name, name_by_user: null, area_id: area, via_device_id: null, labels: [], ...dates },
  ...{ config_entries: [CONFIG_ENTRY], config_entries_subentries: { [CONFIG_ENTRY]: [null] } },
  ...{ primary_config_entry: CONFIG_ENTRY, configuration_url: null, disabled_by: null, entry_type: null },
  ...{ connections: [["mac", device.slice(-12)]], identifiers: [["shelly", device]], serial_number: null },
  ...{ manufacturer: "Shelly", model: "Plus 1PM", model_id: "SNSW-001P16EU", sw_version: "1.4.4" },
});

export async function standIn(size) {
  const { commanded, sensors } = entitiesOf(size);
  const entities = new Map([...commanded, ...sensors].map((entity) => [entity.id, entity]));
  const areas = [...new Set(commanded.map(({ area }) => area))].map((area_id) => ({
    area_id,
    name: area_id,
  }));
  const [configs, subscriptions] = [new Map(), []];
  const each = (view) => Object.fromEntries(Array.from(entities.values(), (one) => [one.id, view(one)]));
  const stateOf = ({ state, attributes }) => ({
    s: state,
    a: attributes,
    c: systemRandom(13),
    lc: Date.now() / 1000,
  });

  function tell(topic, event) {
    for (const one of subscriptions) if (one.topic === topic) one.send({ id: one.id, type: "event", event });
  }
  const fire = (event_type, data) =>
    tell(event_type, { event_type, data, origin: "LOCAL", context: { id: systemRandom(13), user_id: null } });
  function change(entity, state) {
    const { a: _, ...changed } = stateOf(Object.assign(entity, { state }));
    tell("subscribe_entities", { c: { [entity.id]: { "+": changed } } });
  }
  function obey(id, action) {
    setTimeout(change, 40, entities.get(id), action.split("turn_")[1]);
  }

  const commands = {
    get_config: () => ({ state: "RUNNING", time_zone: "Europe/Berlin", language: "en", components: [] }),
    "auth/current_user": () => ({ id: "hub", is_admin: true }),
    "config/entity_registry/list_for_display": () => ({
      entities: Array.from(entities.values(), ({ id, device, name }) => ({
        ...{ ei: id, pl: "shelly", lb: [], di: device, hn: true, en: name },
      })),
    }),
    "config/entity_registry/get_entries": ({ entity_ids }) =>
      Object.fromEntries(entity_ids.map((id) => [id, entities.has(id) ? entryOf(entities.get(id)) : null])),
    "config/device_registry/list": () => commanded.map(deviceOf),
    "config/area_registry/list": () => areas,
    "entity/source": () => each(() => ({ domain: "shelly" })),
    "homeassistant/expose_entity/list": () => ({
      exposed_entities: Object.fromEntries(commanded.map(({ id }) => [id, { conversation: true }])),
    }),
    "blueprint/list": () => ({}),
    "blueprint/save": () => null,
    fire_event: () => ({ context: { id: systemRandom(13) } }),
    execute_script({ variables, sequence }) {
      if (variables?.entity_id) obey(variables.entity_id, sequence.find(({ action }) => action).action);
      return { response: { now: Date.now() / 1000 } };
    },
  };

  const server = createServer(async (request, response) => {
    const { method, url } = request;
    if (method === "POST") configs.set(url, url.endsWith("template") ? [] : await json(request));
    response.writeHead(configs.has(url) ? 200 : 404).end(JSON.stringify(configs.get(url)));
  });
  const sockets = new WebSocketServer({ server }).on("connection", (socket) => {
    const send = (message) => socket.send(JSON.stringify(message));
    send({ type: "auth_required" });
    socket.on("message", (data) => {
      const { id, type, ...given } = JSON.parse(data);
      if (type === "auth") return send({ type: "auth_ok", ha_version: "2026.1.0" });
      if (type === "ping") return send({ id, type: "pong" });
      const [isSubscription, error] = [type.includes("subscribe"), { code: "unknown_command", message: "" }];
      const success = isSubscription || type in commands;
      send({ id, type: "result", success, ...(success ? { result: commands[type]?.(given) } : { error }) });
      if (isSubscription) subscriptions.push({ topic: given.event_type ?? type, id, send });
      if (type === "subscribe_entities") send({ id, type: "event", event: { a: each(stateOf) } });
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  return {
    ...{ commanded, sensors, areas, fire, change },
    access: { url: `http://127.0.0.1:${server.address().port}`, token: "a token" },
    /** Someone else calls an action. */
    call({ id, kind }, service) {
      fire("call_service", { domain: kind, service, service_data: { entity_id: id } });
      obey(id, service);
    },
    stop() {
      for (const socket of sockets.clients) socket.terminate();
      server.close().closeAllConnections();
    },
  };
}
