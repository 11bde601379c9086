/** Checks each connection that the options name. It commands no device, and can run beside the hub. */

import { accessSync, constants, existsSync, statfsSync, statSync } from "node:fs";
import { createServer } from "node:net";
import { dirname, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { createLogger } from "../app/log.ts";
import { userSchema } from "../attestors/home-assistant/calls.ts";
import { readPhrases } from "../config/bundled.ts";
import { type Options, readOptions } from "../config/options.ts";
import { messageOf } from "../lib/errors.ts";
import { HaError, openSession } from "../links/home-assistant.ts";
import { type Address, listen, localUrl } from "../links/listen.ts";
import { createMqttLink } from "../links/mqtt.ts";
import { createModels } from "../links/ollama/host.ts";
import { findSupervisor } from "../links/supervisor.ts";
import { readAddOnOptions } from "../links/supervisor-options.ts";
import { createTranslator } from "../model/phrases.ts";
import { phraseProblem } from "../model/problems.ts";
import { inspectDataFolder } from "../store/data-folder.ts";
import { print } from "./print.ts";
import { printReport } from "./report.ts";

const LOW_SPACE_MB = 100;
const DEVICE_WAIT_MS = 1500;

interface Finding {
  readonly level: "ok" | "note" | "problem";
  readonly text: string;
  readonly remedy?: string;
}

const ok = (text: string): Finding => ({ level: "ok", text });
const note = (text: string, remedy: string): Finding => ({ level: "note", text, remedy });
const problem = (text: string, remedy?: string): Finding => ({ level: "problem", text, remedy });

function checkData(data: string): Finding {
  let folder = resolve(data);
  while (!existsSync(folder)) folder = dirname(folder);
  if (!statSync(folder).isDirectory()) return problem(`${folder} is no folder.`, "Pass another --data.");
  try {
    accessSync(folder, constants.W_OK);
  } catch (error) {
    return problem(
      `The data folder cannot be written: ${messageOf(error)}.`,
      "Mend its permissions, or pass another --data.",
    );
  }
  const { bavail, bsize } = statfsSync(folder);
  const free = Math.floor((bavail * bsize) / 1e6);
  const text = `The data folder ${data} has ${free} MB free.`;
  return free < LOW_SPACE_MB
    ? problem(text, "Free some space: on a full disk the hub takes no commands.")
    : ok(text);
}

/** What is wrong with the files in the data folder. */
function damageIn(data: string, language: string): { message: string; remedy: string }[] {
  const translator = createTranslator(readPhrases(language));
  try {
    if (!statSync(data, { throwIfNoEntry: false })?.isDirectory()) return [];
    return inspectDataFolder(data).map((problem) => phraseProblem(problem, translator));
  } catch (error) {
    return [{ message: `The hub cannot start on ${data}:`, remedy: `${messageOf(error)}.` }];
  }
}

async function checkPort(what: string, address: Address, option: string): Promise<Finding> {
  const server = createServer();
  try {
    await listen(server, "tcp", address, option);
    return ok(`${what} can listen on ${address.host}:${address.port}.`);
  } catch (error) {
    return problem(messageOf(error), "Choose another port, or stop what is using this one.");
  } finally {
    server.close();
  }
}

/** What a running hub says is wrong with it, a line for each. Undefined if none is running. */
async function problemsOfHub({ http }: Options): Promise<string[] | undefined> {
  const health = await fetch(`${localUrl("http", http)}/api/health`, { signal: AbortSignal.timeout(2000) })
    .then((response) => response.json())
    .catch(() => undefined);
  const { away, problem } = Object(health);
  return away && (typeof problem === "string" ? problem.split("\n") : []);
}

async function checkBroker(url: string, { mqtt, mqtt_devices }: Options): Promise<Finding[]> {
  const link = createMqttLink(url, mqtt);
  const heard = new Set<string>();
  const devices = mqtt_devices.flatMap((device) => {
    const topic = device.state_topic ?? device.position_topic;
    return topic ? { ...device, topic } : [];
  });
  let refusal: string | undefined;
  link.join({
    topics: [`${mqtt.base_topic}/devices/+/actuate`, ...devices.map(({ topic }) => topic)],
    message: ({ topic }) => heard.add(topic),
    up() {
      for (const { get_topic, payload_get, sleeps } of devices)
        if (get_topic && !sleeps) link.publish(get_topic, payload_get, {});
    },
    down(why) {
      refusal = why;
    },
  });
  const failure = (await link.start()) ?? refusal;
  if (!failure && devices.length > 0) await sleep(DEVICE_WAIT_MS);
  await link.close();

  const where = `The MQTT broker at ${new URL(url).host}`;
  if (failure) {
    const remedy = /authorized|password|subscription/i.test(failure)
      ? "Check mqtt.username and mqtt.password, and what the broker lets that user do."
      : /certificate/i.test(failure)
        ? "Check mqtt.ca_file, and that mqtt.url has a host name that is in the broker's certificate."
        : "Check mqtt.url, and that the broker is running. Without a url the hub runs its own.";
    return [problem(`${where} cannot be used: ${failure}.`, remedy)];
  }
  const silent = devices.filter(({ topic }) => !heard.has(topic));
  return [
    ok(`${where} answers.`),
    ...silent.map(({ id, topic, get_topic }) =>
      note(
        `mqtt:${id} has said nothing on ${topic}.`,
        get_topic
          ? "Check its power and its topics."
          : "Give it a get_topic, if it has one, so that it can be asked.",
      ),
    ),
  ];
}

async function checkHomeAssistant({ home_assistant: { url, token } }: Options): Promise<Finding> {
  if (!url || !token)
    return note(
      "Home Assistant is not set up.",
      "Set home_assistant.url and .token to command its entities.",
    );
  const where = `Home Assistant at ${new URL(url).host}`;
  try {
    const session = await openSession({ url, token });
    const user = userSchema.parse(await session.ask({ type: "auth/current_user" }).finally(session.close));
    if (user.is_admin) return ok(`${where} answers, and is version ${session.version}.`);
    const text = `${where} answers, but the token is not an administrator's.`;
    return note(text, "With one, the hub sees other people's calls and can tell what scenes and scripts do.");
  } catch (error) {
    const remedy =
      error instanceof HaError
        ? "Make a long-lived access token under Profile > Security, and set home_assistant.token."
        : "Check home_assistant.url (such as http://homeassistant.local:8123), and that it is running.";
    return problem(`${where} cannot be used: ${messageOf(error)}.`, remedy);
  }
}

/** A host that sleeps is no problem: the hub works without it. */
async function checkOllama({ ollama: { url, ...ollama } }: Options): Promise<Finding[]> {
  if (!url) return [];
  const where = `Ollama at ${new URL(url).host}`;
  const inventory = await createModels({ url, ...ollama }, createLogger("silent"))
    .survey()
    .catch(() => undefined);
  if (!inventory)
    return [
      note(
        `${where} does not answer.`,
        "If it is not just asleep, check ollama.url, and OLLAMA_HOST on that machine.",
      ),
    ];
  if (inventory.chat?.remote)
    return [
      note(
        `${where} answers, and passes what the hub asks of ${inventory.chat.name} on to another host.`,
        "To keep speech and pictures in the house, name another model in ollama.model, or none.",
      ),
    ];
  if (inventory.chat)
    return [ok(`${where} answers, and the hub uses ${inventory.chat.name} (tier: ${inventory.tier}).`)];
  return [
    note(
      `${where} answers, but lacks ${ollama.model ?? "a model of its own for text"}.`,
      "Pull one in the panel, under Assistant. A cloud model is used only if ollama.model names it.",
    ),
  ];
}

export async function doctor(flags: { options?: string; data: string }): Promise<void> {
  const supervisor = findSupervisor(process.env);
  const addOn = supervisor && (await readAddOnOptions(flags.options, supervisor));
  const own = addOn?.options ?? readOptions(flags.options);
  // An add-on runs even if the port for programs is taken, and finds a Wyoming port by itself.
  const options = {
    ...own,
    http: { ...own.http, ...addOn?.supervisor.ingress },
    wyoming: addOn?.supervisor.findsWyomingPort ? undefined : own.wyoming,
  };
  const told = await problemsOfHub(options);
  const running = told !== undefined;
  const damage = damageIn(flags.data, options.language);
  // Only the hub knows which port it got for 0, as an add-on's own broker has. The client would try 1883.
  const isKnown = running && options.broker.port > 0;
  const broker = options.mqtt.url ?? (isKnown ? localUrl("mqtt", options.broker) : undefined);
  const findings = await Promise.all([
    ok(
      flags.options
        ? `The options in ${flags.options} are valid.`
        : "No options were given, so the defaults hold.",
    ),
    checkData(flags.data),
    damage.map(({ message, remedy }) => problem(message, remedy)),
    (told ?? []).flatMap((text) =>
      damage.some(({ message }) => text.startsWith(message)) ? [] : problem(text),
    ),
    running
      ? ok(`A hub is running at ${localUrl("http", options.http)}.`)
      : checkPort("HTTP", options.http, "http"),
    broker ? checkBroker(broker, options) : checkPort("The embedded broker", options.broker, "broker"),
    checkHomeAssistant(options),
    options.wyoming && !running ? checkPort("The conversation agent", options.wyoming, "wyoming") : [],
    checkOllama(options),
  ]);
  for (const { level, text, remedy } of findings.flat()) {
    print(`${level.padEnd(8)} ${text}`);
    if (remedy) print(`${"".padEnd(8)} ${remedy}`);
    if (level === "problem") process.exitCode = 1;
  }
  if (running)
    await printReport(options).catch((error) =>
      print(`${"note".padEnd(8)} No health report. ${messageOf(error)}`),
    );
  else print(`${"note".padEnd(8)} With the hub running, this also gives its health report.`);
}
