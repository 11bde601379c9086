/** The authoring loop on a real Ollama. How well the model writes is printed; what is asserted holds for any model. */
import { expect, onTestFinished, test } from "vitest";
import { recorded, startRelay } from "../../features/drivers/support.ts";
import { startBareHub } from "../../support/hub.ts";
import { eventually } from "../../support/processes.ts";
import { startOllama } from "./ollama.ts";

const MOST_MS = 4 * 300_000 + 60_000;

test("P9: whatever the model writes is bounded, recorded and not granted", { timeout: MOST_MS }, async () => {
  const [ollama, relay] = [await startOllama(), await startRelay()];
  onTestFinished(ollama.stop);
  const { http, data } = await startBareHub({ ollama: { url: ollama.url } });
  await expect.poll(async () => (await http.get("/api/models")).chat, { timeout: 30_000 }).toBeTruthy();
  const description = `A switch. GET ${relay.url} answers {"ison": true} or {"ison": false}. GET ${relay.url}?turn=on switches it on, and ?turn=off switches it off.`;
  await http("POST /api/authoring", { name: "Pond pump", description });
  const isOver = () => http.get("/api/authoring").then((one) => one.state !== "writing" && one);
  const progress = await eventually("the model", isOver, MOST_MS);
  const [tools, entries] = [await http.get("/api/tools"), recorded(data, "authored")];
  console.log(JSON.stringify({ progress, tools, entries }, null, 2));

  expect([1, 2, 3, 4]).toContain(progress.attempts);
  expect(entries).toMatchObject([{ attempts: progress.attempts, proposed: progress.state === "proposed" }]);
  expect(tools.filter(({ status }) => status !== "proposed" && status !== "faulty")).toEqual([]);
  expect([await http.get("/api/devices"), relay.requests]).toEqual([[], []]);
});
