/** The real ZHA, with its quirks, on a simulated radio. */
import { appendFileSync, cpSync } from "node:fs";
import { join } from "node:path";
import { eventually } from "../../support/processes.ts";
import { PER_KIND } from "./device.ts";
import { createNode, MODELS, startAir } from "./zigbee-air.ts";

export function furnish(home) {
  cpSync(join(import.meta.dirname, "../zigbee_radio"), join(home, "custom_components/zigbee_radio"), {
    recursive: true,
  });
  appendFileSync(join(home, "configuration.yaml"), "\nzigbee_radio:\n");
}

/** Each node's name is the id that its entity gets. */
export async function startZha(lab, nodes) {
  const air = await startAir(nodes);
  const flow = `/api/config/config_entries/flow`;
  const { flow_id } = await lab.post(flow, { handler: "zha" });
  for (const answers of [
    { path: `socket://127.0.0.1:${air.port}` },
    { next_step_id: "setup_strategy_advanced" },
    { next_step_id: "reuse_settings" },
  ])
    await lab.post(`${flow}/${flow_id}`, answers);

  const entityOf = (entries, { name, ieee }) =>
    entries.find(
      ({ platform, entity_id, unique_id, entity_category }) =>
        platform === "zha" &&
        !entity_category &&
        entity_id.split(".")[0] === name.split(".")[0] &&
        unique_id.replaceAll(":", "").startsWith(ieee.slice(2)),
    )?.entity_id;
  const ids = await eventually("ZHA's entities", async () => {
    const entries = await lab.ask({ type: "config/entity_registry/list" });
    const found = nodes.map((node) => entityOf(entries, node));
    return found.every(Boolean) && found;
  });
  for (const [n, { name }] of nodes.entries())
    await lab.ask({ type: "config/entity_registry/update", entity_id: ids[n], new_entity_id: name });
  for (const { name } of nodes)
    await eventually(name, async () => (await lab.stateOf(name)).state !== "unavailable");
  return {
    entities: new Map(nodes.map(({ name, device }) => [name, device])),
    ieeeOf: (id) =>
      nodes
        .find(({ name }) => name === id)
        .ieee.slice(2)
        .match(/../g)
        .join(":"),
    stop: air.stop,
  };
}

export default {
  name: "ZHA",
  furnish,
  start: (lab) =>
    startZha(
      lab,
      Object.entries(MODELS).flatMap(([kind, model]) =>
        Array.from({ length: PER_KIND }, (_, n) => createNode(`${kind}.zha_${n}`, model)),
      ),
    ),
};
