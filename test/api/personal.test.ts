/** A person's words, by every way out of a running hub. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { verifyChain } from "../../src/features/history/verify.ts";
import { readDataFolder } from "../../src/store/data-folder.ts";
import { httpClient } from "../support/clients.ts";
import { startBareHub, startPracticeHub } from "../support/hub.ts";
import { connectAgent } from "../support/mcp.ts";
import { OWNER_TOKEN } from "../support/processes.ts";

const get = ({ httpUrl }, path, token = OWNER_TOKEN, signal = undefined) =>
  fetch(httpUrl + path, { headers: { authorization: `Bearer ${token}` }, signal });
const exported = async (hub) => (await get(hub, "/api/export")).text();
const filesWith = ({ data }, word) =>
  readdirSync(data, { withFileTypes: true })
    .filter((file) => file.isFile() && readFileSync(join(data, file.name)).includes(word))
    .map(({ name }) => name);

async function personOf(hub, role) {
  const token = role ? (await hub.http("POST /api/tokens", { name: role, role })).body.token : OWNER_TOKEN;
  const http = httpClient(hub.httpUrl, token);
  const say = async (text) => (await http("POST /api/conversation", { text, conversation_id: "one" })).body;
  return { token, http, say };
}

/** Gives all that the stream has carried so far. */
async function streamOf(hub, { token }) {
  const stop = new AbortController();
  onTestFinished(() => stop.abort());
  const { body } = await get(hub, "/api/events", token, stop.signal);
  const chunks = [];
  const sink = new WritableStream({ write: (chunk) => void chunks.push(chunk) });
  body.pipeTo(sink).catch(() => {});
  return () => String(Buffer.concat(chunks));
}

test("a statement by HTTP or MCP, and its correction, are the teller's unless they are shared", async () => {
  const hub = await startBareHub();
  const adult = await personOf(hub, "adult");
  const mcp = await connectAgent(hub.httpUrl, adult.token);
  await adult.http("POST /api/beliefs", { text: "the party is on Friday" });
  await mcp("tell", { text: "no, the party is on Saturday" });
  expect(await hub.http.get("/api/beliefs")).toEqual([]);
  expect(await adult.http.get("/api/beliefs")).toMatchObject([{ name: "the party is on Saturday" }]);
  expect(await exported(hub)).not.toContain("party");

  await adult.http("POST /api/beliefs", { text: "the torch is in the shed", share: "household" });
  expect(await hub.http.get("/api/beliefs")).toMatchObject([{ name: "the torch is in the shed" }]);
  const child = await hub.as("child");
  expect((await child("POST /api/beliefs", { text: "the map is in the car", share: "adults" })).status).toBe(
    403,
  );
});

test("an owner reads another's sentence neither in an export, nor in a why, nor by a search", async () => {
  const hub = await startPracticeHub();
  const [owner, adult] = [await personOf(hub), await personOf(hub, "adult")];
  const { receipts } = await adult.say("kindly turn on the desk lamp");
  await owner.say("please turn off the desk lamp");
  const why = async ({ http }) => JSON.stringify(await http.get(`/api/trace/${receipts[0].id}`));
  expect(await why(adult)).toContain("kindly");
  expect(await why(owner)).not.toContain("kindly");
  const search = await hub.http("POST /api/redactions", { containing: "kindly", dry_run: true });
  expect(search.body).toMatchObject({ entries: 0, receipts: 0 });

  const file = await exported(hub);
  expect(file).not.toContain("kindly");
  expect(file).toContain("please turn off the desk lamp");
  expect(JSON.parse(file.trim().split("\n").at(-1)).left_out.others_transcripts).toBe(1);
  const { body } = await (await startBareHub()).http("POST /api/import", file);
  expect([body.added.receipts, body.left_out]).toEqual([2, { transcripts: 1 }]);

  await hub.http("POST /api/redactions", { containing: "kindly" });
  expect(filesWith(hub, "kindly")).toEqual([]);
});

test("“forget everything” leaves none of the speaker's words in any file, and the chain holds", async () => {
  const hub = await startPracticeHub();
  const [owner, adult] = [await personOf(hub), await personOf(hub, "adult")];
  await adult.say("kindly turn on the desk lamp");
  await adult.say("remember that the map is in the canoe");
  const { receipts } = await owner.say("please turn off the desk lamp");
  for (const text of [
    "remember that the party is in Zanzibar",
    "the party is in Timbuktu",
    "no, the party is on Saturday",
  ])
    await owner.say(text);
  expect(await exported(hub)).toMatch(/please turn.*Timbuktu/s);

  expect((await owner.say("forget everything")).speech).toBe("I have forgotten all that you told me.");
  const file = await exported(hub);
  for (const word of ["Zanzibar", "Timbuktu", "Saturday", "please turn"])
    expect([word, filesWith(hub, word), file.includes(word)]).toEqual([word, [], false]);
  for (const word of ["kindly", "canoe"]) expect(filesWith(hub, word)).not.toEqual([]);
  expect(await hub.http.get(`/api/receipts/${receipts[0].id}`)).toMatchObject({ name: "Desk lamp" });

  const { ledger, key } = readDataFolder(hub.data);
  onTestFinished(ledger.close);
  expect(verifyChain(key, ledger.allEntries()).flaw).toBeUndefined();
});

test("whoever could read redacted or forgotten words is told on the stream, and without them", async () => {
  const hub = await startPracticeHub();
  const [owner, child, guest] = [
    await personOf(hub),
    await personOf(hub, "child"),
    await personOf(hub, "guest"),
  ];
  const { id } = await child.http.actuate("mqtt:lamp", "turn_on");
  const streams = [await streamOf(hub, child), await streamOf(hub, guest)];
  const counts = () => streams.map((text) => text().split("event: redacted\ndata: {}\n").length - 1);

  await owner.say("remember that the diary is under the bed");
  await owner.say("forget that");
  await owner.say("remember for everyone that the torch is in the shed");
  await owner.say("forget that");
  await hub.http("POST /api/redactions", { receipt: id });
  await expect.poll(counts).toEqual([2, 1]);
  expect(streams.map((text) => text()).join()).not.toMatch(/diary|torch/);
});

test("with no conversation_id, a sentence follows up on the speaker's own last one", async () => {
  const hub = await startPracticeHub();
  const [owner, adult] = [await personOf(hub), await personOf(hub, "adult")];
  async function holdsAfter({ http }, ...texts) {
    for (const text of texts) await http("POST /api/conversation", { text });
    return (await owner.http.get("/api/beliefs")).filter((one) => one.assertions).map(({ name }) => name);
  }
  const party = ["the party is on Saturday"];
  expect(await holdsAfter(owner, "Remember that the party is on Friday", "no, on Saturday")).toEqual(party);
  expect(await holdsAfter(adult, "no, Sunday", "forget that")).toEqual(party);
  // A turn with an id follows up only on that conversation.
  await owner.say("forget that");
  expect(await holdsAfter(owner, "remember that the map is in the canoe", "forget that")).toEqual(party);
  expect(await holdsAfter(owner, "when is the party", "turn on the desk lamp", "forget that")).toEqual(party);
});
