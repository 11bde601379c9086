/** A stand-in IPP printer. It has a codec of its own, so that it shares no mistake with the driver. */
import { generateKeyPairSync, randomUUID, sign } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { createServer as createSecureServer } from "node:https";
import { buffer } from "node:stream/consumers";

export const TAG = {
  integer: 0x21,
  boolean: 0x22,
  enum: 0x23,
  range: 0x33,
  text: 0x41,
  name: 0x42,
  keyword: 0x44,
  uri: 0x45,
  mime: 0x49,
};
export const GROUP = { job: [2], printer: [4] };
const OPERATIONS = {
  2: "Print-Job",
  8: "Cancel-Job",
  9: "Get-Job-Attributes",
  10: "Get-Jobs",
  11: "Get-Printer-Attributes",
};
const JOB_STATES = { pending: 3, held: 4, processing: 5, stopped: 6, canceled: 7, aborted: 8, completed: 9 };

const short = (number) => Buffer.from([number >> 8, number]);
export const sized = (bytes) => Buffer.concat([short(bytes.length), bytes]);

function bytesOf(value) {
  if (Array.isArray(value)) return Buffer.concat(value.map(bytesOf));
  if (typeof value === "number") return Buffer.concat([short(value >> 16), short(value)]);
  return Buffer.from(typeof value === "boolean" ? [Number(value)] : value);
}

export const field = (tag, name, ...values) =>
  Buffer.concat(
    values.flatMap((value, index) => [
      Buffer.of(tag),
      sized(Buffer.from(index ? "" : name)),
      sized(bytesOf(value)),
    ]),
  );

/** A whole reply. Its parts are groups and fields. */
export const reply = (status, ...parts) =>
  Buffer.concat(
    [
      [2, 0],
      short(status),
      [0, 0, 0, 1, 1],
      field(0x47, "attributes-charset", "utf-8"),
      field(0x48, "attributes-natural-language", "en"),
      ...parts,
      [3],
    ].map((part) => Buffer.from(part)),
  );

function parse(bytes) {
  const attributes = {};
  let at = 8;
  const next = () => {
    const start = at + 2;
    at = start + bytes.readUInt16BE(at);
    return bytes.subarray(start, at);
  };
  for (let tag = bytes.readUInt8(at++); tag !== 3; tag = bytes.readUInt8(at++)) {
    if (tag < 0x10) continue;
    const [name, value] = [String(next()), next()];
    if (name) attributes[name] = tag < 0x30 ? value.readIntBE(0, value.length) : String(value);
  }
  return {
    version: `${bytes[0]}.${bytes[1]}`,
    operation: OPERATIONS[bytes[3]],
    attributes,
    data: bytes.subarray(at),
  };
}

/** A new key and a certificate signed with it, as a printer makes for itself. */
function selfSigned() {
  const der = (tag, ...parts) => {
    const body = Buffer.concat(parts.map((part) => Buffer.from(part)));
    const length =
      body.length < 128
        ? [body.length]
        : body.length < 256
          ? [0x81, body.length]
          : [0x82, ...short(body.length)];
    return Buffer.from([tag, ...length, ...body]);
  };
  const { publicKey, privateKey } = generateKeyPairSync("ec", { namedCurve: "P-256" });
  const algorithm = der(0x30, der(6, Buffer.from("2a8648ce3d040302", "hex")));
  const name = der(0x30, der(0x31, der(0x30, der(6, [0x55, 4, 3]), der(0x0c, "printer"))));
  const validity = der(0x30, der(0x17, "200101000000Z"), der(0x17, "490101000000Z"));
  const signed = der(
    0x30,
    der(2, [1]),
    algorithm,
    name,
    validity,
    name,
    publicKey.export({ type: "spki", format: "der" }),
  );
  const certificate = der(0x30, signed, algorithm, der(3, [0], sign("sha256", signed, privateKey)));
  return {
    key: privateKey.export({ type: "pkcs8", format: "pem" }),
    cert: `-----BEGIN CERTIFICATE-----\n${certificate.toString("base64").replace(/.{64}(?!$)/g, "$&\n")}\n-----END CERTIFICATE-----\n`,
  };
}

