import { z } from "zod";
import { gatewayLimits } from "./gateway.ts";
import { mqttDeviceSchema } from "./mqtt-device.ts";
import { readChecked } from "./read.ts";
import { flag, optional, orElse, section, text, topic, whole } from "./scalars.ts";

export const WYOMING_PORT = 10700;
const LOOPBACK = /^(localhost|::1|127(\.\d+){3})$/;

const address = (port: number) => ({ host: orElse(text, "127.0.0.1"), port: orElse(whole(0, 65535), port) });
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
    language: orElse(text.regex(/^[a-z]{2,3}([-_]\w+)*$/i, "must be a language code such as en or de"), "en"),
    log_level: orElse(z.enum(["debug", "info", "warn", "error", "silent"]), "info"),
    http: section({ ...address(8099), public_url: webUrl("https://hub.example.org") }),
    mqtt: section({
      url: url(/^(mqtts?|wss?)$/, "mqtt://host:1883"),
      username: optional(text),
      password: optional(z.string()),
      base_topic: baseTopic("attest"),
    }),
    broker: section(address(1883)),
    home_assistant: section({
      url: webUrl("http://host:8123"),
      token: optional(text),
      public_url: webUrl("https://home.example.org"),
    }),
    ollama: section({
      url: webUrl("http://host:11434"),
      model: optional(text),
      timeout_s: orElse(whole(1, 600), 20),
      keep_alive_s: optional(whole(1, 604_800)),
    }),
    wyoming: optional(z.strictObject({ ...address(WYOMING_PORT), allow: orElse(z.array(text), []) })),
    discovery: section({ enabled: orElse(flag, false), interfaces: orElse(z.array(text), []) }),
    zigbee2mqtt: section({ base_topic: baseTopic("zigbee2mqtt") }),
    arbiter: section({ machines: optional(text) }),
    history: section({
      transcript_days: orElse(whole(1, 36_500), 30),
      max_mb: optional(whole(1, 1_000_000)),
    }),
    limits: section({ commands_per_minute: orElse(whole(1, Number.MAX_SAFE_INTEGER), 1200) }),
    mqtt_gateways: orElse(z.array(z.strictObject({ id: text, ...gatewayLimits })), []),
    mqtt_devices: orElse(z.array(mqttDeviceSchema), []),
  })
  .superRefine(({ mqtt, broker, home_assistant, mqtt_devices, mqtt_gateways }, context) => {
    const problem = (message: string, ...path: (string | number)[]) =>
      context.addIssue({ code: "custom", path, message });
    if (!mqtt.url && !LOOPBACK.test(broker.host) && !(mqtt.username && mqtt.password)) {
      problem("beyond loopback, the embedded broker needs mqtt.username and mqtt.password", "broker", "host");
    }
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

export type Options = z.infer<typeof optionsSchema>;

function read<T>(file: string | undefined, schema: z.ZodType<T>): T {
  if (file === undefined) return schema.parse({});
  return readChecked(file, schema, { schema: "failsafe", customTags: ["null"] });
}

export const readOptions = (file: string | undefined): Options => read(file, optionsSchema);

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
