/** The devices that a person has confirmed, ignored or added, as they are kept between starts. */

import { isIPv4 } from "node:net";
import { isDeepStrictEqual } from "node:util";
import type { Logger } from "pino";
import { z } from "zod";
import { describeIssues, messageOf } from "../../lib/errors.ts";
import type { Json } from "../../lib/json.ts";
import { descriptionSchema } from "./driver.ts";
import type { TableEntry } from "./entry.ts";

export interface DeviceFile {
  read(): Json | undefined;
  write(list: Json): void;
}

const foundSchema = z
  .object({
    protocol: z.enum(["upnp", "ipp", "mdns"]),
    by: z.enum(["ssdp", "mdns", "address"]),
    url: z.string(),
    address: z.string().refine(isIPv4),
    pin: z.string().min(1),
    key: z.string(),
    description: descriptionSchema,
  })
  .refine(({ url, address }) => URL.canParse(url) && new URL(url).hostname === address, "not at its address");

const fileSchema = z.object({
  version: z.literal(1),
  devices: z.array(
    z.object({
      id: z.string().regex(/^(upnp|ipp|mdns):[a-z0-9_-]{1,100}$/),
      rival: z.boolean(),
      added: z.boolean(),
      found: foundSchema,
    }),
  ),
});

export type Saved = Pick<TableEntry, "id" | "rival" | "added" | "found">;

/** As plain JSON, without the drivers. A displaced device is stored as the host that was confirmed. */
function storedOf(entries: readonly (Saved & Pick<TableEntry, "displaced">)[]): Json {
  const devices = entries.map(({ id, rival, added, found, displaced }) => ({
    id,
    rival,
    added,
    found: displaced ?? found,
  }));
  return JSON.parse(JSON.stringify({ version: 1, devices }));
}

function load(file: DeviceFile, log: Logger): Saved[] {
  try {
    return fileSchema.parse(file.read() ?? { version: 1, devices: [] }).devices;
  } catch (error) {
    const why = error instanceof z.ZodError ? describeIssues(error)[0] : messageOf(error);
    log.warn(`The list of network devices is set aside, and they must be found again: ${why}`);
    return [];
  }
}

export function openSaved(file: DeviceFile, log: Logger) {
  const devices = load(file, log);
  let written = storedOf(devices);
  let isFailing = false;
  return {
    devices,
    /** Writes only what has changed. */
    save(entries: readonly TableEntry[]): void {
      const stored = storedOf(entries);
      if (isDeepStrictEqual(stored, written)) return;
      try {
        file.write(stored);
        [written, isFailing] = [stored, false];
      } catch (error) {
        if (!isFailing) log.warn(`The list of network devices cannot be saved: ${messageOf(error)}`);
        isFailing = true;
      }
    },
  };
}
