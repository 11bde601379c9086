/** Faulty MQTT devices that sit behind the lab's Home Assistant. */
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { declare, obeys } from "../../src/demo/house.ts";

const light = (id, command, more = {}) => ({
  declared: { id, kind: "light" },
  state: "OFF",
  command,
  ...more,
});

/** How many of its next commands each of the ten lamps will lose. A test sets it. */
export const LOSSES = new Map(Array.from({ length: 10 }, (_, n) => [`lamp_${n}`, 0]));

const losing = (id) => (payload, body) => {
  const left = LOSSES.get(id);
  if (left > 0) LOSSES.set(id, left - 1);
  else obeys(payload, body);
};

export const FAULTY_DEVICES = [
  ...Array.from(LOSSES.keys(), (id) => light(id, losing(id))),
  light("steady", obeys),
  light("lossy", (payload, body) => body.commands % 2 === 0 && obeys(payload, body)),
  light("deaf", () => {}),
  { ...light("unplugged", () => {}, { offline: true }), declared: { id: "unplugged", kind: "switch" } },
  {
    declared: { id: "gate", kind: "cover", device_class: "gate" },
    state: "open",
    command: (_, body) =>
      body.state === "open"
        ? body.go([50, "closing"], [3000, "closed"])
        : body.go([50, "opening"], [3000, "open"]),
  },
];

/** Their entries under `mqtt:` in Home Assistant's configuration. */
export const asEntities = (devices) =>
  devices
    .map(declare)
    .map(({ id, kind, get_topic: _, ...rest }) => ({ [kind]: { name: id, unique_id: id, ...rest } }));

/** For Home Assistant's REST switch. It acknowledges every command, even while it is stuck or `unreadable`. */
export function startRelay() {
  const relay = {
    state: "OFF",
    stuck: false,
    unreadable: false,
    stop: () => server.close().closeAllConnections(),
  };
  const server = createServer(async (request, response) => {
    const command = await text(request);
    if (!command && relay.unreadable) return void response.destroy();
    if (command && !relay.stuck) relay.state = command;
    response.end(relay.state);
  }).listen(8200, "127.0.0.1");
  return relay;
}
