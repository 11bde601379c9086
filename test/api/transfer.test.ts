import { existsSync, readdirSync, readFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { expect, test } from "vitest";
import { csvOf } from "../../src/features/history/csv.ts";
import { MAX_DEPTH, MAX_LINE_BYTES, readLines, writeLines } from "../../src/features/history/lines.ts";
import { startBareHub, startPracticeHub, temporaryFolder } from "../support/hub.ts";
import { OWNER_TOKEN, runCli } from "../support/processes.ts";

const signed = (token = OWNER_TOKEN) => ({ authorization: `Bearer ${token}` });
const fetchText = async (hub, path, token) =>
  (await fetch(hub.httpUrl + path, { headers: signed(token) })).text();
const exportOf = (hub) => fetchText(hub, "/api/export");
const linesOf = (text) => text.trimEnd().split("\n");
const edited = (text, change) => writeLines(linesOf(text).map((line) => change(JSON.parse(line))));
const tell = (http, text, more) => http("POST /api/beliefs", { text, ...more });

async function importInto(hub, body) {
  const response = await fetch(`${hub.httpUrl}/api/import`, { method: "POST", headers: signed(), body });
  return { status: response.status, ...(await response.json()) };
}

test("the command line moves history and beliefs, with no secret and no authority, and the ledger verifies", async () => {
  const [there, here] = await Promise.all([startPracticeHub(), startBareHub()]);
  const adult = await there.as("adult");
  await there.http("POST /api/policy/grants", { requester: "mqtt", device: "mqtt:door", command: "unlock" });
  await there.http.actuate("mqtt:door", "unlock");
  await tell(adult, "the diary is in the zanzibar box", { retain: true });
  await tell(there.http, "the kettle is broken");
  await here.as("child");
  const household = () => readFileSync(join(here.data, "household.json"), "utf8");
  const [before, files] = [household(), readdirSync(here.data)];

  const file = join(temporaryFolder(), "history.jsonl");
  const cli = (hub, ...args) => runCli([...args, "--url", hub.httpUrl, "--token", OWNER_TOKEN]);
  const { output } = await cli(there, "export", "-o", file);
  expect(output).toMatch(/receipts: 1, beliefs: 1\..*1 {2}Tokens.*1 {2}Grants.*1 {2}What others keep/s);

  const { tokens } = JSON.parse(readFileSync(join(there.data, "household.json"), "utf8"));
  const key = readFileSync(join(there.data, "ledger.key"), "utf8").trim();
  for (const secret of [tokens[0].hash, key, OWNER_TOKEN, "salt", "zanzibar"])
    expect(readFileSync(file, "utf8")).not.toContain(secret);

  expect((await cli(here, "import", file)).output).toMatch(/Added.*receipts: 1, beliefs: 1\..*1 {2}Grants/s);
  expect([household(), readdirSync(here.data)]).toEqual([before, files]);
  expect(await here.http.get("/api/receipts")).toEqual([]);
  expect(await here.http.get("/api/receipts?imported=true")).toMatchObject([{ command: "unlock" }]);
  expect((await runCli(["ledger", "verify", "--data", here.data])).code).toBe(0);

  const refused = await runCli(["export", "-o", `${file}.2`, "--url", here.httpUrl, "--token", "wrong"]);
  expect([refused.code, existsSync(`${file}.2`)]).toEqual([1, false]);
});

test("a file with a flaw anywhere is refused by its line, and nothing of it is written", async () => {
  const [there, here] = await Promise.all([startPracticeHub(), startBareHub()]);
  await there.http.actuate("mqtt:lamp", "turn_on");
  await tell(there.http, "the kettle is broken");
  const text = await exportOf(there);
  const lines = linesOf(text);
  const at = (part) => lines.findIndex((line) => line.includes(part));
  const [asked, receipt, belief] = ['"kind":"request"', '"type":"receipt"', '"type":"belief"'].map(at);
  const swap = (index, from, to) => lines.with(index, lines[index].replace(from, to)).join("\n");
  const { ledger } = await here.http.get("/api/status");

  for (const [body, message] of [
    ["", "the file is empty"],
    ["id,name\n", "line 1: it is not one whole JSON value. An import takes the .jsonl file"],
    [swap(0, 'Z"', '+01:00"'), "line 1: at: must be a time in UTC"],
    ["[]", "line 1: this is not how an export"],
    [Buffer.from(`\uFEFF${text}`, "utf16le"), "line 1: it is not UTF-8"],
    [swap(0, '"version":1', '"version":2'), "line 1: the file has version 2, from a newer release"],
    [lines.slice(0, -1).join("\n"), `the file was cut: it ends at line ${lines.length - 1}`],
    [text.slice(0, -20), `line ${lines.length}: the file was cut`],
    [text + text, `line ${lines.length + 1}: the file goes on after its closing line`],
    [lines.toSpliced(belief, 1).join("\n"), "counts 1 beliefs, and the file has 0"],
    [lines.toSpliced(asked, 1).join("\n"), `line ${receipt}: the receipt rests on entry`],
    [lines.toSpliced(asked, 0, lines[asked]).join("\n"), `line ${asked + 2}: entry`],
    [swap(asked, '"params":{}', '"params":null'), `line ${asked + 1}: these are not the words`],
    [swap(asked, '"parents":[]', '"parents":[99]'), "parents must come before it"],
    [swap(receipt, '"final":true', '"final":false'), `line ${receipt + 1}: receipt.final`],
    [swap(belief, '"holder":"own"', '"holder":"ha:1"'), `line ${belief + 1}: belief.holder`],
    [swap(belief, "kettle", "\\u0000"), `line ${belief + 1}: it holds a NUL`],
    [swap(receipt, "{}", `{"a":${"[".repeat(100_000)}${"]".repeat(100_000)}}`), `nested over ${MAX_DEPTH}`],
    [`${lines[0]}\n${" ".repeat(2 * MAX_LINE_BYTES)}`, `line 2: it is over ${MAX_LINE_BYTES} bytes`],
  ])
    expect((await importInto(here, body)).message).toContain(message);

  const announced = await new Promise((resolve) => {
    const headers = { ...signed(), "content-length": 2 ** 33 };
    const asking = request(`${here.httpUrl}/api/import`, { method: "POST", headers }, ({ statusCode }) => {
      resolve(statusCode);
      asking.destroy();
    });
    asking.flushHeaders();
  });
  expect(announced).toBe(413);
  expect([(await here.http.get("/api/status")).ledger, await here.http.get("/api/beliefs")]).toEqual([
    ledger,
    [],
  ]);

  const savedOnWindows = `\uFEFF${lines.join(" \r\n")}\r\n\r\n`;
  expect((await importInto(here, savedOnWindows)).added).toMatchObject({ receipts: 1, beliefs: 1 });
});

test("lines read the same wherever their bytes are parted, and an export holds no NUL", async () => {
  const bytes = Buffer.from(writeLines([{ name: "Küche 💡" }, { name: "a\0b\\u0000\\\0" }]));
  const read = [];
  for await (const slice of readLines([...bytes].map((byte) => Buffer.of(byte)))) read.push(...slice);
  expect(read).toEqual([
    { line: 1, data: { name: "Küche 💡" } },
    { line: 2, data: { name: "a\uFFFDb\\u0000\\\uFFFD" } },
  ]);
});

test("P6, P7: imported beliefs are untrusted, have one root and no cause, and second nobody", async () => {
  const [there, here] = await Promise.all([startBareHub(), startBareHub()]);
  const shared = { share: "household" };
  await tell(there.http, "the kettle is broken because it fell", shared);
  await tell(await there.as("child"), "the kettle is broken", shared);
  await tell(await there.as("adult"), "the kettle is broken", shared);
  await tell(there.http, "the parcel is at the depot", { untrusted_sources: ["mail:17"] });
  await tell(there.http, "the ladder is in the shed");
  await tell(here.http, "the ladder is in the cellar");
  const forged = edited(await exportOf(there), (line) =>
    line.belief
      ? { ...line, belief: { ...line.belief, hedge: "certain", at: "2999-01-01T00:00:00Z" } }
      : line,
  );
  expect(await importInto(here, forged)).toMatchObject({ added: { beliefs: 5 }, left_out: { causes: 1 } });

  const about = async (hub, word) => (await hub.http.get(`/api/memory?q=${word}`)).beliefs[0];
  const [kettle, parcel, ladder] = await Promise.all(
    ["kettle", "parcel", "ladder"].map((word) => about(here, word)),
  );
  expect(parcel.untrusted_sources).toEqual(["mail:17", "import"]);
  expect(kettle).toMatchObject({ status: "tentative", score: parcel.score, untrusted_sources: ["import"] });
  expect(kettle.assertions.map(({ cause, at }) => [cause, at < "2999"])).toEqual(
    Array(3).fill([undefined, true]),
  );
  expect(ladder.value).toContain("cellar");

  await tell(here.http, "the kettle is broken", shared);
  await tell(here.http, "the pump is broken");
  expect((await about(here, "kettle")).score).toBe((await about(here, "pump")).score);
});

test("a belief that was forgotten stays so, in the hub that it came from and in the one that it went to", async () => {
  const [there, here] = await Promise.all([startBareHub(), startBareHub()]);
  await tell(there.http, "the diary is in the zanzibar box", { retain: true });
  const file = await exportOf(there);
  await importInto(here, file);
  const onward = await exportOf(here);
  expect(await (await here.as("adult")).get("/api/beliefs")).toEqual([]);

  for (const hub of [there, here]) {
    const [{ id, assertions }] = await hub.http.get("/api/beliefs");
    expect(assertions).toMatchObject([{ holder: "owner", retained: true }]);
    await hub.http(`DELETE /api/beliefs/${id}`);
    for (const again of [file, onward]) expect((await importInto(hub, again)).known.beliefs).toBe(1);
    expect(await hub.http.get("/api/beliefs")).toEqual([]);
    expect(await exportOf(hub)).not.toContain("zanzibar");
  }
});

test("the CSV has the receipts that the list has, page after page, and only those that its reader may see", async () => {
  const hub = await startPracticeHub();
  const { token } = (await hub.http("POST /api/tokens", { name: "Kit", role: "child" })).body;
  const ask = (requester, id) =>
    hub.handle.request({ requester, id, to: "mqtt:lamp", command: "turn_on", params: {} }).ended();
  await ask(hub.handle.policy.authenticate(token), "kit");
  await Promise.all(
    Array.from({ length: 12 }, async (_, who) => {
      const { token } = (await hub.http("POST /api/tokens", { name: `Adult ${who}`, role: "adult" })).body;
      const adult = hub.handle.policy.authenticate(token);
      await Promise.all(Array.from({ length: 25 }, (_, count) => ask(adult, `r${who}-${count}`)));
    }),
  );
  const ids = async (query, token) =>
    linesOf(await fetchText(hub, `/api/receipts.csv?${query}`, token))
      .slice(1)
      .map((row) => row.split('"')[1]);

  const listed = (await hub.http.get("/api/receipts?limit=1000")).map(({ id }) => id);
  expect(listed).toHaveLength(301);
  expect(await ids("")).toEqual(listed);
  expect(await ids(`limit=2&before=${listed[0]}`)).toEqual(listed.slice(1, 3));
  expect([await ids("", token), await ids("device=mqtt:door")]).toEqual([["kit"], []]);
});

test.each([
  ["=1+1", `"'=1+1"`],
  ["+49 30", `"'+49 30"`],
  ["-x", `"'-x"`],
  ["@SUM(A1)", `"'@SUM(A1)"`],
  ["\t=1", `"'\t=1"`],
  ["\r=1", `"'\r=1"`],
  [" =1", `"' =1"`],
  ["007", `"'007"`],
  ["12e3", `"'12e3"`],
  ['a "b";\nc', `"a ""b"";\nc"`],
  ["Küche 2", `"Küche 2"`],
])("a device named %j is the cell %j", (name, cell) => {
  const receipt = { id: "a", device: "b", name, command: "c", params: {}, history: [] };
  const text = [...csvOf([receipt], "semicolon")].join("");
  expect(text.startsWith('\uFEFF"id";')).toBe(true);
  expect(text).toContain(`\r\n"a";;;"b";${cell};"c";`);
});
