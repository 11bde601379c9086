/** Turns a UPnP description into devices. */
import { memoize } from "../../lib/maps.ts";
import type { LanClient } from "../../links/lan.ts";
import type { Description, Driver } from "../discovery/driver.ts";
import { featuresOf, STANDARD_ACTIONS, type UpnpAction } from "./controls.ts";
import {
  capabilitiesOf,
  type DescribedDevice,
  parseDescription,
  parseScpd,
  type Scpd,
  type Service,
} from "./description.ts";
import { openRenderer } from "./renderer.ts";
import { callAction, QUERY_MS, valuesOf } from "./soap.ts";
import { textOf } from "./xml.ts";

const MOST_RENDERERS = 16;
const USUAL_VOLUME = { min: 0, max: 100, step: 1 };

type ScpdOf = (service: Service | undefined) => Promise<Scpd | undefined>;

/** Zones often share their service descriptions, so each is fetched once. */
function scpdFetcher(ask: LanClient): ScpdOf {
  const fetch = memoize(async (href: string) => {
    const reply = await ask({ url: new URL(href), ms: QUERY_MS }).catch(() => undefined);
    return reply?.status === 200 ? parseScpd(reply.body) : undefined;
  });
  return async (service) => service?.scpd && fetch(service.scpd.href);
}

async function describeRenderer(
  part: DescribedDevice,
  root: DescribedDevice,
  ask: LanClient,
  scpdOf: ScpdOf,
): Promise<Description> {
  const [transport, rendering, protocols] = await Promise.all([
    scpdOf(part.transport),
    scpdOf(part.rendering),
    part.connections && callAction(ask, part.connections, "GetProtocolInfo", {}),
  ]);
  const offered = (service: Service | undefined, scpd: Scpd | undefined, standard: readonly UpnpAction[]) =>
    standard.flatMap((action): [UpnpAction, Service][] =>
      service && (!scpd || scpd.actions.includes(action)) ? [[action, service]] : [],
    );
  const controls = {
    actions: new Map([
      ...offered(part.transport, transport, STANDARD_ACTIONS.transport),
      ...offered(part.rendering, rendering, STANDARD_ACTIONS.rendering),
    ]),
    volume: rendering?.volume ?? USUAL_VOLUME,
  };
  const capabilities = capabilitiesOf(textOf(valuesOf(protocols), "Sink"));
  const traits = {
    supported_features: featuresOf(controls),
    jobs: [],
    ...(root.claim && root.claim !== part.claim && { root_claim: root.claim }),
  };
  return {
    claim: part.claim,
    name: part.name,
    model: part.model,
    kind: "media_player",
    capabilities: capabilities.length > 0 ? capabilities : ["plays_audio"],
    traits,
    open: (surroundings) => openRenderer(controls, traits, surroundings),
  };
}

export const inspectUpnp: Driver = async (url, ask) => {
  const { status, body } = await ask({ url });
  if (status !== 200) throw new Error(`it answered HTTP ${status} when asked for its description`);
  const parts = parseDescription(body, url);
  const [root] = parts;
  if (!root) throw new Error("what it answered is not a UPnP description");

  const renderers = parts.filter((part) => part.transport ?? part.rendering).slice(0, MOST_RENDERERS);
  const { claim, name, model } = root;
  if (renderers.length === 0) return [{ claim, name, model, kind: "service", capabilities: [], traits: {} }];
  const scpdOf = scpdFetcher(ask);
  return Promise.all(renderers.map((part) => describeRenderer(part, root, ask, scpdOf)));
};
