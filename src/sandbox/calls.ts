/** Makes one run's calls for it, within its grant. A `Stop` ends the run; any other error is the tool's to handle. */

import { z } from "zod";
import { describeIssues } from "../lib/errors.ts";
import type { Json } from "../lib/json.ts";
import type { Locate } from "./addresses.ts";
import { addressFor, endpointOf, type HttpAsk, httpNeedFor, socketNeedFor } from "./grants.ts";
import { HEADER_NAME, RESERVED_HEADER } from "./manifest.ts";
import { type GrantedNeed, type SandboxCall, type SandboxGrant, Stop, type Stopped } from "./run.ts";
import type { Secrets } from "./secrets.ts";
import { overHttp, overTcp, overUdp } from "./wire.ts";

const MOST_REDIRECTS = 3;
const MAX_URL_CHARS = 2000;
const MOVED = [301, 302, 303, 307, 308];
/** Drivers often set these reserved headers out of habit, so they are dropped instead of stopping the run. */
const HABITUAL = /^(content-length|connection|accept-encoding)$/i;

const httpRequest = z.object({
  url: z.string().max(MAX_URL_CHARS).refine(URL.canParse, "give a whole URL"),
  method: z.string().max(10).toUpperCase().default("GET"),
  headers: z.record(z.string().regex(HEADER_NAME), z.string()).default({}),
  body: z.string("give text, as from JSON.stringify").nullish(),
});
const socketRequest = z
  .object({
    host: z.string().max(253),
    port: z.int(),
    data: z.string().default(""),
    encoding: z.enum(["utf8", "hex"]).default("utf8"),
    reply: z.boolean().optional(),
  })
  .refine(({ data, encoding }) => encoding !== "hex" || /^([0-9a-f]{2})*$/i.test(data), "data is not hex");
const callSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("http"), request: httpRequest }),
  z.object({ type: z.enum(["udp", "tcp"]), request: socketRequest }),
]);

export interface CallContext {
  readonly grant: SandboxGrant;
  readonly secrets: Secrets;
  readonly locate: Locate;
  readonly signal: AbortSignal;
  /** Takes one call from the tool's budget, or throws. */
  spend(): void;
  /** Filled in as calls are made. */
  readonly log: { readonly calls: SandboxCall[]; reached: boolean };
}

const targetOf = (url: URL) => `${url.protocol}//${url.host}${url.pathname}`;

async function destinationOf(need: GrantedNeed, context: CallContext, stopped: Stopped) {
  const { host, port } = endpointOf(need);
  context.spend();
  const chosen = addressFor(need, await context.locate({ host, port }));
  if (!chosen) throw new Error(`${host} was not found`);
  if ("refused" in chosen) throw new Stop(stopped, chosen.refused);
  const sending = () => {
    context.log.reached = true;
  };
  return { ...chosen, port, signal: context.signal, sending };
}

function headersOf(given: Record<string, string>): Record<string, string> {
  const kept = Object.entries(given).filter(([name]) => !HABITUAL.test(name));
  const reserved = kept.find(([name]) => RESERVED_HEADER.test(name));
  if (reserved) throw new Stop("not_granted", `a tool may not set the header ${reserved[0]}`);
  return Object.fromEntries(kept.map(([name, value]) => [name.toLowerCase(), value]));
}

async function http(request: z.infer<typeof httpRequest>, context: CallContext): Promise<Json> {
  const { grant, secrets, log } = context;
  const own = headersOf(request.headers);
  let ask: HttpAsk = { url: new URL(request.url), method: request.method, body: request.body ?? "" };
  let previous: GrantedNeed | undefined;
  for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
    const [need, target] = [httpNeedFor(grant.needs, ask), secrets.scrub(targetOf(ask.url))];
    const stopped = previous ? "redirect" : "not_granted";
    if (!need)
      throw new Stop(stopped, `${previous ? "a redirect to " : ""}${ask.method} ${target} is not granted`);
    if (previous && previous !== need && secrets.isIn(ask.url.href))
      throw new Stop("redirect", `a redirect would carry a credential to ${target}`);

    const destination = await destinationOf(need, context, stopped);
    const credential = grant.credentials[grant.needs.indexOf(need)];
    const headers = {
      // Headers would let a tool say something to a URL that it may only read.
      ...(!need.fixed && own),
      ...(need.credential && credential && { [need.credential.header.toLowerCase()]: credential }),
    };
    const call: SandboxCall = { type: "http", target, method: ask.method, outside: need.outside };
    log.calls.push(call);
    const { status, location, body } = await overHttp(destination, ask, headers);
    call.status = status;
    if (!MOVED.includes(status) || location === undefined)
      return { status, body: secrets.scrub(secrets.scrubBytes(body).toString()) };

    if (location.length > MAX_URL_CHARS || !URL.canParse(location, ask.url.href))
      throw new Stop("redirect", `${target} redirects to something that is not a URL`);
    const url = new URL(location, ask.url);
    ask = status >= 307 || ask.method === "HEAD" ? { ...ask, url } : { url, method: "GET", body: "" };
    previous = need;
  }
  throw new Stop("redirect", `it was redirected over ${MOST_REDIRECTS} times`);
}

async function socket(type: "udp" | "tcp", request: z.infer<typeof socketRequest>, context: CallContext) {
  const { host, port, data, encoding, reply } = request;
  const need = socketNeedFor(context.grant.needs, type, request);
  if (!need) throw new Stop("not_granted", `${type} to ${host} port ${port} is not granted`);
  const destination = await destinationOf(need, context, "not_granted");
  // Logs the host as it was granted, because the tool's own spelling of it could carry any text.
  context.log.calls.push({ type, target: `${endpointOf(need).host}:${port}`, outside: need.outside });
  const answer = await (type === "udp" ? overUdp : overTcp)(destination, Buffer.from(data, encoding), reply);
  return context.secrets.scrubBytes(answer).toString(encoding);
}

export async function makeCall(json: string, context: CallContext): Promise<Json> {
  const { data: call, error } = callSchema.safeParse(JSON.parse(json));
  if (error) throw new Error(describeIssues(error).slice(0, 3).join("; "));
  return call.type === "http" ? http(call.request, context) : socket(call.type, call.request, context);
}
