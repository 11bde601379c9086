/** Attaches the drivers' devices to the kernel. The sandbox is loaded when the first driver needs it. */

import { attachTools } from "../attestors/tool/attestor.ts";
import type { RunnerNeeds } from "../attestors/tool/runner.ts";
import type { Addresses } from "../features/feature.ts";
import { createEmitter } from "../lib/emitter.ts";
import { localUrl } from "../links/listen.ts";
import { portOf } from "../links/tcp.ts";
import type { Attach } from "../model/ports.ts";
import type { Sandbox } from "../sandbox/sandbox.ts";
import type { FeatureContext } from "./feature.ts";

type Urls = readonly (string | undefined)[];

function endpointOf(text: string) {
  const url = new URL(text);
  return { host: url.hostname, port: portOf(url) };
}

export function attachSandbox(attach: Attach, { options, supervisor }: FeatureContext) {
  let loaded: Promise<Sandbox> | undefined;
  let isOpen = false;
  let open: (urls: Urls) => void = () => {};
  const ownUrls = new Promise<Urls>((resolve) => {
    open = resolve;
  });

  async function load(): Promise<Sandbox> {
    const { home_assistant, ollama, http } = options;
    const others = [home_assistant.url, home_assistant.public_url, ollama.url, http.public_url];
    const forbidden = [
      ...[...(await ownUrls), ...others].flatMap((url) => (url ? endpointOf(url) : [])),
      // An add-on shares its machine with Home Assistant and the other add-ons, on ports that it is not told.
      ...(supervisor ? [{ host: supervisor.peer }, { host: "127.0.0.1" }] : []),
    ];
    return (await import("../sandbox/sandbox.ts")).createSandbox({ forbidden: () => forbidden });
  }
  const sandbox = () => (loaded ??= load());

  const runs = createEmitter<{ ran: Parameters<RunnerNeeds["ran"]> }>();
  const devices = attachTools(attach, {
    run: async (...run) => (await sandbox()).run(...run),
    ran: (...run) => runs.emit("ran", ...run),
  });

  return {
    forDrivers: { devices, sandbox, onRun: (listener: RunnerNeeds["ran"]) => runs.on("ran", listener) },
    /** Nothing runs until the hub's own addresses are known, since no driver may reach them. */
    async listening({ httpUrl, mqttUrl, wyomingUrl }: Addresses) {
      // If the Wyoming port is taken, the hub will listen there once it is free.
      open([httpUrl, mqttUrl, wyomingUrl ?? (options.wyoming && localUrl("tcp", options.wyoming))]);
      isOpen = true;
      return {};
    },
    async stop(): Promise<void> {
      devices.stop();
      if (isOpen) await (await loaded)?.stop();
    },
  };
}
