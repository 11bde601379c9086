/** With discovery off, and the real drivers on loopback. */
import { pino } from "pino";
import { expect, onTestFinished, test } from "vitest";
import { attachDiscovery } from "../../src/attestors/discovery/attestor.ts";
import { ippDriver } from "../../src/attestors/ipp/driver.ts";
import { inspectUpnp } from "../../src/attestors/upnp/driver.ts";
import { createProblems } from "../../src/model/problems.ts";
import { startPrinter } from "../support/printer.ts";
import { startRenderer } from "../support/renderer.ts";
import { fakeFile, fakeKernel } from "./discovery-rig.ts";

function start(file = fakeFile()) {
  const kernel = fakeKernel();
  const { add, stop } = attachDiscovery(kernel.attach, {
    options: { enabled: false, interfaces: [] },
    drivers: { upnp: inspectUpnp, ipp: ippDriver({}) },
    file,
    problems: createProblems(),
    log: pino({ enabled: false }),
  });
  onTestFinished(stop);
  return { kernel, file, add };
}

test.each([
  [false, /^host:127.0.0.1$/],
  [true, /^certificate:/],
])("a printer (TLS: %s) is added by its bare address, and remembered", async (tls, pin) => {
  const printer = await startPrinter({ tls });
  onTestFinished(printer.stop);
  const { add, file } = start();
  const id = `ipp:${printer.uuid}`;
  expect(await add(printer.url.host)).toEqual([id]);
  const { kernel } = start(file);
  expect(kernel.routes.get(id)).toMatchObject({
    pin: expect.stringMatching(pin),
    announced: { by: "address" },
  });
  expect(await kernel.send(id)).toMatchObject({ result: "rejected" });
});

test("a description's URL gives each of its zones, and a wrong one gives the cause", async () => {
  const amplifier = await startRenderer({ udn: "amp", zones: 4 });
  onTestFinished(amplifier.stop);
  const { add, kernel } = start();
  await expect(add(`${amplifier.url.origin}/none`)).rejects.toThrow(/No device was found at 127.0.0.1: \w/);
  expect(kernel.attached).toEqual([]);
  expect(await add(amplifier.url.href)).toEqual([1, 2, 3, 4].map((zone) => `upnp:amp-${zone}`));
});
