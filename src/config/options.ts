import { dirname, resolve } from "node:path";
import { z } from "zod";
import { messageOf } from "../lib/errors.ts";
import { readCertificates } from "./certificates.ts";
import { gatewayLimits } from "./gateway.ts";
import { mqttDeviceSchema } from "./mqtt-device.ts";
import { readChecked } from "./read.ts";
import { flag, optional, orElse, section, text, topic, whole } from "./scalars.ts";

export const WYOMING_PORT = 10700;
const LOOPBACK = /^(localhost|::1|127(\.\d+){3})$/;

const address = (what: string, port: number) => ({
  host: orElse(text, "127.0.0.1").describe(`The address on which ${what} listens.`),
  port: orElse(whole(0, 65535), port).describe("Its port."),
});
const url = (protocol: RegExp, example: string) =>
  optional(text.pipe(z.url({ protocol, hostname: /./, error: `must be a URL such as ${example}` })));
const webUrl = (example: string) => url(/^https?$/, example).transform((given) => given?.replace(/\/+$/, ""));
const baseTopic = (preset: string) =>
  orElse(
    topic.overwrite((value) => value.replace(/\/+$/, "")),
    preset,
  );

export const optionsSchema = z
  .strictObject({
    language: orElse(
      text.regex(/^[a-z]{2,3}([-_]\w+)*$/i, "must be a language code such as en or de"),
      "en",
    ).describe(
      "The language of receipts and notifications: `en`, `de`, `es`, `fr`, `it`, `nl`, `pl`, `pt`, `sv` or `zh`. Any other gets English.",
    ),
    log_level: orElse(
      text.toLowerCase().pipe(z.enum(["debug", "info", "warn", "error", "silent"])),
      "info",
    ).describe(
      "One of `debug`, `info`, `warn`, `error` and `silent`. With `debug`, the log lists every command.",
    ),
    http: section({
      ...address("the HTTP server", 8099),
      public_url: webUrl("https://hub.example.org").describe(
        "Where browsers find the hub, if that is another address.",
      ),
    }),
    mqtt: section({
      url: url(/^(mqtts?|wss?)$/, "mqtt://host:1883").describe(
        "The broker, as `mqtt://`, `mqtts://`, `ws://` or `wss://`. Without it, the hub runs its own.",
      ),
      username: optional(text).describe(
        "The broker's login. The hub's own broker demands it if it is set, and needs one beyond loopback.",
      ),
      password: optional(z.string()).describe("Its password."),
      ca_file: optional(
        text.regex(/^(?!.*-----BEGIN)/s, "must name a file, and not hold the certificate"),
      ).describe(
        "The certificate of the broker's private authority, as a PEM or DER file. It is looked for beside the options, or in an add-on's own configuration folder.",
      ),
      base_topic: baseTopic("attest").describe("The root of the hub's topics."),
    }),
    broker: section(address("the hub's own broker", 1883)),
    home_assistant: section({
      url: webUrl("http://host:8123").describe("The address of Home Assistant."),
      token: optional(text).describe(
        "A long-lived token. Only with an administrator's can the hub watch calls, ask devices and reach phones.",
      ),
      public_url: webUrl("https://home.example.org").describe(
        "Where browsers find Home Assistant, if that is another address.",
      ),
    }),
    ollama: section({
      url: webUrl("http://host:11434").describe("The host of the optional language model."),
      model: optional(text).describe(
        "The model to use. Left out, the hub picks one of those that the host runs itself.",
      ),
      timeout_s: orElse(whole(1, 600), 20).describe(
        "How long a model may take to answer, once it is loaded.",
      ),
      keep_alive_s: optional(whole(1, 604_800)).describe(
        "How long a model stays loaded. Left out, it stays until the host needs the memory.",
      ),
    }),
    wyoming: optional(
      z.strictObject({
        ...address("the conversation agent", WYOMING_PORT),
        allow: orElse(z.array(text), []).describe(
          "The hosts that may connect to it. Left out, only Home Assistant's may.",
        ),
      }),
    ),
    discovery: section({
      enabled: orElse(flag, false).describe(
        "Looks for devices by SSDP and mDNS, and announces the conversation agent. Nothing else multicasts.",
      ),
      interfaces: orElse(z.array(text), []).describe(
        "Where it looks, such as `eth0`. Left out, it looks everywhere.",
      ),
    }),
    zigbee2mqtt: section({
      base_topic: baseTopic("zigbee2mqtt").describe("The root of Zigbee2MQTT's topics."),
    }),
    arbiter: section({
      machines: optional(text).describe(
        "The folder of your own machines and plug-ins. Left out, it is `machines` in the data folder, or in the add-on's configuration folder.",
      ),
    }),
    history: section({
      transcript_days: orElse(whole(1, 36_500), 30).describe(
        "After this long, what was said to the hub is redacted.",
      ),
      max_mb: optional(whole(1, 1_000_000)).describe(
        "Beyond this size, the oldest history is dropped. Left out, none is.",
      ),
    }),
    limits: section({
      commands_per_minute: orElse(whole(1, Number.MAX_SAFE_INTEGER), 1200).describe(
        "Each requester's budget.",
      ),
    }),
    mqtt_gateways: orElse(z.array(z.strictObject({ id: text, ...gatewayLimits })), []).describe(
      "Radios or bridges that several MQTT devices share. Each has an `id`.",
    ),
    mqtt_devices: orElse(z.array(mqttDeviceSchema), []).describe(
      "Devices that the hub commands directly. Home Assistant's entities need no entry.",
    ),
  })
  .superRefine(({ mqtt, broker, home_assistant, mqtt_devices, mqtt_gateways }, context) => {
    const problem = (message: string, ...path: (string | number)[]) =>
      context.addIssue({ code: "custom", path, message });
    if (!mqtt.url && !LOOPBACK.test(broker.host) && !(mqtt.username && mqtt.password)) {
      problem("beyond loopback, the embedded broker needs mqtt.username and mqtt.password", "broker", "host");
    }
    if (mqtt.ca_file && !/^(mqtts|wss):/i.test(mqtt.url ?? ""))
      problem("needs an mqtt.url that begins with mqtts:// or wss://", "mqtt", "ca_file");
    if (home_assistant.url && !home_assistant.token) {
      problem(
        "is needed with a url: make a long-lived access token in your profile",
        "home_assistant",
        "token",
      );
    }
    for (const [index, device] of mqtt_devices.entries()) {
      const wrong = (key: string, message: string) => problem(message, "mqtt_devices", index, key);
      if (mqtt_devices.findIndex(({ id }) => id === device.id) < index)
        wrong("id", `"${device.id}" is used twice`);
      if (device.gateway && !mqtt_gateways.some(({ id }) => id === device.gateway)) {
        wrong("gateway", `mqtt_gateways has no "${device.gateway}"`);
      }
      for (const [key, value] of Object.entries(device)) {
        const isHubs = key.endsWith("_topic") && String(value).startsWith(`${mqtt.base_topic}/devices/`);
        if (isHubs) wrong(key, "is one of the hub's own topics");
      }
    }
  });

