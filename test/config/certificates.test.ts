import { X509Certificate } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { rootCertificates } from "node:tls";
import { expect, test } from "vitest";
import { readOptions } from "../../src/config/options.ts";
import { temporaryFolder } from "../support/hub.ts";
import { writeOptions } from "../support/processes.ts";

const [ONE, OTHER] = rootCertificates.map((pem) => `${pem.trim()}\n`);
const serialOf = (pem) => new X509Certificate(pem).serialNumber;

function read(bytes, mqtt = {}) {
  const folder = temporaryFolder();
  writeFileSync(join(folder, "ca.pem"), bytes);
  const file = writeOptions(folder, { mqtt: { url: "mqtts://127.0.0.1", ca_file: "ca.pem", ...mqtt } });
  return readOptions(file).mqtt.ca.map(serialOf);
}

test.each([
  ["PEM", ONE, [ONE]],
  ["DER", new X509Certificate(ONE).raw, [ONE]],
  ["a chain with notes between", `subject=One\n${ONE}\nsubject=Other\n${OTHER}`, [ONE, OTHER]],
  ["Windows line ends and a byte-order mark", `\ufeff${ONE.replaceAll("\n", "\r\n")}`, [ONE]],
  ["a copy that was indented", ONE.replace(/^/gm, "    "), [ONE]],
  ["a copy on one line", (ONE + OTHER).replaceAll("\n", " "), [ONE, OTHER]],
])("the authority's file, beside the options, may be %s", (_, bytes, certificates) => {
  expect(read(bytes)).toEqual(certificates.map(serialOf));
});

test.each([
  ["", {}, "holds no certificate"],
  [Buffer.from(ONE, "utf16le"), {}, "saved as UTF-8"],
  [ONE + OTHER.slice(0, 300), {}, "certificate 2 in it is damaged or cut short"],
  [ONE, { ca_file: "other.pem" }, "other.pem cannot be used: ENOENT"],
  [ONE, { ca_file: ONE }, "must name a file"],
  [ONE, { url: "mqtt://127.0.0.1" }, "needs an mqtt.url that begins with mqtts://"],
])("what would not protect the connection is refused by name (%#)", (bytes, mqtt, cause) => {
  expect(() => read(bytes, mqtt)).toThrow(RegExp(`mqtt.ca_file: .*${cause}`));
});
