/** The devices that a person has confirmed, ignored or added, as they are kept between starts. */
import { isIPv4 } from "node:net";
import type { Logger } from "pino";
import { z } from "zod";
import { describeIssues, messageOf } from "../../lib/errors.ts";
import type { Json } from "../../lib/json.ts";
import type { RosterEntry } from "./entry.ts";

export interface RosterFile {
  read(): Json | undefined;
  write(roster: Json): void;
}

const foundSchema = z
  .object({
    protocol: z.enum(["upnp", "ipp", "mdns"]),
    by: z.enum(["ssdp", "mdns", "address"]),
    url: z.string(),
    address: z.string().refine(isIPv4),
    pin: z.string().min(1),
    key: z.string(),
    description: z.object({
      claim: z.string(),
      name: z.string(),
      model: z.string(),
      kind: z.enum(["media_player", "printer", "service"]),
      deviceClass: z.string().optional(),
      capabilities: z.array(z.string()),
      traits: z.record(z.string(), z.json()),
    }),
  })
  .refine(({ url, address }) => URL.canParse(url) && new URL(url).hostname === address, "not at its address");

const rosterSchema = z.object({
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

export type Saved = Pick<RosterEntry, "id" | "rival" | "added" | "found">;

/** Keys are written in the schema's order, so that an unchanged list gives exactly the same text. */
function textOf(entries: readonly (Saved & Pick<RosterEntry, "ousted">)[]): string {
  const devices = entries.map(({ id, rival, added, found, ousted }) => {
    const { protocol, by, url, address, pin, key, description } = ousted ?? found;
    const { claim, name, model, kind, deviceClass, capabilities, traits } = description;
    const said = { claim, name, model, kind, deviceClass, capabilities, traits };
    return { id, rival, added, found: { protocol, by, url, address, pin, key, description: said } };
  });
  return JSON.stringify({ version: 1, devices });
}

function load(file: RosterFile, log: Logger): Saved[] {
  try {
    const parsed = rosterSchema.safeParse(file.read() ?? { version: 1, devices: [] });
    if (parsed.success) return parsed.data.devices;
    throw new Error(describeIssues(parsed.error)[0]);
  } catch (error) {
    log.warn(`The list of network devices is set aside, and they must be found again: ${messageOf(error)}`);
    return [];
  }
}

export function openSaved(file: RosterFile, log: Logger) {
  const devices = load(file, log);
  let written = textOf(devices);
  let isFailing = false;
  return {
    devices,
    /** Writes only what has changed. */
    save(entries: readonly RosterEntry[]): void {
      const text = textOf(entries);
      if (text === written) return;
      try {
        file.write(JSON.parse(text));
        [written, isFailing] = [text, false];
      } catch (error) {
        if (!isFailing) log.warn(`The list of network devices cannot be saved: ${messageOf(error)}`);
        isFailing = true;
      }
    },
  };
}
