import { inflateSync } from "node:zlib";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { ippDriver } from "../../src/attestors/ipp/driver.ts";
import { createJobPoller, FOLLOW_MS, SEARCH_MS, SLOWEST_POLL_MS } from "../../src/attestors/ipp/follow.ts";
import { ROWS } from "../../src/lib/pages.ts";
import { createDocuments } from "../../src/links/documents.ts";
import { askerOf } from "../../src/links/lan.ts";
import { field, GROUP, reply, startPrinter, TAG } from "../support/printer.ts";

const JPEG = Buffer.from("ffd8ffe000", "hex");
const ask = askerOf("127.0.0.1");

afterEach(() => vi.useRealTimers());

/** A driver with no memory, as after a restart. */
async function connect(printer) {
  const documents = createDocuments();
  const [description] = await ippDriver(documents)(printer.url, ask);
  const reports = [];
  const notes = [];
  const device = description.open({ ask, report: (value) => reports.push(value) });
  onTestFinished(() => device.close());
  const send = (command, params = {}, job = undefined) =>
    new Promise((done) =>
      device.send(
        { route: "printer", command, params, job },
        { done, expiresInMs: 30_000, checkpoint: (note) => notes.push(note) },
      ),
    );
  const last = () => reports.at(-1);
  async function read() {
    const before = reports.length;
    device.read();
    await expect.poll(() => reports.length).toBeGreaterThan(before);
    return last();
  }
  const print = (params = { text: "Milk" }) => send("print", params, "attest-1");
  return { printer, documents, description, device, reports, notes, send, print, read, last };
}

async function setUp(options = {}, faults = {}) {
  const printer = await startPrinter(options);
  onTestFinished(() => printer.stop());
  Object.assign(printer.faults, faults);
  return connect(printer);
}

const sent = (printer, operation) => printer.requests.filter((request) => request.operation === operation);
const rejected = (pattern) => ({ result: "rejected", detail: expect.stringMatching(pattern) });

/** The lines that each page of a PDF draws. */
const pagesOf = (pdf) =>
  [...pdf.toString("latin1").matchAll(/>>\nstream\n(.*?)\nendstream/gs)].map(([, stream]) =>
    [...String(inflateSync(Buffer.from(stream, "latin1"))).matchAll(/<(\w*)> Tj/g)].map(([, hex]) =>
      Buffer.from(hex, "hex").toString("latin1"),
    ),
  );

test.each([
  [false, "ipp"],
  [true, "ipps"],
])("describes and reads a printer, TLS %s", async (tls, scheme) => {
  const { printer, description, read } = await setUp({ tls, uuid: "AB-12", formats: ["application/pdf"] });
  const traits = { document_formats: ["application/pdf"], max_copies: 99, jobs: [] };
  expect(description).toMatchObject({
    kind: "printer",
    claim: "ab-12",
    name: "Study printer",
    capabilities: ["prints"],
    traits,
  });
  expect(printer.requests[0].attributes["printer-uri"]).toBe(`${scheme}://${printer.url.host}/ipp/print`);
  const supplies = [{ name: "Black ink", type: "ink-cartridge", level: 60, low: false }];
  expect(await read()).toEqual({
    state: "idle",
    state_reasons: [],
    accepting_jobs: true,
    supplies,
    own_jobs: 0,
    ...traits,
  });
  printer.faults.offline = true;
  expect(await read()).toEqual({ state: "unavailable", ...traits });
});

test("says plainly why an address is no printer", async () => {
  const { printer } = await setUp();
  const describe = (url) => ippDriver(createDocuments())(url, ask);
  await expect(describe(new URL("/other", printer.url))).rejects.toThrow("no printer at that address");
  printer.faults.answers["Get-Printer-Attributes"] = () => "<html>Hello</html>";
  await expect(describe(printer.url)).rejects.toThrow("not IPP");
  printer.faults.answers["Get-Printer-Attributes"] = () => reply(0);
  await expect(describe(printer.url)).rejects.toThrow("describes no printer");
});

test("prints in IPP 1.1 on a printer whose reads needed it", async () => {
  const { printer, print } = await setUp({}, { old: true });
  expect(await print()).toEqual({ result: "completed" });
  expect(sent(printer, "Print-Job").map(({ version }) => version)).toEqual(["1.1"]);
});

