/** Wires the kernel to the disk, the attestors and the APIs. */

import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "pino";
import { createHome, type Home } from "../api/home-assistant/api.ts";
import type { Card, Reach } from "../api/home-assistant/card.ts";
import { createApp } from "../api/http/app.ts";
import { createConnections } from "../api/http/connections.ts";
import type { Installation } from "../api/http/services.ts";
import { serveMqtt, willOf } from "../api/mqtt/api.ts";
import { announceHub } from "../api/mqtt/entities.ts";
import { publishHead } from "../api/mqtt/head.ts";
import { clearStaleStates } from "../api/mqtt/stale-states.ts";
import { attachHomeAssistant } from "../attestors/home-assistant/attestor.ts";
import { attachMqttDevices } from "../attestors/mqtt/attestor.ts";
import { attachZigbee2mqtt } from "../attestors/zigbee2mqtt/attestor.ts";
import {
  digestOfBuild,
  PANEL_FOLDER,
  readCard,
  readInstallables,
  readIntegrations,
  readPhrases,
  readProfiles,
  readVersion,
} from "../config/bundled.ts";
import type { Options } from "../config/options.ts";
import type { Addresses, Feature } from "../features/feature.ts";
import { createTrust } from "../features/trust/index.ts";
import type { AdminHandle, Handle } from "../kernel/handle.ts";
import { createKernel } from "../kernel/kernel.ts";
import { createSystemClock, systemRandom } from "../lib/system.ts";
import { startBroker } from "../links/broker.ts";
import { createCallers } from "../links/callers.ts";
import { createDocuments } from "../links/documents.ts";
import { keepConnected } from "../links/home-assistant.ts";
import { listen, localUrl } from "../links/listen.ts";
import { createMqttLink } from "../links/mqtt.ts";
import { hubIdOf } from "../links/mqtt-discovery.ts";
import { createRecorder } from "../recording/recorder.ts";
import { openDataFolder } from "../store/data-folder.ts";
import { openApiPort } from "./add-on.ts";
import type { FeatureList, SupervisorAccess } from "./feature.ts";
import { ALL_FEATURES } from "./features.ts";
import { logEvents } from "./log.ts";

/** A Home Assistant that is slow to answer delays the start no longer than this. */
const FIRST_CONNECTION_MS = 10_000;
const CHECK_EVERY_MS = 24 * 3600_000;

export interface HubSetup {
  readonly options: Options;
  readonly data: string;
  readonly log: Logger;
  readonly ownerToken?: string;
  /** Set when it runs as an add-on. */
  readonly supervisor?: SupervisorAccess;
  readonly features?: FeatureList;
}

export interface Hub extends Addresses {
  readonly handle: AdminHandle;
  stop(): Promise<void>;
}

function reachOf(server: Server, { http }: Options, supervisor: HubSetup["supervisor"]): Reach {
  if (supervisor) return { slug: supervisor.slug };
  if (http.public_url) return { url: http.public_url };
  const { port } = server.address() as AddressInfo;
  const isOneAddress = !/^(0\.0\.0\.0|::|::1|localhost|127\..*)$/.test(http.host);
  return isOneAddress ? { url: localUrl("http", { host: http.host, port }) } : { port };
}

const isConnected = (hub: Handle, source: string) =>
  hub.status().connections.some(({ name, connected }) => name === source && connected);

