import { deflateSync } from "node:zlib";
import { PDFDocument } from "@cantoo/pdf-lib";
import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import {
  createDocuments,
  DocumentError,
  KEPT_MS,
  MAX_DOCUMENT_BYTES,
  MOST_DOCUMENTS,
} from "../../src/links/documents.ts";
import { countPages } from "../../src/links/pdf-pages.ts";

const PNG = Buffer.from("89504e470d0a1a0a00", "hex");
/** So long that on a busy machine only a fault in the file gives no count. */
const PATIENT_MS = 100_000;

afterEach(() => vi.useRealTimers());

async function pdfOf(pages, password = undefined) {
  const pdf = await PDFDocument.create();
  for (let page = 0; page < pages; page++) pdf.addPage();
  if (password) pdf.encrypt({ userPassword: password, ownerPassword: password });
  return Buffer.from(await pdf.save());
}

const tree = (kids, count) => `2 0 obj <</Type/Pages/Kids[${kids}]/Count ${count}>> endobj\n`;
const written = (...objects) =>
  Buffer.from(
    `%PDF-1.5\n1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj\n3 0 obj <</Type/Page/Parent 2 0 R>> endobj\n${objects.join("")}trailer <</Root 1 0 R>>\n%%EOF`,
    "latin1",
  );
const ONE_PAGE = tree("3 0 R", 1);

function bomb() {
  const packed = deflateSync(Buffer.alloc(80 * 2 ** 20, " "), { level: 1 }).toString("latin1");
  return written(
    ONE_PAGE,
    `4 0 obj <</Type/ObjStm/N 0/First 0/Filter/FlateDecode/Length ${packed.length}>> stream\n${packed}\nendstream endobj\n`,
  );
}

test("keeps an upload under an id that comes from its content", async () => {
  const documents = createDocuments();
  const upload = await documents.add(PNG, "Image/PNG; x=1");
  expect(upload).toEqual({
    document: expect.stringMatching(/^[0-9a-f]{64}$/),
    format: "image/png",
    pages: 1,
  });
  expect(await createDocuments().add(PNG, "image/png")).toEqual(upload);
  expect(await documents.add(PNG, "image/urf")).toStrictEqual({
    document: expect.not.stringContaining(upload.document),
    format: "image/urf",
  });
  expect(documents.get(upload.document)).toEqual({ ...upload, bytes: PNG });
  expect(await documents.add(await pdfOf(7), "application/pdf")).toMatchObject({ pages: 7 });
});

test.each(
  [
    ["empty", Buffer.alloc(0), "image/png"],
    ["too_large", Buffer.alloc(MAX_DOCUMENT_BYTES + 1), "image/urf"],
    ["wrong_format", PNG, "image/jpeg"],
    ["wrong_format", Buffer.from("%!PS\n%PDF-1.4"), "application/pdf"],
    ["wrong_format", PNG, "png"],
  ].map(([reason, bytes, format]) => ({ reason, format, bytes: () => bytes })),
)("refuses $format as $reason", async ({ reason, bytes, format }) => {
  await expect(createDocuments().add(bytes(), format)).rejects.toMatchObject({ reason });
});

test("makes room only as uploads expire, and uploading again renews one", async () => {
  vi.useFakeTimers();
  const documents = createDocuments();
  const add = (fill) => documents.add(Buffer.alloc(MAX_DOCUMENT_BYTES, fill), "image/urf");
  const uploads = [await add(1), await add(2)];
  await expect(add(3)).rejects.toThrow("no room");
  vi.advanceTimersByTime(KEPT_MS - 1);
  await add(2);
  vi.advanceTimersByTime(1);
  expect(uploads.map(({ document }) => !!documents.get(document))).toEqual([false, true]);
  await expect(add(3)).resolves.toBeDefined();
});

test("bounds the number of uploads, however small", async () => {
  const documents = createDocuments();
  for (let count = 0; count < MOST_DOCUMENTS; count++) await documents.add(Buffer.of(count), "text/plain");
  await expect(documents.add(PNG, "image/png")).rejects.toMatchObject({ reason: "no_room" });
});

test("any bytes in any format are kept as they are or refused with a cause", async () => {
  const formats = fc.oneof(fc.constantFrom("application/pdf", "image/jpeg", "text/plain"), fc.string());
  const property = fc.asyncProperty(fc.uint8Array(), formats, async (bytes, format) => {
    const documents = createDocuments();
    await documents.add(Buffer.from(bytes), format).then(
      ({ document }) => expect(documents.get(document).bytes).toEqual(Buffer.from(bytes)),
      (error) => expect(error).toBeInstanceOf(DocumentError),
    );
  });
  await fc.assert(property, { seed: 631, numRuns: 300 });
});

test.each([
  ["is sound", 1, () => written(ONE_PAGE)],
  ["is encrypted", undefined, () => pdfOf(1, "secret")],
  ["is only a header", undefined, () => Buffer.from("%PDF-1.7\n")],
  ["understates its pages", undefined, () => written(tree("3 0 R 3 0 R", 1))],
  ["defines its pages twice", undefined, () => written(tree("3 0 R 3 0 R", 2), ONE_PAGE)],
  ["contains itself", undefined, () => written(tree("2 0 R", 1))],
  ["unpacks to more than there is room for", undefined, bomb],
])("a PDF that %s counts as %s", async (_, pages, make) => {
  expect(await countPages(await make(), PATIENT_MS)).toBe(pages);
});

test("gives up on a PDF that takes too long", async () => {
  // Each level names the next one twice, so there are 2 ** 60 pages to walk.
  const levels = Array.from({ length: 60 }, (_, at) => {
    const next = `${at === 59 ? 3 : at + 11} 0 R `;
    return `${at + 10} 0 obj <</Type/Pages/Kids[${next.repeat(2)}]/Count 1>> endobj\n`;
  });
  expect(await countPages(written(tree("10 0 R", 1), ...levels), 800)).toBeUndefined();
});
