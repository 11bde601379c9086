/** For an integration whose coordinator writes its entities after each refresh, as unavailable if that failed. */
import { setTimeout as sleep } from "node:timers/promises";
import { lastReported } from "./reported.ts";
import { byUpdateEntity } from "./update-entity.ts";

const PAUSES_MS = [400, 200, 400, 1000, 2000, 4000];

export const refresh = byUpdateEntity(async (asking) => {
  // The action writes the state although the debounce puts the refresh off, so only a later write shows one.
  await asking.call("homeassistant.update_entity");
  const before = await lastReported(asking);
  for (const ms of PAUSES_MS) {
    await sleep(ms, undefined, { ref: false });
    if ((await lastReported(asking)).at > before.at) return {};
  }
  return undefined;
});
