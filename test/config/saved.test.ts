/** Each kind of file that a person writes, saved as their editor may save it. */
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { readOptions } from "../../src/config/options.ts";
import { readChecked } from "../../src/config/read.ts";
import { loadMachine } from "../../src/features/beliefs/arbiter/machine/load.ts";
import { caseSchema } from "../../src/features/beliefs/evidence.ts";
import { profileSchema } from "../../src/model/profile.ts";
import { temporaryFolder } from "../support/hub.ts";

const bundled = (path) => readFileSync(join(import.meta.dirname, "../..", path), "utf8");
const CASE = { subject: "Tür", evidence: [{ value: "geöffnet", source: "Kontakt", provenance: "attested" }] };

const OPTIONS = `# Our house
language: de
mqtt_devices:
  - id: lamp
    name: Küche
    kind: light
    state_topic: lamp
`;

function save(bytes) {
  const file = join(temporaryFolder(), "saved");
  writeFileSync(file, bytes);
  return file;
}

const readProfile = (file) => readChecked(file, profileSchema);
const judgeBy = (file) => loadMachine(file).judge(caseSchema.parse(CASE));

describe.each([
  ["an options file", OPTIONS, readOptions, { language: "de", mqtt_devices: [{ name: "Küche" }] }],
  [
    "a profile",
    `# Türschloss\n${bundled("devices/profiles/lock.yaml").replace("jammed", "verklemmt, gestört")}`,
    readProfile,
    { within: 15, faults: ["verklemmt", "gestört"] },
  ],
  [
    "a machine",
    bundled("machines/nyaya.json").replace('"machine": "nyaya"', '"machine": "prüfer"'),
    judgeBy,
    { machine: { name: "prüfer" }, verdict: "geöffnet" },
  ],
  ["a case", JSON.stringify(CASE, null, 2), (file) => readChecked(file, caseSchema), CASE],
])("%s", (_, text, read, wanted) => {
  test.each([
    ["Windows line ends and a byte-order mark", `\ufeff${text.replaceAll("\n", "\r\n")}`],
    ["CR alone for line ends", text.replaceAll("\n", "\r")],
    ["spaces and tabs after each line", text.replaceAll("\n", " \t \n")],
    ["a tab after each colon", text.replaceAll(": ", ":\t")],
    ["blank lines, and none at its end", `\n\n${text.replaceAll("\n", "\n\n").trimEnd()}`],
  ])("reads the same with %s", (_, saved) => {
    expect(read(save(saved))).toMatchObject(wanted);
    expect(read(save(saved))).toEqual(read(save(text)));
  });

  test.each([
    ["Latin-1", Buffer.from(text, "latin1")],
    ["UTF-16", Buffer.from(`\ufeff${text}`, "utf16le")],
    ["UTF-16 with no mark and no accent", Buffer.from(text.replace(/\P{ASCII}/gu, "u"), "utf16le")],
  ])("in %s is refused, with the way to mend it", (_, saved) => {
    expect(() => read(save(saved))).toThrow("saved cannot be read: it is not UTF-8 text. Save it as UTF-8");
  });

  test("with a no-break space after a key is refused by its line", () => {
    expect(() => read(save(text.replace(": ", ":\u00a0")))).toThrow("line 2 has a no-break space");
  });
});

test("tabs may indent JSON, and in YAML are refused by their line", () => {
  const machine = bundled("machines/nyaya.json");
  expect(judgeBy(save(machine.replaceAll("  ", "\t")))).toEqual(judgeBy(save(machine)));
  expect(() => readOptions(save(OPTIONS.replaceAll("  ", "\t")))).toThrow(/Tabs are not allowed .* line 4/);
});

test("spaces around a machine's names, or a case's, make no other name", () => {
  const machine = bundled("machines/nyaya.json");
  const spaced = (text) =>
    text.replace(/"(machine|target|do|subject|value|source)": "(.*?)"/g, '"$1": " $2 "');
  expect(judgeBy(save(spaced(machine)))).toEqual(judgeBy(save(machine)));
  expect(readChecked(save(spaced(JSON.stringify(CASE, null, 2))), caseSchema)).toMatchObject(CASE);
});

test("a wrong value in a profile's command is named by its key", () => {
  const mistyped = bundled("devices/profiles/lock.yaml").replace("via: [locking]", "via: locking");
  expect(() => readProfile(save(mistyped))).toThrow("commands.lock.via: Invalid input: expected array");
});
