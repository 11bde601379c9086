import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readProfiles } from "../../src/config/bundled.ts";
import { readOptions } from "../../src/config/options.ts";
import { describeIssues } from "../../src/lib/errors.ts";
import { profileSchema } from "../../src/model/profile.ts";
import { temporaryFolder } from "../support/hub.ts";

function read(text) {
  const file = join(temporaryFolder(), "options.yaml");
  writeFileSync(file, text);
  return readOptions(file);
}

const CLEAN = `mqtt:
  username: house
  password: 0123
mqtt_devices:
  - id: 7
    name: Küche
    kind: switch
    command_topic: a/set
    payload_on: true
    optimistic: yes
`;

test("what is typed stays as typed", () => {
  expect(read(CLEAN)).toMatchObject({
    http: { host: "127.0.0.1", port: 8099 },
    mqtt: { password: "0123", base_topic: "attest" },
    mqtt_devices: [{ id: "7", name: "Küche", payload_on: "true", payload_off: "OFF", optimistic: true }],
  });
});

test.each([
  ["Windows line ends and a byte-order mark", `\ufeff${CLEAN.replaceAll("\n", "\r\n")}`],
  ["stray spaces", CLEAN.replaceAll("\n", "  \n").replace("switch", '" switch "')],
  ["fields left empty", `${CLEAN}home_assistant: { url: "", token: "" }\nhttp:\nollama: { url: null }\n`],
  [
    "JSON, indented with tabs",
    JSON.stringify(
      {
        mqtt: { username: "house", password: "0123" },
        mqtt_devices: [
          {
            id: 7,
            name: "Küche",
            kind: "switch",
            command_topic: "a/set",
            payload_on: true,
            optimistic: true,
          },
        ],
      },
      null,
      "\t",
    ),
  ],
])("a file with %s reads the same", (_, text) => {
  expect(read(text)).toEqual(read(CLEAN));
});

test("an empty file is the defaults", () => {
  expect(read("# nothing yet\n")).toEqual(readOptions(undefined));
});

test.each([
  ["htttp: {}", "htttp: there is no such key"],
  ["http: { port: eighty }", "http.port: must be a whole number from 0 to 65535"],
  ["mqtt: { url: 'host:1883' }", "mqtt.url: must be a URL such as mqtt://host:1883"],
  ["broker: { host: 0.0.0.0 }", "broker.host: beyond loopback"],
  ["home_assistant: { url: 'http://localhost:8123' }", "home_assistant.token: is needed"],
  ["mqtt_devices: [{ id: a, kind: toaster, state_topic: a }]", "mqtt_devices[0].kind"],
  ["mqtt_devices: [{ id: a/b, kind: light, state_topic: a }]", "mqtt_devices[0].id"],
  ["mqtt_devices: [{ id: a, kind: light }]", "needs a command_topic or a state_topic"],
  [
    "mqtt_devices: [{ id: a, kind: light, state_topic: 'a/#' }]",
    "mqtt_devices[0].state_topic: must be one MQTT topic",
  ],
  ["mqtt_devices: [{ id: a, kind: light, state_topic: a, command_topic: a }]", "it would hear itself"],
  [
    "mqtt_devices: [{ id: a, kind: light, state_topic: a }, { id: a, kind: lock, state_topic: b }]",
    'mqtt_devices[1].id: "a" is used twice',
  ],
  ["http:\n  port: 1\n  port: 2", "unique at line 3"],
])("%j is refused: %s", (text, cause) => {
  expect(() => read(text)).toThrow(cause);
});

test("a profile that refers to what it lacks is refused by name", () => {
  const { lock } = readProfiles();
  const broken = { ...lock, commands: { lock: { ...lock.commands.lock, expect: { state: "$bolt" } } } };
  expect(profileSchema.safeParse(broken).error.issues).toMatchObject([
    { path: ["commands", "lock"], message: 'there is no parameter "bolt"' },
  ]);
});

test.each([
  [{ expect: { x: { moves: "sideways", limit: 1 } } }, /^commands.a.expect.x.moves: .*"up"/],
  [{ expect: { x: { is: 1, likely_steps: 5 } } }, /^commands.a.expect.x.likely_steps: .*array/],
  [{ expect: { x: { is: 1, tolerance: -1 } } }, /^commands.a.expect.x.tolerance: .*>=0/],
  [{ params: { p: { type: "string", pattern: "(" } } }, /^commands.a.params.p.pattern: .*regular expression/],
  [{ params: { p: { type: "numbers" } } }, /^commands.a.params.p: .*maxima/],
])("the mistake in the profile's command %j is named", (a, message) => {
  const { error } = profileSchema.safeParse({ risk: "routine", within: 5, commands: { a } });
  expect(describeIssues(error)).toEqual([expect.stringMatching(message)]);
});