test("follows a job through a jam to its end, unasked", async () => {
  const { printer, print, notes, last } = await setUp({}, { jam: true });
  expect(await print({ text: "Milk", copies: 2 })).toEqual({ result: "completed" });
  expect(notes).toEqual([{ job_id: 1 }]);
  expect(sent(printer, "Print-Job")).toMatchObject([
    { attributes: { copies: 2, "ipp-attribute-fidelity": 1 } },
  ]);
  await expect.poll(last).toMatchObject({
    state: "stopped",
    state_reasons: ["media-jam"],
    own_jobs: 1,
    jobs: [{ state: "stopped" }],
  });
  printer.faults.jam = false;
  await expect.poll(last).toMatchObject({
    state: "idle",
    own_jobs: 0,
    jobs: [{ name: "attest-1", id: 1, state: "completed", pages: 2 }],
  });
});

test.each([
  [{ abort: true }, "aborted"],
  [{ completedFor: "job-completed-with-errors" }, "aborted"],
  [{ completedFor: "job-canceled-at-device" }, "canceled"],
  [{ completedFor: "queued-in-device" }, "unobservable"],
  [{ completedFor: "job-completed-with-warnings" }, "completed"],
  [{ unlisted: true }, "completed"],
])("with %o a job ends %s", async (faults, state) => {
  const { print, last } = await setUp({}, faults);
  await print();
  await expect.poll(last).toMatchObject({ jobs: [{ name: "attest-1", state }] });
});

test("case 27, P4: a job whose reply was lost is printed once, and found by name even after a restart", async () => {
  const { printer, print, last } = await setUp({}, { loseReply: true });
  expect(await print()).toMatchObject({ result: "unknown" });
  const found = { jobs: [{ name: "attest-1", state: "completed" }] };
  await expect.poll(last).toMatchObject(found);
  const restarted = await connect(printer);
  expect(await restarted.read()).toMatchObject(found);
  printer.faults.forget = true;
  expect(await restarted.read()).toMatchObject({ jobs: [] });
  expect(sent(printer, "Print-Job")).toHaveLength(1);
});

test("someone else's job under a reused id is not taken for the hub's", async () => {
  const { printer, print, last } = await setUp({}, { slow: true, unlisted: true });
  await print();
  await expect.poll(last).toMatchObject({ own_jobs: 1 });
  Object.assign(printer.spool[0], { name: "Tax return", state: "completed" });
  await expect.poll(last).toMatchObject({ jobs: [] });
});

test("lists the newest 20 of the hub's jobs, and keeps an old unfinished one", async () => {
  const { printer, read } = await setUp();
  printer.addJob({ name: "attest-old", state: "held" });
  for (let count = 0; count < 30; count++) printer.addJob({ name: `attest-${count}` });
  printer.addJob({ name: "Tax return", state: "held" });
  const { jobs, own_jobs } = await read();
  expect([own_jobs, ...jobs.map(({ id }) => id)]).toEqual([
    1,
    1,
    ...Array.from({ length: 19 }, (_, at) => 31 - at),
  ]);
});

test("cancels the hub's unfinished jobs and nobody else's", async () => {
  const { printer, send, last } = await setUp({}, { slow: true });
  for (const name of ["attest-a", "Tax return", "attest-b"]) printer.addJob({ name });
  expect(await send("cancel_job")).toEqual({ result: "completed" });
  await expect.poll(last).toMatchObject({ own_jobs: 0 });
  expect(printer.spool.map(({ state }) => state)).toEqual(["canceled", "processing", "canceled"]);
  printer.addJob({ name: "attest-c" });
  printer.faults.answers["Cancel-Job"] = 0x0403;
  expect(await send("cancel_job")).toEqual(rejected(/does not allow/));
});

test("P2: a queue that cannot be listed is not said to be empty", async () => {
  const { read, send } = await setUp({}, { answers: { "Get-Jobs": 0x0403 } });
  expect(await read()).toMatchObject({ state: "idle", own_jobs: null });
  expect(await send("cancel_job")).toEqual(rejected(/does not allow/));
});

test("P2: a reading that began before a send is not reported after it", async () => {
  const { printer, device, print, reports } = await setUp();
  const release = await new Promise((held) => {
    printer.faults.answers["Get-Jobs"] = ({ attributes }) =>
      attributes["which-jobs"] === "completed" ? new Promise(held) : reply(0);
    device.read();
  });
  printer.faults.answers = {};
  await print();
  release(reply(0));
  await expect.poll(() => reports[0]).toMatchObject({ jobs: [{ name: "attest-1" }] });
});

