/**
 * Counts a PDF's pages in a process of its own, where a hostile file can use up only that process's time and memory.
 * A worker thread is not enough: one large allocation past its heap limit aborts the whole process.
 */

import { execFile } from "node:child_process";
import { createRequire } from "node:module";
import { oneAtATime } from "../lib/waiting.ts";

const COUNT_MS = 10_000;
const MAX_HEAP_MB = 96;
const MAX_UNPACKED_BYTES = 64 * 2 ** 20;

/** A string, because plain Node cannot load TypeScript, and the hub runs from its sources as well as built. */
const PROGRAM = `
const [library, ms] = process.argv.slice(1);

// The child enforces its own deadline, so that it ends even if the hub has died meanwhile.
const { Worker } = require("node:worker_threads");
new Worker("setTimeout(() => process.kill(process.pid, 'SIGKILL'), " + ms + ")", { eval: true, execArgv: [] }).unref();

const { PDFContext, PDFDocument, PDFName, PDFPageTree } = require(library);

// The heap's limit does not cover the buffers into which streams are unpacked.
let used = 0;
globalThis.Uint8Array = new Proxy(Uint8Array, {
  construct(Bytes, args) {
    if (typeof args[0] === "number" && (used += args[0]) > ${MAX_UNPACKED_BYTES}) process.exit(1);
    return new Bytes(...args);
  },
});

// The library takes an object's last definition, but a printer may take an earlier one.
let claimed = 0;
const { assign } = PDFContext.prototype;
PDFContext.prototype.assign = function (ref, object) {
  if (object instanceof PDFPageTree) {
    const [count, kids] = ["Count", "Kids"].map((key) => object.get(PDFName.of(key)));
    claimed = Math.max(claimed, count?.asNumber?.() ?? 0, kids?.size?.() ?? 0);
  }
  return assign.call(this, ref, object);
};

require("node:stream/consumers").arrayBuffer(process.stdin).then(async (bytes) => {
  const pdf = await PDFDocument.load(bytes, { updateMetadata: false, parseSpeed: Infinity });
  const pages = pdf.getPageCount();
  if (pages === pdf.catalog.Pages().Count().asNumber() && pages >= claimed) process.stdout.write(String(pages));
});
`;

function countApart(bytes: Buffer, ms: number): Promise<number | undefined> {
  const library = createRequire(import.meta.url).resolve("@cantoo/pdf-lib");
  const args = [`--max-old-space-size=${MAX_HEAP_MB}`, "--eval", PROGRAM, library, String(ms)];
  return new Promise((resolve) => {
    // The child gets no environment variables, so it holds none of the hub's secrets.
    const options = { env: {}, timeout: ms, killSignal: "SIGKILL" } as const;
    const child = execFile(process.execPath, args, options, (error, output) =>
      resolve(!error && /^[1-9]\d*$/.test(output) ? Number(output) : undefined),
    );
    // It may end before it has read everything.
    child.stdin?.on("error", () => {}).end(bytes);
  });
}

const inTurn = oneAtATime();

/** Undefined for a file that is encrypted, broken, at odds with itself or too costly. One is counted at a time. */
export function countPages(bytes: Buffer, ms = COUNT_MS): Promise<number | undefined> {
  return inTurn(() => countApart(bytes, ms)).catch(() => undefined);
}
