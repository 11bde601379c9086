/** An add-on's options: the user's own, and for the rest what the Supervisor knows. */
import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { languages } from "../config/bundled.ts";
import { type Options, readChoices, readOptions, WYOMING_PORT } from "../config/options.ts";
import type { Supervisor } from "./supervisor.ts";

/** Soon at first: at boot, the broker and Home Assistant may be only a moment behind. */
const ASK_AGAIN_MS = [1000, 1000, 2000, 5000, 10_000];

/** Where the Supervisor mounts the add-on's own configuration folder. */
const CONFIG_FOLDER = "/config";

/** Languages without a translation all count as English, so switching between them causes no restart. */
const spoken = (code: string) => languages().find((name) => name === code.split("-")[0]) ?? "en";

export async function readAddOnOptions(file: string | undefined, supervisor: Supervisor) {
  const own = readOptions(file, CONFIG_FOLDER);
  const chosen = readChoices(file);
  const { slug, ingress_port, host_network, hostname = slug.replaceAll("_", "-") } = await supervisor.self();
  const wantsBroker = !own.mqtt.url && !chosen.broker.host;
  // On the host's network, 0.0.0.0 would open the port to the whole home, so bind only the Supervisor's side.
  const reachable = host_network ? supervisor.corePeer : "0.0.0.0";
  const ingress = { host: reachable, port: ingress_port ?? own.http.port };
  const forPrograms = chosen.http.host || chosen.http.port;
  const http = { ...own.http, ...(forPrograms ? !chosen.http.host && { host: reachable } : ingress) };
  // On the host's network, the embedded broker must not take Mosquitto's port or be open to other add-ons.
  const isPrivate = host_network && wantsBroker;
  const standIn = isPrivate ? { username: "hub", password: randomBytes(16).toString("hex") } : undefined;
  let language = chosen.language && own.language;
  let broker: Awaited<ReturnType<Supervisor["broker"]>>;

  async function find(): Promise<Options> {
    const [offered, said] = await Promise.all([
      wantsBroker ? supervisor.broker() : undefined,
      language ? undefined : supervisor.language(),
    ]);
    // The Mosquitto add-on withdraws its offer while it restarts, so keep the last offer and let the link reconnect.
    broker = offered ?? broker;
    if (said) language = spoken(said);
    return {
      ...own,
      language: language ?? own.language,
      http,
      wyoming: {
        host: chosen.wyoming.host ?? reachable,
        port: own.wyoming?.port ?? WYOMING_PORT,
        allow: own.wyoming?.allow.length ? own.wyoming.allow : [supervisor.corePeer],
      },
      mqtt: {
        ...own.mqtt,
        ...(own.mqtt.username ? { url: broker?.url ?? own.mqtt.url } : (broker ?? standIn)),
      },
      arbiter: { machines: own.arbiter.machines ?? `${CONFIG_FOLDER}/machines` },
      broker: isPrivate ? { ...own.broker, port: 0 } : own.broker,
      home_assistant: { ...own.home_assistant, ...(!own.home_assistant.url && supervisor.core) },
    };
  }

  /** Resolves once the options would be other than these, or with nothing once `signal` is aborted. */
  async function changed(from: Options, signal: AbortSignal): Promise<Options | undefined> {
    for (let round = 0; !signal.aborted; round++) {
      await sleep(ASK_AGAIN_MS[round] ?? ASK_AGAIN_MS.at(-1), undefined, { signal }).catch(() => {});
      const now = await find();
      if (!signal.aborted && !isDeepStrictEqual(now, from)) return now;
    }
    return undefined;
  }

  const { peer, discovery } = supervisor;
  return {
    options: await find(),
    supervisor: {
      ...{ slug, hostname, peer, discovery },
      ingress: http.port === ingress.port ? undefined : ingress,
      findsWyomingPort: !chosen.wyoming.port,
    },
    changed,
  };
}
