import { expect, test } from "vitest";
import { govee } from "../../src/attestors/home-assistant/reads/govee.ts";

test("lamps share one refresh, and only a write that nothing else explains is an answer", async () => {
  const refreshes = [];
  const hear = (domain, service, entity_id) => govee.onCall({ domain, service, service_data: { entity_id } });
  const session = {
    ping: async () => true,
    async ask({ domain, service, service_data }) {
      refreshes.push(service_data.entity_id);
      hear(domain, service, service_data.entity_id);
      hear("light", "turn_on", "light.other, light.dimmed");
    },
    // The polled lamp and its neighbour stand for a home of their own.
    post: async (_, { variables: { id } }) => ({
      isWritten: id !== "light.unplugged",
      lamps: id === "light.neighbour" ? [id, "light.polled"] : [id],
    }),
  };
  hear("homeassistant", "update_entity", ["light.polled"]);

  const lamps = ["answering", "unplugged", "dimmed", "neighbour"];
  const answers = await Promise.all(lamps.map((name) => govee.ask({ session, id: `light.${name}` })));
  expect(lamps.filter((_, n) => answers[n])).toEqual(["answering"]);
  expect(answers[0].covers).not.toContain("effect");
  expect(refreshes).toEqual([["light.answering", "zone.home"]]);
});
