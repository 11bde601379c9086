import { readRequest } from "../../src/operations/requests.ts";
import { createRig, mqtt, obeys, owner } from "./rig.ts";

export const [MINUTE, HOUR] = [60_000, 3600_000];

/** A house with a heater, and a way to ask as the wire does. */
export function house(state = "off", more = {}, setup = {}) {
  const rig = createRig(setup);
  rig.add("switch.heater", state, { onSend: obeys(), ...more });
  let count = 0;
  function ask(body, to = "switch.heater", who = mqtt) {
    const id = body.id ?? `g${++count}`;
    rig.hub.request(readRequest(who, to, Buffer.from(JSON.stringify({ id, ...body }))));
    rig.wait(100);
    return () => rig.hub.receipt(owner, id);
  }
  const endings = () => rig.heard.filter(({ ending, final }) => ending && final);
  return { rig, ask, endings, goals: (who = owner) => rig.hub.goals.list(who) };
}

export const inSeconds = (rig, seconds) =>
  new Date(Date.parse(rig.clock.date()) + seconds * 1000).toISOString();
export const shown = (rig, id = "switch.heater") => rig.devices.get(id).value.state;