/** `mqtt.ca` is what `mqtt.ca_file` holds. */
export type Options = z.infer<typeof optionsSchema> & { mqtt: { ca?: string[] } };

function read<T>(file: string | undefined, schema: z.ZodType<T>): T {
  if (file === undefined) return schema.parse({});
  return readChecked(file, schema, { schema: "failsafe", customTags: ["null"] });
}

/** A file that the options name is looked for in `folder`. */
export function readOptions(file: string | undefined, folder = dirname(file ?? "")): Options {
  const options = read(file, optionsSchema);
  if (!options.mqtt.ca_file) return options;
  const path = resolve(folder, options.mqtt.ca_file);
  try {
    return { ...options, mqtt: { ...options.mqtt, ca: readCertificates(path) } };
  } catch (error) {
    throw new Error(`${file} is not valid:\n  mqtt.ca_file: ${path} cannot be used: ${messageOf(error)}`);
  }
}

const typed = optional(z.string());
const typedAddress = orElse(z.object({ host: typed, port: typed }), {});
const choicesSchema = z.object({
  language: typed,
  http: typedAddress,
  broker: typedAddress,
  wyoming: typedAddress,
});

/** What the file itself says for the keys whose defaults differ in an add-on. */
export const readChoices = (file: string | undefined) => read(file, choicesSchema);
