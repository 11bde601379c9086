/** Wires the kernel to the disk, the attestors and the APIs. */
import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "pino";
import { createApp } from "./api/http/app.ts";
import { serveMqtt, willOf } from "./api/mqtt/api.ts";
import { attachHomeAssistant } from "./attestors/home-assistant/attestor.ts";
import { attachMqttDevices } from "./attestors/mqtt/attestor.ts";
import { digestOfBuild, readIntegrations, readPhrases, readProfiles, readVersion } from "./config/bundled.ts";
import type { Options } from "./config/options.ts";
import type { Handle } from "./kernel/handle.ts";
import { createKernel } from "./kernel/kernel.ts";
import { startBroker } from "./links/broker.ts";
import { listen } from "./links/listen.ts";
import { createMqttLink } from "./links/mqtt.ts";
import { logEvents } from "./log.ts";
import { openDataFolder } from "./store/data-folder.ts";
import { createSystemClock, systemRandom } from "./system.ts";

/** A Home Assistant that is slow to answer delays the start no longer than this. */
const FIRST_CONNECTION_MS = 10_000;

export interface Setup {
  readonly options: Options;
  readonly data: string;
  readonly log: Logger;
  readonly ownerToken?: string;
}

export interface Hub {
  readonly handle: Handle;
  readonly httpUrl: string;
  readonly mqttUrl: string;
  stop(): Promise<void>;
}

export async function startHub({ options, data, log, ownerToken }: Setup): Promise<Hub> {
  const undo: (() => unknown)[] = [];
  async function stop(): Promise<void> {
    for (const step of undo.splice(0).reverse()) await step();
  }

  try {
    const folder = openDataFolder(data, (error) => log.error(error, "household.json could not be written"));
    undo.push(folder.close);
    const embedded = options.mqtt.url ? undefined : await startBroker(options.broker, options.mqtt);
    undo.push(() => embedded?.close());
    const mqttUrl = options.mqtt.url ?? embedded?.url ?? "";
    const link = createMqttLink(mqttUrl, options.mqtt, willOf(options.mqtt.base_topic));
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
      ownerToken,
      onListenerError: (error) => log.error(error, "A listener failed"),
    });
    const { handle } = kernel;
    const kept = folder.reconcileHousehold(kernel.household());
    if (kept)
      log.warn(`household.json did not match the ledger, and was written anew. The old file is ${kept}`);
    logEvents(handle, log);

    // Devices come first, so that the first request finds them.
    const { url, token } = options.home_assistant;
    if (url && token) {
      const connection = attachHomeAssistant(kernel.attach, { url, token }, readIntegrations(), log);
      undo.push(connection.stop);
      await Promise.race([connection.tried, sleep(FIRST_CONNECTION_MS, undefined, { ref: false })]);
    }
    attachMqttDevices(kernel.attach, link, options, log);
    undo.push(serveMqtt(handle, link, options.mqtt.base_topic, log).stop);
    await link.start();

    undo.push(kernel.flush);
    const server = createServer(createApp(handle, readVersion(), log));
    const httpUrl = await listen(server, "http", options.http, "http");
    undo.push(() => server.close().closeAllConnections());
    return { handle, httpUrl, mqttUrl, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
