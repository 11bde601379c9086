/** What the hub can do without must not end it. */
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { startBareHub, startPracticeHub, temporaryFolder } from "../support/hub.ts";
import { runCli, writeOptions } from "../support/processes.ts";

test("P12: a taken Wyoming port stops no command, is named, and is opened once it is free", async () => {
  const other = createServer().listen(0, "127.0.0.1");
  onTestFinished(() => void other.close());
  await once(other, "listening");
  const wyoming = { host: "127.0.0.1", port: other.address().port };
  const { http, httpUrl, mqttUrl, data } = await startPracticeHub({ wyoming });
  expect((await http.actuate("mqtt:lamp", "turn_on")).state).toBe("verified");
  const named = expect.stringMatching(new RegExp(`Wyoming port.*${wyoming.port}.*wyoming.port`));
  expect(await http("GET /api/health")).toMatchObject({ status: 200, body: { problem: named } });

  const [port, broker] = [httpUrl, mqttUrl].map((url) => Number(new URL(url).port));
  const options = writeOptions(temporaryFolder(), { http: { port }, broker: { port: broker }, wyoming });
  expect(await runCli(["doctor", "--options", options, "--data", data])).toEqual({ code: 1, output: named });

  other.close();
  await expect.poll(async () => (await http.get("/api/status")).problems).toEqual([]);
  const socket = connect(wyoming.port, wyoming.host);
  onTestFinished(() => void socket.destroy());
  socket.write('{"type":"ping"}\n');
  expect(String((await once(socket, "data"))[0])).toContain("pong");
});

test("discovery with no interface to listen on is named in health", async () => {
  const { http } = await startBareHub({ discovery: { enabled: true, interfaces: ["no-such-interface"] } });
  await expect
    .poll(() => http.get("/api/health"))
    .toMatchObject({
      status: "online",
      problem: expect.stringContaining("no-such-interface"),
    });
});

test("a file in place of the machines folder stops nothing, and is named with the arbiter's settings", async () => {
  const data = temporaryFolder();
  writeFileSync(join(data, "machines"), "");
  const { http } = await startBareHub({}, data);
  expect((await http.get("/api/arbiter")).problems).toMatchObject([{ file: join(data, "machines") }]);
});