export async function startHub(setup: HubSetup): Promise<Hub> {
  const { options, data, log, ownerToken, supervisor, features: list = ALL_FEATURES } = setup;
  const undo: (() => unknown)[] = [];
  async function stop(): Promise<void> {
    for (const step of undo.splice(0).reverse()) await step();
  }

  try {
    const folder = openDataFolder(data, (error) => log.error(error, "A file could not be written"));
    undo.push(folder.close);
    const embedded = options.mqtt.url
      ? undefined
      : await startBroker(options.broker, options.mqtt, (message) => log.warn(message));
    undo.push(() => embedded?.close());
    const mqttUrl = options.mqtt.url ?? embedded?.url ?? "";
    const base = options.mqtt.base_topic;
    const link = createMqttLink(mqttUrl, options.mqtt, willOf(base), embedded);
    undo.push(link.close);

    const clock = createSystemClock();
    undo.push(clock.stop);
    const kernel = createKernel({
      clock,
      random: systemRandom,
      store: folder.store,
      profiles: readProfiles(),
      phrases: readPhrases(options.language),
      commandsPerMinute: options.limits.commands_per_minute,
      build: digestOfBuild(),
      language: options.language,
      ownerToken,
      isRestored: folder.mark.isRestored,
      problems: folder.problems,
      createRecorder,
      onListenerError: (error) => log.error(error, "A listener failed"),
    });
    const trust = createTrust(kernel.host);
    const startFeatures = list(kernel, options, log);
    kernel.start();
    const { handle, admin } = kernel;
    folder.mark.renew();
    undo.push(folder.mark.renew);
    folder.reconcileHousehold(kernel.household());
    logEvents(handle, log);
    function checkFolder(): void {
      folder.check().catch((error) => log.error(error, "The data folder could not be checked"));
      clock.after(CHECK_EVERY_MS, checkFolder);
    }
    checkFolder();

    const connections = createConnections();
    const { server } = connections;
    const card = new Promise<Card>((resolve) =>
      server.once("listening", () =>
        resolve({ script: readCard(), reach: reachOf(server, options, supervisor) }),
      ),
    );

    // Devices come first, so that the first request finds them.
    const { url, token, public_url } = options.home_assistant;
    let home: Home | undefined;
    if (url && token) {
      const access = { url, token };
      const callers = createCallers();
      home = createHome({
        callers,
        installables: readInstallables(),
        hubId: hubIdOf(base),
        hub: admin,
        house: kernel.host,
        access,
        loginUrl: supervisor ? undefined : (public_url ?? url),
        card,
        log,
      });
      const attestor = attachHomeAssistant(kernel.attach, callers, readIntegrations(), trust.memory, log);
      const connection = keepConnected(access, [callers.connection, attestor, home.connection]);
      undo.push(connection.stop, home.stop);
      await Promise.race([connection.tried, sleep(FIRST_CONNECTION_MS, undefined, { ref: false })]);
    }
    const attachDirectly = trust.directly(kernel.attach);
    attachMqttDevices(attachDirectly, link, options, log);
    const zigbee = attachZigbee2mqtt(attachDirectly, link, options.zigbee2mqtt.base_topic, log);
    undo.push(serveMqtt(handle, link, base, log).stop);
    undo.push(publishHead(admin, link, base).stop);
    const sweeper = clearStaleStates({
      hub: handle,
      link,
      base,
      connect: () => createMqttLink(mqttUrl, options.mqtt),
      isListed(id) {
        if (id.startsWith("z2m:")) return zigbee.isListed(id);
        // The other sources are the hub's own, and list their devices as it starts.
        return id.includes(":") || !home || isConnected(handle, "Home Assistant");
      },
    });
    undo.push(sweeper.stop);

    const documents = createDocuments();
    const installations: Installation[] = home ? [home.installation] : [];
    const leftToInstall = () => installations.flatMap(({ left }) => left());
    const around = { options, data, folder, link, documents, home, trust, supervisor, log, leftToInstall };
    const features: Feature[] = [];
    undo.push(kernel.flush);
    for (const feature of startFeatures(around)) {
      features.push(feature);
      if (feature.stop) undo.push(feature.stop);
    }
    const incidents = features.reduce((sum, { openIncidents }) => sum + (openIncidents?.() ?? 0), 0);
    const entities = announceHub(handle, link, base, readVersion(), incidents, home?.showEntity);
    undo.push(entities.stop);
    installations.push(entities.installation);
    await link.start();

    server.on(
      "request",
      createApp({
        ...{ hub: admin, agentsHub: handle, home, installations, documents, card, connections, log },
        operations: features.flatMap(({ operations = [] }) => operations),
        version: readVersion(),
        panel: PANEL_FOLDER,
        ingressPeer: supervisor?.peer,
      }),
    );
    const httpUrl = await listen(server, "http", supervisor?.ingress ?? options.http, "http");
    undo.push(() => server.close().closeAllConnections());
    if (supervisor?.ingress) undo.push((await openApiPort(server, options.http, folder.problems, log)).stop);
    let addresses: Addresses = { httpUrl, mqttUrl };
    for (const { listening } of features) addresses = { ...addresses, ...(await listening?.(addresses)) };
    return { ...addresses, handle: admin, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