test.each([
  ["busy", 0x0507, "rejected"],
  ["not taking jobs", 0x0506, "rejected"],
  ["0x04ff", 0x04ff, "rejected"],
  ["0x0500", 0x0500, "unknown"],
  ["not IPP", () => "<html>", "unknown"],
  ["cannot read", () => reply(0x0411, GROUP.job, field(TAG.integer, "job-id", 7)), "unknown"],
])("a print that meets '%s' is not sent again", async (detail, answer, result) => {
  const { printer, print, read } = await setUp({}, { answers: { "Print-Job": answer } });
  expect(await print()).toEqual({ result, detail: expect.stringContaining(detail) });
  await read();
  expect(sent(printer, "Print-Job")).toHaveLength(1);
});

test("a print is rejected if the printer is off, and nothing is asked once the device is closed", async () => {
  const { printer, device, print, reports } = await setUp();
  const printing = print();
  device.close();
  device.read();
  expect(await printing).toEqual(rejected(/no longer follows/));
  expect([printer.requests.length, reports.length]).toEqual([1, 0]);
  const other = await connect(printer);
  await printer.stop();
  expect(await other.print()).toEqual(rejected(/ECONNREFUSED/));
});

test.each([
  [["application/pdf", "text/plain"], "Café", "application/pdf", [["Café"]]],
  [["application/pdf", "text/plain"], "Чай\nmilk", "text/plain", "Чай\r\nmilk\r\n"],
  [["application/pdf"], "Чай 🥛 (2)", "application/pdf", [["??? ? (2)"]]],
  [["text/plain; charset=utf-8"], "\u001bEtea", "text/plain; charset=utf-8", "Etea\r\n"],
  [["application/pdf"], "a\n".repeat(ROWS + 1), "application/pdf", [Array(ROWS).fill("a"), ["a"]]],
  [["text/plain"], "a\n".repeat(ROWS + 1), "text/plain", `${"a\r\n".repeat(ROWS)}\fa\r\n`],
])("lays a text out for a printer of %j (%#)", async (formats, text, format, content) => {
  const { printer, print } = await setUp({ formats });
  await print({ text });
  const [job] = printer.spool;
  expect([job.format, format === "application/pdf" ? pagesOf(job.data) : String(job.data)]).toEqual([
    format,
    content,
  ]);
});

test("sends a document as it is, and only the one that the gate judged", async () => {
  const { printer, documents, print, send } = await setUp({ formats: ["image/jpeg"] });
  const photo = await documents.add(JPEG, "image/jpeg");
  const { pages: _, ...uncounted } = photo;
  for (const [params, why] of [
    [{ ...photo, document: "0" }, /no longer kept/],
    [{ ...photo, pages: 2 }, /not the document's/],
    [uncounted, /not the document's/],
    [{ ...photo, format: "image/png" }, /not the document's/],
    [{ ...photo, copies: 100 }, /at most 99 copies/],
    [{ ...photo, text: "Milk" }, /either/],
    [await documents.add(JPEG, "image/urf"), /does not take image\/urf/],
    [{ text: "Milk" }, /neither application\/pdf nor text\/plain/],
    [{ text: " \n" }, /nothing to print/],
  ])
    expect(await print(params)).toEqual(rejected(why));
  expect(await send("print", photo, "holiday")).toEqual(rejected(/found again/));
  expect(sent(printer, "Print-Job")).toEqual([]);
  expect(await print(photo)).toEqual({ result: "completed" });
  expect(printer.spool).toMatchObject([{ name: "attest-1", format: "image/jpeg", data: JPEG }]);
});

test("a printer that lists no formats decides for itself", async () => {
  const { printer, description, print } = await setUp({ formats: [] });
  expect(description.traits).not.toHaveProperty("document_formats");
  expect(await print()).toEqual(rejected(/does not take that format/));
  expect(sent(printer, "Print-Job")).toHaveLength(1);
});

test.each([
  ["never shows", [], SEARCH_MS],
  ["never ends", [{ name: "attest-1", id: 1, state: "stopped" }], FOLLOW_MS],
  ["has ended", [{ name: "attest-1", id: 1, state: "canceled" }], 0],
])("polling stops for a job that %s", (_, jobs, bound) => {
  vi.useFakeTimers();
  const follower = createJobPoller();
  follower.follow("attest-1", 1);
  let total = 0;
  for (let ms = follower.next(jobs); ms && total < 2 * FOLLOW_MS; ms = follower.next(jobs)) {
    total += ms;
    vi.advanceTimersByTime(ms);
  }
  expect(Math.abs(total - bound)).toBeLessThanOrEqual(SLOWEST_POLL_MS);
});
