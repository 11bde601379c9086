import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { httpClient } from "./support/clients.ts";
import { example } from "./support/guide.ts";
import { startPracticeHub, temporaryFolder } from "./support/hub.ts";
import { CLI, launch, OWNER_TOKEN, runCli, serve, writeOptions } from "./support/processes.ts";

test("the demo shows each outcome, and stays up behind a link that signs in", async () => {
  const demo = launch(process.execPath, [CLI, "demo"]);
  onTestFinished(() => demo.stop());
  const [link] = await demo.says(/http:\S+token=\w+/);
  const outcomes = [...demo.output.matchAll(/^ {2}(verified|failed|uncertain|held|waiting) /gm)].map(
    ([, state]) => state,
  );

  expect(outcomes).toEqual([
    "verified",
    "verified",
    "failed",
    "uncertain",
    "failed",
    "held",
    "verified",
    "waiting",
    "waiting",
  ]);
  expect(demo.output).toContain(example("README: What it says"));
  expect(demo.output).toContain(example("see-what-is-missed: Check an automation"));
  expect((await fetch(link, { redirect: "manual" })).headers.get("set-cookie")).toContain("HttpOnly");
  expect(await demo.stop()).toBe(0);
});

test("serve prints an owner's token once, and a second hub on its folder does not start", async () => {
  const folder = temporaryFolder();
  const first = await serve(folder, {}, { token: "" });
  onTestFinished(() => first.stop());
  const [, token] = await first.says(/only this once: (\w+)/);
  await expect(serve(folder, {})).rejects.toThrow("another hub is already running on it");
  await first.stop("SIGKILL");

  const again = await serve(folder, {}, { token: "" });
  onTestFinished(() => again.stop());
  expect((await httpClient(again.httpUrl, token)("GET /api/tokens")).status).toBe(200);
  expect(await again.stop()).toBe(0);
  expect(again.output).not.toContain("only this once");
});

test("a wrong options file names the key", async () => {
  const folder = temporaryFolder();
  const args = [
    "serve",
    "--options",
    writeOptions(folder, { limits: { per_minute: 1 } }),
    "--data",
    join(folder, "data"),
  ];
  expect(await runCli(args)).toMatchObject({
    code: 1,
    output: expect.stringContaining("limits.per_minute: there is no such key"),
  });
});

test("actuate, why and devices talk to a running hub", async () => {
  const hub = await startPracticeHub();
  const run = (...args) => runCli(args, { ATTEST_HUB_URL: hub.httpUrl, ATTEST_HUB_TOKEN: OWNER_TOKEN });

  expect(await run("actuate", "mqtt:porch", "turn_on", "transition=0")).toMatchObject({
    code: 0,
    output: expect.stringMatching(/^verified +Porch light is on/),
  });
  expect((await run("why", "mqtt:porch")).output).toMatch(
    /^Porch light is on\. Owner asked for that .*owner asked: Turn on Porch light.*still off, so attempt 2 began/s,
  );
  expect((await run("why", "mqtt:door")).output).toBe(
    "Back door is unlocked. The hub has not seen it change.\n",
  );
  expect((await run("why", "mqtt:door", "--not", "locked")).output).toContain("Home Assistant");
  expect(await run("actuate", "mqtt:plug", "turn_on")).toMatchObject({
    code: 1,
    output: expect.stringContaining("it is offline"),
  });
  expect((await run("devices")).output).toMatch(/mqtt:door +unlocked +lock unlock/);
  expect(await run("why", "nothing")).toMatchObject({
    code: 1,
    output: expect.stringContaining('no receipt "nothing"'),
  });
  await hub.stop();
  expect((await run("devices")).output).toContain("No hub answers at");
});

test("doctor says what does not answer, and how to mend it", async () => {
  const hub = await startPracticeHub();
  const folder = temporaryFolder();
  const doctor = (options) =>
    runCli(["doctor", "--options", writeOptions(folder, options), "--data", folder]);
  const options = {
    mqtt: { url: hub.mqttUrl },
    mqtt_devices: [{ id: "typo", kind: "light", state_topic: "house/lmap/state" }],
  };
  expect(await doctor(options)).toMatchObject({
    code: 0,
    output: expect.stringContaining("mqtt:typo has said nothing"),
  });

  await hub.stop();
  const { code, output } = await doctor({
    ...options,
    home_assistant: { url: hub.httpUrl, token: "secret-token" },
  });
  expect([code, output]).toEqual([
    1,
    expect.stringMatching(/ECONNREFUSED.*Check mqtt.url.*ECONNREFUSED.*Check home_assistant.url/s),
  ]);
  expect(output).not.toContain("secret-token");
});

test("doctor finds no fault with a running hub whose own broker has any free port", async () => {
  const hub = await startPracticeHub();
  const folder = temporaryFolder();
  const options = writeOptions(folder, { http: { port: Number(new URL(hub.httpUrl).port) } });
  const { code, output } = await runCli(["doctor", "--options", options, "--data", folder]);
  expect([code, output]).toEqual([0, expect.stringContaining("A hub is running")]);
  expect(output).toContain("The embedded broker can listen");
});

test("doctor takes no file for a data folder", async () => {
  const file = writeOptions(temporaryFolder(), {});
  expect(await runCli(["doctor", "--options", file, "--data", file])).toMatchObject({
    code: 1,
    output: expect.stringContaining("is no folder"),
  });
});
