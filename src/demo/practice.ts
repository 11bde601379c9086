import { type HubSetup, startHub } from "../app/hub.ts";
import { optionsSchema } from "../config/options.ts";
import { createAutomation } from "./automation.ts";
import { declare, PRACTICE_HOUSE, startHouse } from "./house.ts";
import { tour } from "./tour.ts";

/** A hub with the practice house on its broker. `devices` may add to that house. */
export async function startPractice(
  setup: Pick<HubSetup, "data" | "log" | "ownerToken">,
  given: object,
  devices = PRACTICE_HOUSE,
) {
  const options = optionsSchema.parse({ ...given, mqtt_devices: devices.map(declare) });
  const automation = createAutomation();
  const hub = await startHub({ ...setup, options, features: automation.features });
  const house = await startHouse(hub.mqttUrl, devices);
  return {
    ...hub,
    tour: () => tour(hub.handle, automation.run),
    async stop(): Promise<void> {
      await house.stop();
      await hub.stop();
    },
  };
}
