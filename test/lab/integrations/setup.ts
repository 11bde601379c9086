/** What the simulators share to get their devices into Home Assistant. */
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { eventually } from "../../support/processes.ts";
import { PER_KIND } from "./device.ts";

/** One for each case, numbered from 1. */
export const many = (make) => Array.from({ length: PER_KIND }, (_, n) => make(n + 1));

/** An address from the range that is set aside for documentation. */
export const macOf = (family, n) => [
  "00",
  "00",
  "5E",
  "00",
  "53",
  (family * 32 + n).toString(16).toUpperCase(),
];

/** For an integration whose setup dialog would look for its devices on the internet. */
export function addEntry(home, entry) {
  const key = "core.config_entries";
  const file = join(home, ".storage", key);
  mkdirSync(join(home, ".storage"), { recursive: true });
  const stored = existsSync(file)
    ? JSON.parse(readFileSync(file, "utf8"))
    : { version: 1, minor_version: 1, key, data: { entries: [] } };
  stored.data.entries.push({
    entry_id: entry.domain,
    title: entry.domain,
    version: 1,
    source: "user",
    ...entry,
  });
  writeFileSync(file, JSON.stringify(stored));
}

/** Waits for the entity of each `{ uniqueId, device }`, and maps the entities' ids to the devices. */
export function entitiesOf(lab, platform, units) {
  return eventually(`the entities of ${platform}`, async () => {
    await sleep(500);
    const entries = (await lab.ask({ type: "config/entity_registry/list" })).filter(
      (entry) => entry.platform === platform,
    );
    const pairs = units.map(({ uniqueId, device }) => [
      entries.find(({ unique_id }) => uniqueId.test(unique_id))?.entity_id,
      device,
    ]);
    return pairs.every(([id]) => id) && Object.fromEntries(pairs);
  });
}
