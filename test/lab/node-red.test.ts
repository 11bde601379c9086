import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { startPracticeHub, temporaryFolder } from "../support/hub.ts";
import { launch } from "../support/processes.ts";
import { assertInLab } from "./lab.ts";

test("the example flow runs in Node-RED, under a token of its own, and branches on the receipt", async () => {
  assertInLab();
  const { http } = await startPracticeHub({ http: { port: 8099 } });
  const { token } = (await http("POST /api/tokens", { name: "Node-RED", role: "automation" })).body;
  const folder = temporaryFolder();
  const flow = readFileSync(join(import.meta.dirname, "../../addon/node-red.json"), "utf8");
  writeFileSync(join(folder, "flows.json"), flow);
  // What the editor saves when the token is typed into the flow's environment.
  writeFileSync(
    join(folder, "flows_cred.json"),
    JSON.stringify({ "attest-hub": { ATTEST_HUB_TOKEN: token } }),
  );
  writeFileSync(
    join(folder, "settings.js"),
    "module.exports = { credentialSecret: false, telemetry: { enabled: false } };",
  );
  const program = join(process.env.ATTEST_HUB_LAB, "node-red/node_modules/node-red/red.js");
  const red = launch(process.execPath, [program, "--userDir", folder, "--port", "1880", "flows.json"]);
  onTestFinished(() => red.stop());
  await red.says(/Started flows/);

  const inject = (v) =>
    fetch("http://127.0.0.1:1880/inject/ask", {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({
        __user_inject_props__: [
          { p: "topic", v, vt: "str" },
          { p: "payload", v: JSON.parse(flow)[1].payload, vt: "json" },
        ],
      }),
    });
  await inject("mqtt:porch");
  await red.says(/debug:All well\]\s+Porch light is on/);
  await inject("mqtt:plug");
  await red.says(/debug:Needs a person\]\s+Heater plug did not get the command/);
  expect((await http.get("/api/receipts")).map(({ requested_by }) => requested_by)).toEqual([
    "Node-RED",
    "Node-RED",
  ]);
});
