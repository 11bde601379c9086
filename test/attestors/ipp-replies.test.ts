import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { MAX_NAME_LENGTH } from "../../src/attestors/ipp/attributes.ts";
import { decodeIpp, Malformed, MOST_FIELDS, MOST_NESTING } from "../../src/attestors/ipp/codec.ts";
import { jobOf } from "../../src/attestors/ipp/jobs.ts";
import { printerOf } from "../../src/attestors/ipp/printer.ts";
import { SUPPLY_ATTRIBUTES } from "../../src/attestors/ipp/supplies.ts";
import { field, GROUP, reply, sized, TAG } from "../support/printer.ts";

const RUNS = { seed: 631, numRuns: 800 };
const printerReply = (...fields) => reply(0, GROUP.printer, field(TAG.enum, "printer-state", 3), ...fields);
const printerWith = async (...fields) => printerOf((await decodeIpp(printerReply(...fields))).printer);
const text = (name, ...values) => field(TAG.text, name, ...values);
const integers = (name, ...values) => field(TAG.integer, name, ...values);
const inLanguage = (words) => Buffer.concat([sized(Buffer.from("de")), sized(Buffer.from(words))]);
const nested = (depth) => [
  field(0x34, "media-col", ""),
  ...Array(depth - 1).fill(Buffer.concat([field(0x4a, "", "media-size"), field(0x34, "", "")])),
  ...Array(depth).fill(field(0x37, "", "")),
];
const MODEL = text("printer-make-and-model", "Acme 100");

test.each([
  ["Hall", [text("printer-dns-sd-name", "Hall"), text("printer-info", "Other"), MODEL]],
  ["Büro", [field(0x35, "printer-info", inLanguage("Büro")), text("printer-name", "ipp/print"), MODEL]],
  ["Acme 100", [text("printer-info", "host-17"), text("printer-name", "host-17"), MODEL]],
  ["Floor 2", [text("printer-info", "Floor 2"), text("printer-name", "Floor 2"), MODEL]],
  ["host-17", [field(0x13, "printer-info", ""), text("printer-name", "host-17")]],
  ["Hall printer", [text("printer-info", " Hall\r\n\u0000\u202e printer ")]],
  ["x".repeat(MAX_NAME_LENGTH), [text("printer-info", "x".repeat(9000))]],
  ["Printer", [integers("printer-info", 5)]],
])("names a printer %s", async (name, fields) => {
  expect(await printerWith(...fields)).toMatchObject({ name, claim: "", formats: undefined, maxCopies: 1 });
});

test("a uuid of zeros is no claim", async () => {
  const zeros = text("printer-uuid", "urn:uuid:00000000-0000-0000-0000-000000000000");
  expect((await printerWith(zeros)).claim).toBe("");
});

test("reads markers, whose lists stay in step around an unknown value", async () => {
  const { status } = await printerWith(
    text("marker-names", "Cyan", "Black", "Drum", "Yellow", "Waste", "Spare waste"),
    text("marker-types", "toner", "toner", "opc", "toner", "waste-toner", "waste-toner"),
    integers("marker-levels", 15, 16),
    field(0x12, "", ""),
    integers("", -3, 96, 0),
    integers("marker-low-levels", 15, 15, 15, 15, 0, 0),
    integers("marker-high-levels", 100, 100, 100, 100, 95, 95),
    text("printer-state-reasons", "toner-low-report", "toner-low-warning", "none"),
  );
  expect(status.state_reasons).toEqual(["toner-low"]);
  expect(status.supplies.map(({ level }) => level)).toEqual([15, 16, null, null, 96, 0]);
  expect(status.supplies.filter(({ low }) => low).map(({ name }) => name)).toEqual(["Cyan", "Waste"]);
});

test("reads the PWG's supplies where there are no markers", async () => {
  const { status } = await printerWith(
    field(
      0x30,
      "printer-supply",
      "index=1;type=toner;maxcapacity=2000;level=100;",
      "type=wasteToner;maxcapacity=-2;level=5",
    ),
    text("printer-supply-description", "Black"),
  );
  expect(status.supplies).toEqual([
    { name: "Black", type: "toner", level: 5, low: true },
    { name: "waste-toner", type: "waste-toner", level: null, low: false },
  ]);
});

