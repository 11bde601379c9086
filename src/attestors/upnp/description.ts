/** Reads what a UPnP device says of itself: its description, its services' actions and the formats it takes. */
import { isAt } from "../../links/lan.ts";
import { all, displayText, parseXml, textOf } from "./xml.ts";

const MOST_DEVICES = 64;
const MAX_URL_CHARS = 1024;
/** UPnP's volume is an unsigned 16-bit number. */
const MAX_VOLUME = 65_535;

export interface Service {
  /** With the version that the device gave, which every call must repeat. */
  readonly type: string;
  readonly control: URL;
  readonly scpd?: URL;
  readonly events?: URL;
}

export type DescribedDevice = ReturnType<typeof parseDescription>[number];

export interface Range {
  readonly min: number;
  readonly max: number;
  readonly step: number;
}

export interface Scpd {
  readonly actions: readonly string[];
  readonly volume?: Range;
}

function serviceOf(device: unknown, name: string, base: string, host: string): Service | undefined {
  const wanted = new RegExp(`^urn:schemas-upnp-org:service:${name}:\\d{1,3}$`, "i");
  for (const service of all(device, "serviceList", "service")) {
    const type = textOf(service, "serviceType");
    if (!wanted.test(type)) continue;
    const given = ["controlURL", "SCPDURL", "eventSubURL"].map((key) => textOf(service, key));
    const isHere = (text: string) =>
      text.length <= MAX_URL_CHARS && URL.canParse(text, base) && isAt(new URL(text, base), host);
    if (!given.filter(Boolean).every(isHere)) continue;
    const [control, scpd, events] = given.map((text) => (text ? new URL(text, base) : undefined));
    if (control) return { type, control, scpd, events };
  }
  return undefined;
}

/** The root device, then those embedded in it. Empty if this is no description. */
export function parseDescription(body: Buffer | string, from: URL) {
  const [root] = all(parseXml(body), "root");
  const given = textOf(root, "URLBase");
  const base = given.length <= MAX_URL_CHARS && URL.canParse(given) ? given : from.href;
  const devices = all(root, "device").slice(0, 1);
  for (const device of devices)
    devices.push(...all(device, "deviceList", "device").slice(0, MOST_DEVICES - devices.length));

  const label = (device: unknown, key: string) => displayText(textOf(device, key));
  return devices.map((device) => {
    const model = label(device, "modelName") || label(devices[0], "modelName");
    const service = (name: string) => serviceOf(device, name, base, from.hostname);
    const udn = label(device, "UDN").toLowerCase();
    return {
      claim: udn.replace(/^uuid: ?/, ""),
      name: label(device, "friendlyName") || label(devices[0], "friendlyName") || model || from.hostname,
      model,
      transport: service("AVTransport"),
      rendering: service("RenderingControl"),
      connections: service("ConnectionManager"),
    };
  });
}

export const wholeNumberOf = (text: string): number | undefined =>
  /^\d{1,9}$/.test(text) ? Number(text) : undefined;

/** Nothing, unless it lists at least one action. */
export function parseScpd(body: Buffer | string): Scpd | undefined {
  const [scpd] = all(parseXml(body), "scpd");
  const actions = all(scpd, "actionList", "action").map((action) => textOf(action, "name"));
  if (actions.length === 0) return undefined;
  const variables = all(scpd, "serviceStateTable", "stateVariable");
  const variable = variables.find((one) => textOf(one, "name") === "Volume");
  const [min = 0, max = 0, step] = ["minimum", "maximum", "step"].map((key) =>
    wholeNumberOf(textOf(variable, "allowedValueRange", key)),
  );
  if (min >= max || max > MAX_VOLUME) return { actions };
  return { actions, volume: { min, max, step: step && step <= max - min ? step : 1 } };
}

const CAPABILITIES = { audio: "plays_audio", video: "plays_video", image: "shows_images" };

/** From a list of `protocol:network:format:details`. Only what it can fetch over HTTP is of use. */
export function capabilitiesOf(sink: string): string[] {
  const families = new Set(
    sink.split(",").map((entry) => {
      const [protocol, , format = ""] = entry.trim().toLowerCase().split(":");
      return protocol === "http-get" || protocol === "*" ? format.split("/")[0] : "";
    }),
  );
  return Object.entries(CAPABILITIES).flatMap(([family, capability]) =>
    families.has(family) || families.has("*") ? capability : [],
  );
}
