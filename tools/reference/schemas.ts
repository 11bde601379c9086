/** The tables that are made from schemas and bundled data. */
import { STATUS_OF } from "../../src/api/http/statuses.ts";
import { readInstallables, readPhrases, readProfiles } from "../../src/config/bundled.ts";
import { gatewaySchema } from "../../src/config/gateway.ts";
import { mqttDeviceSchema } from "../../src/config/mqtt-device.ts";
import { optionsSchema } from "../../src/config/options.ts";
import { needsAttention } from "../../src/model/attention.ts";
import { profileSchema } from "../../src/model/profile.ts";
import { REASONS } from "../../src/model/reasons.ts";
import { receipt } from "../../src/model/schemas.ts";
import { requestSchema } from "../../src/operations/requests.ts";
import { DEFAULTS } from "../../src/ui/card/options.ts";
import { code, codes, jsonSchemaOf, keysOf, keyTable, presetTable, table } from "./markdown.ts";

const withDefaults = (schema, given = {}) => presetTable(keysOf(jsonSchemaOf(schema), schema.parse(given)));

function mqttDeviceTables() {
  const { id, kind, state_topic, ...defaults } = mqttDeviceSchema.parse({
    id: "any",
    kind: "sensor",
    state_topic: "any",
  });
  const all = Object.entries(jsonSchemaOf(mqttDeviceSchema).properties);
  const isPayload = ([key, { description }]) => !description && /^(payload|state)_/.test(key);
  const properties = Object.fromEntries(all.filter((one) => !isPayload(one)));
  return {
    "mqtt-devices": presetTable(keysOf({ properties }, defaults)),
    payloads: codes(all.filter(isPayload).map(([key]) => `${key}: ${defaults[key]}`)),
  };
}

function reasonTables() {
  const { refused, ...others } = REASONS;
  const outcomes = Object.entries(others).flatMap(([state, reasons]) =>
    Object.entries(reasons).map(([reason, meaning], index) => [
      index === 0 ? code(state) : "",
      code(reason),
      meaning,
      needsAttention({ state, reason }) ? "yes" : "",
    ]),
  );
  const refusals = Object.entries(refused).map(([reason, meaning]) => [
    code(reason),
    String(STATUS_OF[reason]),
    meaning,
  ]);
  return {
    outcomes: table(["State", "Reason", "Meaning", "Attention"], outcomes),
    refusals: table(["Reason", "HTTP", "Meaning"], refusals),
  };
}

function profileTables() {
  const kind = jsonSchemaOf(profileSchema);
  const command = kind.properties.commands.additionalProperties;
  const kinds = Object.entries(readProfiles()).map(([name, { commands, toggles, steps, within, settle }]) => [
    code(name),
    codes(Object.keys({ ...commands, ...toggles, ...steps })),
    `${within} / ${settle}`,
  ]);
  return {
    kinds: table(["Kind", "Commands", "Seconds"], kinds),
    "kind-keys": keyTable(keysOf(kind)),
    "command-keys": keyTable(keysOf(command)),
    "parameter-keys": keyTable(keysOf(command.properties.params.additionalProperties)),
  };
}

function homeAssistantTables() {
  const fields = Object.entries(readInstallables().script.fields);
  const labels = readPhrases("en");
  return {
    script: table(
      ["Field", "In the editor", "Notes"],
      fields.map(([key, { name, description = "" }]) => [code(key), name, description]),
    ),
    card: presetTable(
      Object.entries(DEFAULTS).map(([key, preset]) => ({
        key,
        preset,
        meaning: labels[`card.label.${key}`],
      })),
    ),
  };
}

export const schemaTables = () => ({
  // Without its section, the conversation agent is off and has no defaults.
  options: withDefaults(optionsSchema, { wyoming: {} }),
  gateways: withDefaults(gatewaySchema),
  request: keyTable(keysOf(jsonSchemaOf(requestSchema))),
  receipt: keyTable(keysOf(jsonSchemaOf(receipt).$defs.Receipt)),
  ...mqttDeviceTables(),
  ...reasonTables(),
  ...profileTables(),
  ...homeAssistantTables(),
});
