/** The guide's examples that need no Home Assistant. Those that do are in test/lab/guide.ts. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { EXAMPLES, example, PAGES } from "./support/guide.ts";
import { owner } from "./support/rig.ts";
import { createTalk, HOUSE } from "./support/talk.ts";

const ROOT = join(import.meta.dirname, "..");
const read = (path) => readFileSync(join(ROOT, path), "utf8");
const filesIn = (folder, ending) =>
  readdirSync(join(ROOT, folder), { recursive: true })
    .filter((file) => file.endsWith(ending))
    .map((file) => read(join(folder, file)));

test("every example in the guide is taken by a test, and no test asks for one that is gone", () => {
  const taken = filesIn("test", ".ts").flatMap((code) =>
    Array.from(code.matchAll(/\bexample\(\s*"(.+?)"/g), ([, name]) => name),
  );
  expect([...new Set(taken)].sort()).toEqual([...EXAMPLES.keys()].sort());
});

test("the README's commands are run by CI, since tests cannot run themselves, or by test/cli.test.ts", () => {
  const commands = example("README: Attest Hub").match(/^[^#\n]*\w/gm);
  const isRunByCi = (command) => new RegExp(`^[^#\n]*\\b${command}( |$)`, "m").test(read(".ci/run"));
  expect(commands.filter((command) => !isRunByCi(command))).toEqual(["npm run demo"]);
  expect(JSON.parse(read("package.json")).scripts.demo).toBe("node dist/cli.js demo");
});

const OF_HOME_ASSISTANT = [
  ...["Repositories", "Install", "Watchdog", "Show in sidebar", "Configuration", "Log", "Security"],
  ...["Automations & scenes", "Blueprints", "Edit in YAML", "Devices & services", "Wyoming Protocol"],
  ...["Voice assistants", "Expose", "Prefer handling commands locally"],
];

test("what the guide prints in bold is on a screen", () => {
  const textsIn = (value) =>
    typeof value === "object" ? Object.values(value ?? {}).flatMap(textsIn) : value;
  const installed = [read("addon/script.yaml"), ...filesIn("addon/blueprints", ".yaml")];
  const shown = new Set([
    ...OF_HOME_ASSISTANT,
    ...[...filesIn("translations/en", ".yaml"), ...installed]
      .flatMap((yaml) => textsIn(parse(yaml, { logLevel: "error" })))
      .map((text) => String(text).replace(/ \{.*/, "")),
  ]);
  const labels = PAGES.filter(({ name }) => name !== "README").flatMap(({ text }) =>
    Array.from(text.matchAll(/\*\*([^*]+)\*\*/g), ([, path]) =>
      path.replace(/\s+/g, " ").split(" > "),
    ).flat(),
  );
  expect(labels.filter((label) => !shown.has(label))).toEqual([]);
});

const WITH_A_DEAD_LAMP = HOUSE.map(([id, name, state, ...rest]) =>
  id === "light.porch" ? [id, name, "unavailable", ...rest] : [id, name, state, ...rest],
);

const IN_THE_KITCHEN = { who: { id: "voice:kitchen", name: "Kitchen", role: "satellite" }, area: "Kitchen" };

test.each([
  example("talk-to-it: Give orders"),
  example("talk-to-it: Say when"),
  example("talk-to-it: Ask questions"),
  example("talk-to-it: When it is not sure"),
])("the hub answers as in the guide's conversation %$", async (conversation) => {
  const talk = createTalk(WITH_A_DEAD_LAMP);
  await talk.say("Turn on the lights.", IN_THE_KITCHEN);
  await talk.finish(talk.hub.decide(owner, talk.hub.approvals(owner)[0].id, { decision: "approve" }));
  let heard = "";
  for (const [line, sentence] of conversation.matchAll(/^You: (.+)\n/gm))
    heard += `${line}Hub: ${await talk.say(sentence, IN_THE_KITCHEN)}\n`;
  expect(heard).toBe(conversation);
});
