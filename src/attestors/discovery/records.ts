/** What one mDNS response says. Only its sender is ever asked anything, whatever addresses it names. */
import { z } from "zod";
import type { Sighting } from "./entry.ts";

export const ALL_TYPES = "_services._dns-sd._udp.local";
const MOST_RECORDS = 100;
const MAX_NAME_LENGTH = 80;
/** Longer than two searches: the hub does not ask again as each record runs out. */
const LEASE_MS = 15 * 60_000;
const INSTANCE = /^(.+)\.(_[^.]+\._(?:tcp|udp))\.local$/is;
const TYPE = /^_[\w-]{1,30}\._(tcp|udp)\.local$/i;
const SCHEMES = new Map([
  ["_ipp._tcp", "http"],
  ["_ipps._tcp", "https"],
]);

const head = { name: z.string(), ttl: z.number() };
const recordSchema = z.discriminatedUnion("type", [
  z.object({ ...head, type: z.literal(["PTR", "A"]), data: z.string() }),
  z.object({ ...head, type: z.literal("SRV"), data: z.object({ target: z.string(), port: z.number() }) }),
  z.object({ ...head, type: z.literal("TXT"), data: z.array(z.instanceof(Buffer)) }),
]);
type DnsRecord = z.infer<typeof recordSchema>;

export interface Response {
  readonly answers: readonly unknown[];
  readonly additionals: readonly unknown[];
}

export interface DnsQuestion {
  readonly name: string;
  readonly type: "PTR" | "SRV" | "TXT";
}

const plain = (text: string) =>
  text
    .replace(/[\p{C}\s]+/gu, " ")
    .trim()
    .slice(0, MAX_NAME_LENGTH);

function textOf(records: readonly DnsRecord[], name: string): Map<string, string> | undefined {
  const record = records.find((one) => one.type === "TXT" && one.name === name);
  if (record?.type !== "TXT") return undefined;
  const pairs = record.data.map((pair) => String(pair).split("="));
  return new Map(pairs.map(([key = "", ...value]) => [key.toLowerCase(), value.join("=")]));
}

function sightingOf(record: DnsRecord, records: readonly DnsRecord[], address: string): Sighting[] {
  const [, instance = "", type] = INSTANCE.exec(record.name) ?? [];
  if (record.type !== "SRV" || !type) return [];
  const { target, port } = record.data;
  const addresses = records.filter((one) => one.type === "A" && one.name === target);
  // It speaks for another host, as a reflector or a sleep proxy does.
  if (addresses.length > 0 && !addresses.some(({ data }) => data === address)) return [];
  const text = textOf(records, record.name);
  const scheme = SCHEMES.get(type.toLowerCase());
  const common = { by: "mdns", leaseMs: LEASE_MS } as const;
  if (scheme) {
    if (!text || port === 0) return [];
    const url = new URL(`${scheme}://${address}:${port}`);
    url.pathname = text.get("rp") ?? "ipp/print";
    return [{ ...common, protocol: "ipp", url: url.href, version: plain(text.get("uuid") ?? "") }];
  }
  const claim = plain(target.replace(/\.local$/i, "")).toLowerCase();
  if (!claim) return [];
  const name = plain(text?.get("fn") ?? instance) || claim;
  const model = plain(text?.get("md") ?? text?.get("model") ?? type);
  const said = { claim, name, model, kind: "service", capabilities: [], traits: {} } as const;
  const url = `mdns://${address}/${Buffer.from(claim).toString("hex")}`;
  return [{ ...common, protocol: "mdns", url, version: "", said }];
}

/** What must be asked before a name that is only mentioned can be listed. */
function questionsOf(record: DnsRecord, records: readonly DnsRecord[]): DnsQuestion[] {
  if (record.type === "PTR" && record.name === ALL_TYPES)
    return TYPE.test(record.data) ? [{ name: record.data, type: "PTR" }] : [];
  const name = record.type === "PTR" ? record.data : record.name;
  const has = (type: string) => records.some((one) => one.type === type && one.name === name);
  if (!INSTANCE.test(name) || (has("SRV") && has("TXT"))) return [];
  return (["SRV", "TXT"] as const).map((type) => ({ name, type }));
}

export function readResponse({ answers, additionals }: Response, address: string) {
  const all = [...answers, ...additionals]
    .slice(0, MOST_RECORDS)
    .flatMap((record) => recordSchema.safeParse(record).data ?? []);
  const records = all.filter(({ ttl }) => ttl > 0);
  const sightings = records.flatMap((record) => sightingOf(record, records, address));
  const printers = sightings.filter(({ protocol }) => protocol === "ipp");
  return {
    sightings: printers.length > 0 ? printers : sightings,
    questions: records.flatMap((record) => questionsOf(record, records)),
    isGoodbye: records.length < all.length,
  };
}
