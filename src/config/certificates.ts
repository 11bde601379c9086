import { X509Certificate } from "node:crypto";
import { readFileSync } from "node:fs";

const PEM_BLOCK = /-----BEGIN CERTIFICATE-----([^-]*)/g;

/** Every certificate in a PEM or DER file, as PEM. TLS itself would skip what it cannot read, and say nothing. */
export function readCertificates(file: string): string[] {
  const bytes = readFileSync(file);
  const blocks = [...bytes.toString("latin1").matchAll(PEM_BLOCK)].map(([, text = ""]) =>
    Buffer.from(text, "base64"),
  );
  return (blocks.length > 0 ? blocks : [bytes]).map((block, index) => {
    try {
      return new X509Certificate(block).toString();
    } catch {
      throw new Error(
        blocks.length > 0
          ? `certificate ${index + 1} in it is damaged or cut short`
          : "it holds no certificate. Use the authority's PEM file, saved as UTF-8, or its DER file",
      );
    }
  });
}
