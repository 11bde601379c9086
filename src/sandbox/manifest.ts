/** What a driver says of itself. This module is light: it does not load QuickJS. */
import { z } from "zod";

export const MAX_SOURCE_BYTES = 32 * 1024;
const MAX_NEEDS = 10;
export const KINDS = ["light", "switch", "lock", "cover", "button", "binary_sensor", "sensor"] as const;
export const METHODS = ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE"] as const;
export const HEADER_NAME = /^[a-z0-9-]{1,64}$/i;

/** Tools may not set these headers: each could change the host, path or method, or split an echoed credential. */
export const RESERVED_HEADER =
  /^(host|forwarded|via|upgrade|te|trailer|expect|range|destination|connection|keep-alive|content-length|(transfer|accept)-encoding|(proxy|x-forwarded|x-original|x-rewrite|x-http|x-method|x-real|x-host)(-.*)?)$/i;

export const onlyReads = (kind: Manifest["kind"]): boolean => kind === "sensor" || kind === "binary_sensor";

function isPlainUrl(text: string): boolean {
  if (!URL.canParse(text)) return false;
  const { protocol, username, password, hash } = new URL(text);
  return /^https?:$/.test(protocol) && !username && !password && !hash;
}

const httpNeed = z
  .strictObject({
    type: z.literal("http"),
    url: z.string().max(500).refine(isPlainUrl, "give an http or https URL with no user name, password or #"),
    methods: z.array(z.enum(METHODS)).min(1).max(METHODS.length),
    credential: z
      .strictObject({
        header: z
          .string()
          .regex(HEADER_NAME)
          .refine((name) => !RESERVED_HEADER.test(name), "this header cannot hold a credential"),
      })
      .optional(),
    fixed: z.literal(true).optional(),
  })
  .refine(({ fixed, methods }) => !fixed || methods.every((method) => method === "GET"), {
    path: ["methods"],
    error: "a fixed URL is only read, with GET",
  })
  .refine(({ fixed, url }) => fixed || !url.includes("?"), {
    path: ["url"],
    error: "only a fixed URL has a query: leave out the ? and what follows",
  });

const socketNeed = z.strictObject({
  type: z.enum(["udp", "tcp"]),
  host: z.string().regex(/^[\w.:-]{1,253}$/, "give a name or an address, without a scheme or path"),
  port: z.int().min(1).max(65535),
});

export const needSchema = z.discriminatedUnion("type", [httpNeed, socketNeed]);

export const manifestSchema = z.strictObject({
  id: z.string().regex(/^[a-z0-9_]{1,40}$/, "use up to 40 of a-z, 0-9 and _"),
  name: z.string().trim().min(1).max(80),
  kind: z.enum(KINDS),
  needs: z.array(needSchema).max(MAX_NEEDS),
  calls_per_minute: z.int().min(1).max(600).default(60),
});

export type Need = z.infer<typeof needSchema>;
export type Manifest = z.infer<typeof manifestSchema>;

export const DRIVER_GUIDE = `A driver is a manifest (JSON) and a source (plain JavaScript, at most 32 kB).

The source defines:
  async function read(hub): asks the device, and returns its state such as "on", or {state, ...attributes}.
  async function send(hub, command, params): carries out a command, and throws if it cannot. A sensor has none.

Kinds, with their states and commands:
  light, switch: "on" or "off"; turn_on, turn_off
  lock: "locked" or "unlocked"; lock, unlock
  cover: "open" or "closed"; open_cover, close_cover, stop_cover
  button: any state; press
  binary_sensor: "on" or "off"
  sensor: a number or a short text

There is no fetch, require, import, Buffer, URL or setTimeout. Only hub reaches the device:
  await hub.http({url, method, headers, body}) gives {status, body}. Both bodies are text: use JSON.parse.
  await hub.udp({host, port, data, reply: true}) gives the answer as text. Without reply it only sends.
  await hub.tcp({host, port, data}) gives the answer as text.
For bytes over udp or tcp, add encoding: "hex"; data and the answer are then hex.
One read or send may make 10 calls at most.

The manifest's needs list all that the driver may reach. Any other call stops it.
  {"type": "http", "url": "http://HOST/PATH", "methods": ["GET"]} allows that path and those below it, with any query.
  {"type": "udp", "host": "HOST", "port": 4000}, or the same with "tcp".
Never write a password or token. Add "credential": {"header": "Authorization"} to an http need, and the hub sends it.
Add "fixed": true to an http need that only ever GETs exactly that URL.

Example manifest:
{"id": "shed_relay", "name": "Shed relay", "kind": "switch",
 "needs": [{"type": "http", "url": "http://relay.example/relay", "methods": ["GET"]}]}

Example source:
async function read(hub) {
  const reply = await hub.http({url: "http://relay.example/relay/0"});
  if (reply.status !== 200) throw new Error("status " + reply.status);
  return JSON.parse(reply.body).ison ? "on" : "off";
}
async function send(hub, command, params) {
  const turn = command === "turn_on" ? "on" : "off";
  const reply = await hub.http({url: "http://relay.example/relay/0?turn=" + turn});
  if (reply.status !== 200) throw new Error("status " + reply.status);
}`;
