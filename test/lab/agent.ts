/** Makes a hub the lab's conversation agent. */
import { eventually } from "../support/processes.ts";

export const WYOMING = { host: "127.0.0.1", port: 10710 };

/** Returns the agent's entity. */
export async function addAgent(lab) {
  await lab.addIntegration("wyoming", WYOMING);
  await eventually("the agent", () => lab.stateOf("conversation.attest_hub"));
  return "conversation.attest_hub";
}

export const expose = (lab, entity_ids, should_expose = true) =>
  lab.ask({ type: "homeassistant/expose_entity", assistants: ["conversation"], entity_ids, should_expose });

/** Approves the question about a satellite, once it is asked. */
export async function allowSatellite(http) {
  const { id } = await eventually("the question", async () =>
    (await http.get("/api/approvals")).find(({ kind }) => kind === "satellite"),
  );
  await http(`POST /api/approvals/${id}`, { decision: "approve" });
}
