/** Wires the kernel to the disk, the attestors and the APIs. */
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "pino";
import { createConversation } from "./agent/conversation.ts";
import { createModels } from "./agent/model/host.ts";
import { createSeeing } from "./agent/seeing/seeing.ts";
import { createHome, type Home } from "./api/home-assistant/api.ts";
import type { Card, Reach } from "./api/home-assistant/card.ts";
import { createApp } from "./api/http/app.ts";
import { createConnections } from "./api/http/connections.ts";
import { announceAnswers } from "./api/mqtt/answers.ts";
import { serveMqtt, willOf } from "./api/mqtt/api.ts";
import { announceHub, hubIdOf } from "./api/mqtt/entities.ts";
import { publishHead } from "./api/mqtt/head.ts";
import { clearStaleStates } from "./api/mqtt/stale-states.ts";
import { openPort } from "./api/wyoming/port.ts";
import { createWyoming } from "./api/wyoming/server.ts";
import { offerByZeroconf } from "./api/wyoming/zeroconf.ts";
import { attachDiscovery } from "./attestors/discovery/attestor.ts";
import type { Driver } from "./attestors/discovery/driver.ts";
import { attachHomeAssistant } from "./attestors/home-assistant/attestor.ts";
import { attachMqttDevices } from "./attestors/mqtt/attestor.ts";
import { attachZigbee2mqtt } from "./attestors/zigbee2mqtt/attestor.ts";
import { createBeliefs } from "./beliefs/beliefs.ts";
import {
  digestOfBuild,
  PANEL_FOLDER,
  readCard,
  readInstallables,
  readIntegrations,
  readPhrases,
  readProfiles,
  readVersion,
} from "./config/bundled.ts";
import type { Options } from "./config/options.ts";
import { messageOf } from "./errors.ts";
import type { Handle } from "./kernel/handle.ts";
import { createKernel } from "./kernel/kernel.ts";
import { startBroker } from "./links/broker.ts";
import { createCallers } from "./links/callers.ts";
import { createDocuments, type Documents } from "./links/documents.ts";
import { keepConnected } from "./links/home-assistant.ts";
import { listen, localUrl } from "./links/listen.ts";
import { createMqttLink } from "./links/mqtt.ts";
import { logEvents } from "./log.ts";
import { openDataFolder } from "./store/data-folder.ts";
import { createSystemClock, systemRandom } from "./system.ts";
import { startTools } from "./tools/start.ts";

/** A Home Assistant that is slow to answer delays the start no longer than this. */
const FIRST_CONNECTION_MS = 10_000;
const CHECK_EVERY_MS = 24 * 3600_000;

export interface Setup {
  readonly options: Options;
  readonly data: string;
  readonly log: Logger;
  readonly ownerToken?: string;
  /** Set when it runs as an add-on. */
  readonly supervisor?: {
    readonly slug: string;
    /** The address that ingress comes from. */
    readonly peer: string;
    /** Tells Home Assistant of the conversation agent on this port. */
    offerAgent(port: number): Promise<unknown>;
  };
}

export interface Hub {
  readonly handle: Handle;
  readonly httpUrl: string;
  readonly mqttUrl: string;
  readonly wyomingUrl?: string;
  stop(): Promise<void>;
}

function reachOf(server: Server, { http }: Options, supervisor: Setup["supervisor"]): Reach {
  if (supervisor) return { slug: supervisor.slug };
  if (http.public_url) return { url: http.public_url };
  const { port } = server.address() as AddressInfo;
  const isOneAddress = !/^(0\.0\.0\.0|::|::1|localhost|127\..*)$/.test(http.host);
  return isOneAddress ? { url: localUrl("http", { host: http.host, port }) } : { port };
}

/** Unless the options say otherwise, only Home Assistant may speak to the Wyoming port. */
function peersOf({ wyoming, home_assistant: { url } }: Options): readonly string[] {
  if (wyoming?.allow.length) return wyoming.allow;
  return url ? [new URL(url).hostname] : ["127.0.0.1", "::1"];
}

const isConnected = (hub: Handle, source: string) =>
  hub.status().connections.some(({ name, connected }) => name === source && connected);

/** Each is loaded when the first such device is found. */
const driversFor = (documents: Documents): Record<"upnp" | "ipp", Driver> => ({
  upnp: async (...device) => (await import("./attestors/upnp/driver.ts")).inspectUpnp(...device),
  ipp: async (...device) => (await import("./attestors/ipp/driver.ts")).ippDriver(documents)(...device),
});

