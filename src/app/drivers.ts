/** The part of the hub's wiring that concerns tools. The sandbox is loaded when the first one needs it. */

import { join } from "node:path";
import type { Logger } from "pino";
import { attachTools } from "../attestors/tool/attestor.ts";
import type { Granted } from "../attestors/tool/runner.ts";
import type { Options } from "../config/options.ts";
import type { DriversHandle } from "../features/drivers/index.ts";
import {
  createAuthor,
  createRegistry,
  createSubmitter,
  createTools,
  openCredentials,
} from "../features/drivers/index.ts";
import type { State } from "../kernel/receipts/state.ts";
import type { Json } from "../lib/json.ts";
import type { Models } from "../links/ollama/host.ts";
import type { Attach } from "../model/ports.ts";
import type { Run } from "../sandbox/run.ts";
import type { Sandbox } from "../sandbox/sandbox.ts";

const USUAL_PORTS: Readonly<Record<string, number>> = {
  "http:": 80,
  "ws:": 80,
  "https:": 443,
  "wss:": 443,
  "mqtt:": 1883,
  "mqtts:": 8883,
};

type Urls = readonly (string | undefined)[];

interface Setup {
  readonly hub: DriversHandle;
  readonly attach: Attach;
  readonly saved: State<Json>;
  readonly data: string;
  readonly options: Options;
  readonly models?: Models;
  readonly supervisor?: { readonly peer: string };
  readonly log: Logger;
}

function endpointOf(text: string) {
  const { hostname, port, protocol } = new URL(text);
  return { host: hostname, port: Number(port) || USUAL_PORTS[protocol] };
}

/** A device that could not be reached, or a busy sandbox, says nothing about a driver. */
const isOwnFault = ({ reached, calls, stopped, message }: Run & { ok: false }) =>
  stopped !== "busy" && (reached || (calls.length === 0 && !/was not found|the sandbox/.test(message)));

export function startTools({ hub, attach, saved, data, options, models, supervisor, log }: Setup) {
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

  /** The model may repair a driver of its own until that has read its device once. */
  function afterRead({ manifest }: Granted, run: Run): void {
    const record = registry.get(manifest.id);
    if (!record?.description) return;
    if (run.ok) registry.put({ ...record, description: undefined });
    else if (isOwnFault(run)) author.repair(record, run.message);
  }

  const devices = attachTools(attach, {
    run: async (...run) => (await sandbox()).run(...run),
    ran(tool, entry, run) {
      try {
        registry.ran(tool, entry, run);
        if (entry === "read") afterRead(tool, run);
      } catch (error) {
        log.error(error, `A run of ${tool.id} could not be noted`);
      }
    },
  });
  const credentials = openCredentials(join(data, "tool-credentials.json"));
  const registry = createRegistry({
    ...{ hub, credentials, devices },
    saved,
  });
  const parts = { hub, registry, credentials, sandbox };
  const submit = createSubmitter(parts);
  const author = createAuthor({ hub, registry, submit, models });
  registry.all().forEach(registry.start);

  return {
    tools: createTools({ ...parts, submit, author }),
    /** Nothing runs until the hub has said where it and its broker listen, since no tool may reach them. */
    open(...urls: Urls): void {
      open(urls);
      isOpen = true;
    },
    async stop(): Promise<void> {
      author.stop();
      devices.stop();
      if (isOpen) await (await loaded)?.stop();
    },
  };
}
