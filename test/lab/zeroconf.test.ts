/** Multicast needs an interface besides loopback. This one is a cable with both ends inside the lab. */
import { execFileSync } from "node:child_process";
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { serve } from "../support/processes.ts";
import { WYOMING } from "./agent.ts";
import { startLab } from "./lab.ts";

const ip = (line) => execFileSync("ip", line.split(" "));

function addCable() {
  ip("link add near type veth peer name far");
  onTestFinished(() => {
    ip("link delete near");
    ip("route replace 224.0.0.0/4 dev lo");
  });
  for (const line of [
    "address add 192.0.2.1/24 dev near",
    "link set near up",
    "link set far up",
    "route replace 224.0.0.0/4 dev near",
  ])
    ip(line);
}

test("with discovery on, Home Assistant finds the conversation agent by itself", async () => {
  const lab = await startLab((home) => {
    addCable();
    appendFileSync(join(home, "configuration.yaml"), "zeroconf:\n");
  });
  onTestFinished(lab.stop);
  const hub = await serve(lab.folder, {
    ...lab.options,
    wyoming: { ...WYOMING, host: "0.0.0.0" },
    discovery: { enabled: true },
  });
  onTestFinished(() => hub.stop());

  const flows = () => lab.ask({ type: "config_entries/flow/progress" });
  await expect.poll(flows).toMatchObject([{ handler: "wyoming", context: { source: "zeroconf" } }]);
  const [{ flow_id }] = await flows();
  expect(await lab.post(`/api/config/config_entries/flow/${flow_id}`, {})).toMatchObject({
    type: "create_entry",
    title: "Attest Hub",
  });
});