export async function startHub({ options, data, log, ownerToken, supervisor }: Setup): Promise<Hub> {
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
    const link = createMqttLink(mqttUrl, options.mqtt, willOf(options.mqtt.base_topic), embedded);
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
      retention: {
        transcriptDays: options.history.transcript_days,
        maxBytes: options.history.max_mb && options.history.max_mb * 1e6,
        onError: (error) => log.error(error, "The ledger could not be sealed, trimmed or redacted"),
      },
      isRestored: folder.mark.isRestored,
      problems: folder.problems,
      onListenerError: (error) => log.error(error, "A listener failed"),
    });
    const { handle } = kernel;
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
        hubId: hubIdOf(options.mqtt.base_topic),
        hub: handle,
        access,
        loginUrl: supervisor ? undefined : (public_url ?? url),
        card,
        log,
      });
      const attestor = attachHomeAssistant(kernel.attach, callers, readIntegrations(), log);
      const connection = keepConnected(access, [callers.connection, attestor, home.connection]);
      undo.push(connection.stop, home.stop);
      await Promise.race([connection.tried, sleep(FIRST_CONNECTION_MS, undefined, { ref: false })]);
    }
    attachMqttDevices(kernel.attach, link, options, log);
    const documents = createDocuments();
    const finder = attachDiscovery(kernel.attach, {
      options: options.discovery,
      drivers: driversFor(documents),
      roster: {
        read: () => folder.store.note("network"),
        write: (network) => folder.store.keep([], 0, { network }),
      },
      problems: folder.problems,
      log,
    });
    undo.push(finder.stop);
    const zigbee = attachZigbee2mqtt(kernel.attach, link, options.zigbee2mqtt.base_topic, log);
    undo.push(serveMqtt(handle, link, options.mqtt.base_topic, log).stop);
    undo.push(publishHead(handle, link, options.mqtt.base_topic).stop);
    const entities = announceHub(handle, link, options.mqtt.base_topic, readVersion());
    undo.push(entities.stop);
    const sweeper = clearStaleStates({
      hub: handle,
      link,
      base: options.mqtt.base_topic,
      connect: () => createMqttLink(mqttUrl, options.mqtt),
      isListed(id) {
        if (id.startsWith("z2m:")) return zigbee.isListed(id);
        // The other sources are the hub's own, and list their devices as it starts.
        return id.includes(":") || !home || isConnected(handle, "Home Assistant");
      },
    });
    undo.push(sweeper.stop);
    const machines = options.arbiter.machines ?? join(data, "machines");
    const beliefs = createBeliefs({
      hub: handle,
      store: folder.beliefs,
      phrasesOf: readPhrases,
      machines,
      log,
    });
    undo.push(beliefs.stop);
    announceAnswers(handle, beliefs, link, options.mqtt.base_topic);
    await link.start();

    undo.push(kernel.flush);
    const { ollama } = options;
    const models = ollama.url ? createModels({ ...ollama, url: ollama.url }, log) : undefined;
    const conversation = createConversation({
      hub: handle,
      phrasesOf: readPhrases,
      beliefs,
      assist: home?.assist,
      models,
      log,
    });
    undo.push(conversation.stop, () => models?.stop());
    const toolbox = startTools({ kernel, store: folder.store, data, options, models, supervisor, log });
    undo.push(toolbox.stop);
    const served = { hub: handle, conversation, version: readVersion(), log };
    server.on(
      "request",
      createApp({
        ...served,
        home,
        installations: home ? [home.installation, entities.installation] : [entities.installation],
        models,
        beliefs,
        finder,
        documents,
        seeing: createSeeing({ hub: handle, models, documents }),
        tools: toolbox.tools,
        scratch: data,
        card,
        connections,
        panel: PANEL_FOLDER,
        ingressPeer: supervisor?.peer,
      }),
    );
    const httpUrl = await listen(server, "http", options.http, "http");
    undo.push(() => server.close().closeAllConnections());

    if (!options.wyoming) {
      toolbox.open(httpUrl, mqttUrl);
      return { handle, httpUrl, mqttUrl, stop };
    }
    const agent = createWyoming({ ...served, allowed: peersOf(options), language: options.language });
    undo.push(agent.stop);
    const wyoming = await openPort(agent.server, options.wyoming, folder.problems, (port) => {
      const unoffered = (error: unknown) =>
        log.warn(`Add the Wyoming integration by hand, with port ${port}: ${messageOf(error)}`);
      if (supervisor) void supervisor.offerAgent(port).catch(unoffered);
      else if (options.discovery.enabled) undo.push(offerByZeroconf(port, log));
    });
    undo.push(wyoming.stop);
    toolbox.open(httpUrl, mqttUrl, wyoming.url ?? localUrl("tcp", options.wyoming));
    return { handle, httpUrl, mqttUrl, wyomingUrl: wyoming.url, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
