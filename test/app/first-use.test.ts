import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { httpClient } from "../support/clients.ts";
import { temporaryFolder } from "../support/hub.ts";
import { CLI, launch, OWNER_TOKEN, writeOptions } from "../support/processes.ts";

const CONVERSATION = /chunks\/conversation-/;
const OTHERS =
  /chunks\/(arbiter|sandbox|driver|listening|server)-|xstate|quickjs|modelcontext|ollama|pdf-lib|bonjour|ssdp/;

/** The files that a built hub has loaded by the time that it stops. V8's coverage lists them. */
async function loadedAfter(use) {
  const folder = temporaryFolder();
  const coverage = join(folder, "coverage");
  const args = [CLI, "serve", "--options", writeOptions(folder, {}), "--data", join(folder, "data")];
  const hub = launch(process.execPath, args, {
    ATTEST_HUB_OWNER_TOKEN: OWNER_TOKEN,
    NODE_V8_COVERAGE: coverage,
  });
  onTestFinished(() => hub.stop());
  const [, url] = await hub.says(/Taking commands at ([^ "]+)/);
  await use(httpClient(url));
  await hub.stop();
  const results = readdirSync(coverage).flatMap(
    (file) => JSON.parse(readFileSync(join(coverage, file))).result,
  );
  return results.map(({ url }) => url.replace(/.*\/(dist|node_modules)\//, "")).join("\n");
}

test("a hub loads no heavy feature that the house has not used", async () => {
  const loaded = await loadedAfter((http) => http.get("/api/report"));
  expect(loaded).toMatch(/chunks\/serve-/);
  expect(loaded).not.toMatch(CONVERSATION);
  expect(loaded).not.toMatch(OTHERS);
});

test("the first sentence loads the conversation", async () => {
  const loaded = await loadedAfter(async (http) =>
    expect((await http("POST /api/conversation", { text: "what failed today" })).body.speech).toBeTruthy(),
  );
  expect(loaded).toMatch(CONVERSATION);
});
