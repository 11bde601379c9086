/** Counts a PDF's pages in a thread of its own, where a hostile file can use up only that thread's time and memory. */
import { createRequire } from "node:module";
import { Worker } from "node:worker_threads";

export const COUNT_MS = 10_000;
const MAX_HEAP_MB = 96;
const MAX_UNPACKED_BYTES = 64 * 2 ** 20;

/** A string, because a worker cannot load TypeScript, and the hub runs from its sources as well as built. */
const PROGRAM = `
const { parentPort, workerData: { library, bytes, room } } = require("node:worker_threads");
const { PDFContext, PDFDocument, PDFName, PDFPageTree } = require(library);

// The heap's limit does not cover the buffers into which streams are unpacked.
let used = 0;
globalThis.Uint8Array = new Proxy(Uint8Array, {
  construct(Bytes, args) {
    if (typeof args[0] === "number" && (used += args[0]) > room) process.exit();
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

PDFDocument.load(bytes, { updateMetadata: false, parseSpeed: Infinity }).then((pdf) => {
  const pages = pdf.getPageCount();
  if (pages === pdf.catalog.Pages().Count().asNumber() && pages >= claimed) parentPort.postMessage(pages);
});
`;

async function countInWorker(bytes: Buffer, ms: number): Promise<number | undefined> {
  const library = createRequire(import.meta.url).resolve("@cantoo/pdf-lib");
  const copy = new Uint8Array(bytes);
  const worker = new Worker(PROGRAM, {
    eval: true,
    execArgv: [],
    workerData: { library, bytes: copy, room: MAX_UNPACKED_BYTES },
    transferList: [copy.buffer],
    resourceLimits: { maxOldGenerationSizeMb: MAX_HEAP_MB, maxYoungGenerationSizeMb: 8 },
    // The library's warnings stay out of the log.
    stdout: true,
    stderr: true,
  });
  let timer: NodeJS.Timeout | undefined;
  const answer = await new Promise<unknown>((resolve) => {
    timer = setTimeout(resolve, ms);
    worker.on("message", resolve).on("error", resolve);
    worker.on("exit", () => resolve(undefined));
  });
  clearTimeout(timer);
  await worker.terminate();
  return typeof answer === "number" && answer > 0 ? answer : undefined;
}

let last: Promise<number | undefined> = Promise.resolve(undefined);

/** Undefined for a file that is encrypted, broken, at odds with itself or too costly. One is counted at a time. */
export function countPages(bytes: Buffer, ms = COUNT_MS): Promise<number | undefined> {
  last = last.then(() => countInWorker(bytes, ms)).catch(() => undefined);
  return last;
}