export async function startPrinter({
  host = "127.0.0.1",
  port = 0,
  uuid = randomUUID(),
  name = "Study printer",
  formats = ["application/pdf", "image/jpeg", "text/plain"],
  tls = false,
} = {}) {
  /** Every job that it took, as {id, name, format, copies, data, state, reasons}. Forgetting does not empty it. */
  const spool = [];
  const requests = [];
  const faults = {
    /** It takes the job and cuts the connection. */
    loseReply: false,
    /** Jobs stay `processing` while this is set. */
    slow: false,
    /** Jobs stay `stopped` while this is set. */
    jam: false,
    abort: false,
    completedFor: "job-completed-successfully",
    /** Finished jobs are shown nowhere. */
    forget: false,
    /** Jobs are shown only when asked for by id. */
    unlisted: false,
    /** It cuts every connection. */
    offline: false,
    /** It speaks only IPP 1.1. */
    old: false,
    /** By operation: an IPP status to refuse it with, or a function of the request that gives the whole reply. */
    answers: {},
  };
  const ink = { level: 60 };
  const isOpen = (job) => JOB_STATES[job.state] < JOB_STATES.canceled;
  const shown = () => spool.filter((job) => isOpen(job) || !faults.forget);

  function advance() {
    for (const job of spool.filter((one) => isOpen(one) && one.state !== "held")) {
      if (faults.jam) Object.assign(job, { state: "stopped", reasons: ["printer-stopped"] });
      else if (faults.slow) Object.assign(job, { state: "processing", reasons: ["job-printing"] });
      else if (faults.abort) Object.assign(job, { state: "aborted", reasons: ["aborted-by-system"] });
      else Object.assign(job, { state: "completed", reasons: [faults.completedFor] });
    }
  }

  /** Also for a job from someone else, or from before a restart. A `held` one stays so. */
  function addJob(job) {
    spool.push({ id: spool.length + 1, copies: 1, state: "pending", reasons: ["none"], ...job });
    return spool.at(-1);
  }

  const jobGroup = (job) => [
    GROUP.job,
    field(TAG.integer, "job-id", job.id),
    field(TAG.name, "job-name", job.name),
    field(TAG.enum, "job-state", JOB_STATES[job.state]),
    field(TAG.keyword, "job-state-reasons", ...job.reasons),
    job.state === "completed"
      ? field(TAG.integer, "job-impressions-completed", job.copies)
      : field(0x13, "job-impressions-completed", ""),
  ];

  const printerGroup = () => [
    GROUP.printer,
    field(TAG.uri, "printer-uuid", ...(uuid ? [`urn:uuid:${uuid}`] : [])),
    field(TAG.name, "printer-name", "ipp/print"),
    field(TAG.name, "printer-dns-sd-name", name),
    field(TAG.text, "printer-make-and-model", "Acme Inkwell 100"),
    field(
      TAG.enum,
      "printer-state",
      faults.jam ? 5 : spool.some((job) => job.state === "processing") ? 4 : 3,
    ),
    field(TAG.keyword, "printer-state-reasons", faults.jam ? "media-jam-error" : "none"),
    field(TAG.boolean, "printer-is-accepting-jobs", true),
    field(TAG.mime, "document-format-supported", "application/octet-stream", ...formats),
    field(TAG.range, "copies-supported", [1, 99]),
    field(TAG.name, "marker-names", "Black ink"),
    field(TAG.keyword, "marker-types", "ink-cartridge"),
    field(TAG.integer, "marker-levels", ink.level),
    field(TAG.integer, "marker-low-levels", 15),
  ];

  function answer(request) {
    const { version, operation, attributes, data } = request;
    const scripted = faults.answers[operation];
    if (scripted) return typeof scripted === "function" ? scripted(request) : reply(scripted);
    if (faults.old && version !== "1.1") return reply(0x0503);
    advance();
    if (operation === "Get-Printer-Attributes") return reply(0, ...printerGroup());
    if (operation === "Print-Job") {
      const { "job-name": name, "document-format": format, copies = 1 } = attributes;
      if (!formats.includes(format)) return reply(0x040a);
      const job = addJob({ name, format, copies, data });
      return faults.loseReply ? undefined : reply(0, ...jobGroup(job));
    }
    if (operation === "Get-Jobs") {
      const which = attributes["which-jobs"] ?? "not-completed";
      if (!which.endsWith("completed")) return reply(0x040b);
      const jobs = shown().filter((job) => !faults.unlisted && isOpen(job) === (which === "not-completed"));
      return reply(0, ...jobs.flatMap(jobGroup));
    }
    const job = shown().find(({ id }) => id === attributes["job-id"]);
    if (!job) return reply(operation ? 0x0406 : 0x0501);
    if (operation === "Get-Job-Attributes") return reply(0, ...jobGroup(job));
    if (!isOpen(job)) return reply(0x0404);
    Object.assign(job, { state: "canceled", reasons: ["job-canceled-by-user"] });
    return reply(0);
  }

  async function serve(incoming, response) {
    if (faults.offline) return response.destroy();
    if (incoming.method !== "POST" || incoming.url !== "/ipp/print") return response.writeHead(404).end();
    const request = parse(await buffer(incoming));
    requests.push(request);
    const body = await answer(request);
    return body
      ? response.writeHead(200, { "content-type": "application/ipp" }).end(body)
      : response.destroy();
  }

  const listener = (incoming, response) => serve(incoming, response).catch(() => response.destroy());
  const server = tls ? createSecureServer(selfSigned(), listener) : createServer(listener);
  await once(server.listen(port, host), "listening");
  return {
    url: new URL(`${tls ? "https" : "http"}://${host}:${server.address().port}/ipp/print`),
    uuid,
    spool,
    requests,
    faults,
    ink,
    addJob,
    async stop() {
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
  };
}