test("passes over collections, bad dates, wrong sizes and empty groups", async () => {
  const odd = [
    ...nested(MOST_NESTING),
    field(0x31, "printer-current-time", "?"),
    field(TAG.integer, "copies-supported", "x"),
    field(TAG.enum, "constructor", 1),
  ];
  expect(await printerWith(...odd, GROUP.job, [0], [0x0f], GROUP.printer, MODEL)).toMatchObject({
    name: "Acme 100",
    maxCopies: 1,
  });
});

test.each([
  ["a negative length", [Buffer.from("410000fffb", "hex")]],
  ["deep nesting", nested(MOST_NESTING + 1)],
  ["an open collection", nested(2).slice(0, -1)],
  ["a stray end of a collection", [field(0x37, "", "")]],
  ["endless groups", [Buffer.alloc(MOST_FIELDS, 2)]],
])("refuses %s", async (_, fields) => {
  await expect(decodeIpp(printerReply(...fields))).rejects.toThrow(Malformed);
});

const SAMPLE = printerReply(
  MODEL,
  ...nested(3),
  field(0x36, "printer-info", inLanguage("Büro")),
  integers("marker-levels", 1, 2),
  GROUP.job,
  text("job-name", "attest-1"),
);

test("refuses a reply that is cut short anywhere", async () => {
  for (let end = 0; end < SAMPLE.length; end++)
    await expect(decodeIpp(SAMPLE.subarray(0, end))).rejects.toThrow(Malformed);
});

const NAMES = [
  ...[
    "",
    "__proto__",
    "constructor",
    "document-format-supported",
    "copies-supported",
    "media-default",
    ...SUPPLY_ATTRIBUTES,
  ],
  ...["uuid", "info", "state-reasons", "is-accepting-jobs"].map((name) => `printer-${name}`),
  ...["id", "name", "state", "state-reasons", "impressions-completed"].map((name) => `job-${name}`),
];
const anyValue = fc.oneof(
  fc.integer(),
  fc.integer({ min: -3, max: 110 }),
  fc.boolean(),
  fc.uint8Array({ maxLength: 12 }),
  fc.string({ unit: "binary" }),
  fc.string().map(inLanguage),
);
const anyTag = fc.oneof(
  fc.constantFrom(...Object.values(TAG), 0x31, 0x35, 0x7f),
  fc.integer({ min: 0x10, max: 0xff }),
);
const anyFields = fc
  .array(fc.tuple(anyTag, fc.constantFrom(...NAMES), fc.array(anyValue, { maxLength: 3 })), { maxLength: 12 })
  .map((fields) => fields.map(([tag, name, values]) => field(tag, name, ...values)));
const JOB = [GROUP.job, integers("job-id", 1), text("job-name", "attest-1"), field(TAG.enum, "job-state", 5)];

test.each([
  ["random bytes", fc.uint8Array({ maxLength: 64 }).map((bytes) => Buffer.from(bytes))],
  ["any fields", anyFields.map((fields) => printerReply(...fields, ...JOB, ...fields))],
  [
    "a damaged reply",
    fc
      .array(fc.tuple(fc.nat(SAMPLE.length - 1), fc.nat(255)), { maxLength: 4 })
      .map((changes) => Object.assign(Buffer.from(SAMPLE), Object.fromEntries(changes))),
  ],
])("%s: refused as malformed or read as clean values, in silence", async (_, replies) => {
  const log = vi.spyOn(console, "log");
  await fc.assert(
    fc.asyncProperty(replies, async (bytes) => {
      const decoded = await decodeIpp(bytes).catch((error) => void expect(error).toBeInstanceOf(Malformed));
      const printer = decoded && printerOf(decoded.printer);
      if (!printer) return;
      const shown = [printer.status, decoded.jobs.flatMap((job) => jobOf(job) ?? [])];
      expect(JSON.parse(JSON.stringify(shown))).toStrictEqual(shown);
      expect(printer.name).toMatch(/^\P{Cc}{1,80}$/u);
      for (const { level } of printer.status.supplies) expect(level >= 0 && level <= 100).toBe(true);
    }),
    RUNS,
  );
  expect(log).not.toHaveBeenCalled();
  log.mockRestore();
});
