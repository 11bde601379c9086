/** A stand-in UPnP renderer on loopback. It fetches nothing: what it is given "plays" by the clock. */
import { once } from "node:events";
import { createServer, type IncomingMessage, request, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { XMLParser } from "fast-xml-parser";

const ACTIONS = {
  AVTransport: "SetAVTransportURI Play Pause Stop GetTransportInfo GetMediaInfo GetPositionInfo".split(" "),
  RenderingControl: "SetVolume GetVolume SetMute GetMute".split(" "),
  ConnectionManager: ["GetProtocolInfo"],
};
const parser = new XMLParser({ removeNSPrefix: true, parseTagValue: false });
const escaped = (value: unknown) => `${value}`.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
const tags = (values: object) =>
  Object.entries(values)
    .map(([name, value]) => `<${name}>${escaped(value)}</${name}>`)
    .join("");
const envelope = (body: string) =>
  `<s:Envelope xmlns:s="http://schemas.xmlsoap.org/soap/envelope/"><s:Body>${body}</s:Body></s:Envelope>`;
const clock = (seconds: number) => new Date(seconds * 1000).toISOString().slice(12, 19);

export interface Faults {
  /** Says PLAYING while its position stands at zero, as a real one does. So does any URL with "dead" in it. */
  deadUrl?: boolean;
  noPosition?: boolean;
  noEvents?: boolean;
  noScpd?: boolean;
  /** Acknowledges commands and does nothing. */
  deaf?: boolean;
  /** Cuts every connection. */
  offline?: boolean;
  /** The UPnP error code with which each of these actions is refused. */
  refuse?: Record<string, number>;
  /** This action is carried out, and its reply lost. */
  loseReplyTo?: string;
  /** Awaited between making a reply and sending it. */
  hold?: (action: string) => Promise<unknown> | undefined;
}

export interface RendererOptions {
  host?: string;
  port?: number;
  udn?: string;
  name?: string;
  /** Embedded renderers, by name or number, under a root that is none. Their UDNs end in -1, -2 and so on. */
  zones?: number | string[];
  formats?: string[];
  /** Actions that it lacks. */
  without?: string[];
  maxVolume?: number;
  clipSeconds?: number;
  leaseSeconds?: number;
  faults?: Faults;
}

export async function startRenderer(options: RendererOptions = {}) {
  const { host = "127.0.0.1", port = 0, udn = "stand-in-renderer", name = "Kitchen speaker" } = options;
  const { formats = ["audio/mpeg"], without = [], maxVolume = 100, clipSeconds = 180 } = options;
  const { faults = {}, leaseSeconds = 300, zones: embedded } = options;
  const names =
    typeof embedded === "number" ? Array.from({ length: embedded }, (_, i) => `Zone ${i + 1}`) : embedded;
  const zones = (names ?? [name]).map((name, index) => ({
    name,
    udn: names ? `${udn}-${index + 1}` : udn,
    state: "NO_MEDIA_PRESENT",
    uri: "",
    metadata: "",
    volume: Math.round(maxVolume / 5),
    muted: false,
    position: 0,
    at: performance.now(),
  }));
  /** Every action but the Get ones. */
  const sent: { zone: number; action: string; args: Record<string, string> }[] = [];
  /** Every request: an action's name, or else the HTTP method. */
  const asked: string[] = [];
  /** Callback URLs by SID. */
  const subscribers = new Map<string, string>();

  const device = (about: { name: string; udn: string }, type: string, inner: string) =>
    `<device>${tags({ deviceType: `urn:schemas-upnp-org:device:${type}:1`, friendlyName: about.name, modelName: "Stand-in", UDN: `uuid:${about.udn}` })}${inner}</device>`;
  const service = (zone: number, id: string) =>
    `<service>${tags({ serviceType: `urn:schemas-upnp-org:service:${id}:1`, SCPDURL: `/${zone}/${id}/scpd`, controlURL: `/${zone}/${id}/control`, eventSubURL: `/${zone}/${id}/events` })}</service>`;
  function description() {
    const services = (zone: number) => Object.keys(ACTIONS).map((id) => service(zone, id));
    const all = zones.map((zone, i) =>
      device(zone, "MediaRenderer", `<serviceList>${services(i).join("")}</serviceList>`),
    );
    const root = names ? device({ name, udn }, "Basic", `<deviceList>${all.join("")}</deviceList>`) : all[0];
    return `<?xml version="1.0"?><root xmlns="urn:schemas-upnp-org:device-1-0">${root}</root>`;
  }
  function scpd(id: keyof typeof ACTIONS) {
    const actions = ACTIONS[id]
      .filter((one) => !without.includes(one))
      .map((name) => `<action>${tags({ name })}</action>`);
    const range = `<allowedValueRange>${tags({ minimum: 0, maximum: maxVolume })}</allowedValueRange>`;
    return `<scpd><actionList>${actions.join("")}</actionList><serviceStateTable><stateVariable><name>Volume</name>${range}</stateVariable></serviceStateTable></scpd>`;
  }

  /** The action's results, or an error code. */
  function act(zone: (typeof zones)[number], action: string, args: Record<string, string>): object | number {
    const isDead = faults.deadUrl || zone.uri.includes("dead");
    if (zone.state === "PLAYING" && !isDead) zone.position += (performance.now() - zone.at) / 1000;
    if (zone.position >= clipSeconds) Object.assign(zone, { state: "STOPPED", position: 0 });
    zone.at = performance.now();
    const change = (changes: Partial<typeof zone>) => Object.assign(zone, faults.deaf ? {} : changes) && {};
    const time = (seconds: number) => (faults.noPosition ? "NOT_IMPLEMENTED" : clock(seconds));
    const { uri, metadata, state } = zone;
    const actions: Record<string, () => object | number> = {
      SetAVTransportURI: () =>
        state === "PLAYING"
          ? 705
          : change({
              uri: args.CurrentURI,
              metadata: args.CurrentURIMetaData,
              state: "STOPPED",
              position: 0,
            }),
      Play: () => (uri || faults.deaf ? change({ state: "PLAYING" }) : 701),
      Pause: () => (state === "PLAYING" ? change({ state: "PAUSED_PLAYBACK" }) : 701),
      Stop: () => (uri ? change({ state: "STOPPED", position: 0 }) : 701),
      SetVolume: () => change({ volume: Number(args.DesiredVolume) }),
      SetMute: () => change({ muted: args.DesiredMute === "1" }),
      GetTransportInfo: () => ({ CurrentTransportState: state, CurrentTransportStatus: "OK" }),
      GetMediaInfo: () => ({ CurrentURI: uri, CurrentURIMetaData: metadata }),
      GetPositionInfo: () => ({
        TrackURI: uri,
        TrackMetaData: metadata,
        TrackDuration: time(clipSeconds),
        RelTime: time(zone.position),
      }),
      GetVolume: () => ({ CurrentVolume: zone.volume }),
      GetMute: () => ({ CurrentMute: Number(zone.muted) }),
      GetProtocolInfo: () => ({ Source: "", Sink: formats.map((format) => `http-get:*:${format}:*`).join() }),
    };
    return faults.refuse?.[action] ?? (without.includes(action) ? 401 : (actions[action]?.() ?? 401));
  }

  async function control(zone: number, action: string, body: string, response: ServerResponse) {
    const args = parser.parse(body).Envelope.Body[action];
    if (!action.startsWith("Get")) sent.push({ zone, action, args });
    const result = act(zones[zone], action, args);
    await faults.hold?.(action);
    if (faults.loseReplyTo === action) return response.destroy();
    if (typeof result !== "number")
      return response.end(
        envelope(`<u:${action}Response xmlns:u="urn:x">${tags(result)}</u:${action}Response>`),
      );
    const error = tags({ errorCode: result, errorDescription: "Not now" });
    response
      .writeHead(500)
      .end(envelope(`<s:Fault><detail><UPnPError>${error}</UPnPError></detail></s:Fault>`));
  }

  function subscribe({ method, headers }: IncomingMessage, response: ServerResponse) {
    const sid = `${headers.sid ?? `uuid:subscription-${asked.length}`}`;
    if (faults.noEvents || (headers.sid && !subscribers.has(sid))) return response.writeHead(412).end();
    if (method === "UNSUBSCRIBE") subscribers.delete(sid);
    else if (!headers.sid) subscribers.set(sid, `${headers.callback}`.slice(1, -1));
    response.writeHead(200, { SID: sid, TIMEOUT: `Second-${leaseSeconds}` }).end();
  }

  const server = createServer(async (incoming, response) => {
    const body = await text(incoming).catch(() => undefined);
    if (faults.offline || body === undefined) return response.destroy();
    const action = /#(\w+)/.exec(`${incoming.headers.soapaction}`)?.[1];
    const [, zone, id, part] = `${incoming.url}`.split("/");
    asked.push(action ?? `${incoming.method}`);
    if (zone === "description.xml") response.end(description());
    else if (part === "scpd" && !faults.noScpd) response.end(scpd(id as keyof typeof ACTIONS));
    else if (part === "control" && action) await control(Number(zone), action, body, response);
    else if (part === "events") subscribe(incoming, response);
    else response.writeHead(404).end();
  });
  await once(server.listen(port, host), "listening");

  return {
    url: new URL(`http://${host}:${(server.address() as AddressInfo).port}/description.xml`),
    /** Each renderer's state, which a test may change as a person at the device would. */
    zones,
    faults,
    sent,
    asked,
    subscribers,
    /** Sends every subscriber an event, and gives their HTTP statuses: 0 for none. */
    notify: (body = "<propertyset/>", localAddress = host) =>
      Promise.all(
        [...subscribers].map(
          ([sid, url]) =>
            new Promise<number>((resolve) =>
              request(url, { method: "NOTIFY", headers: { SID: sid }, localAddress, agent: false })
                .on("response", (reply) => resolve(reply.resume().statusCode ?? 0))
                .on("error", () => resolve(0))
                .end(body),
            ),
        ),
      ),
    async stop() {
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
  };
}

export type Renderer = Awaited<ReturnType<typeof startRenderer>>;
