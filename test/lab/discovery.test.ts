/** The real hub, a real ippeveprinter and a real gmediarender. The tests of each group run in order. */
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { createServer, request } from "node:http";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { httpClient } from "../support/clients.ts";
import { eventually, serve } from "../support/processes.ts";
import { DEVICE_ADDRESS, HUB_ADDRESS, PRINTER_PORT, RENDERER_UDN, startNetwork, wav } from "./network.ts";

const SPEAKER = `upnp:${RENDERER_UDN}`;
const BY_THE_DEVICE = { state: "verified", evidence: { grade: "device" } };
const PRINT_JOB = 2;
let network, printer, unsent, hub, http;
let printerAddress = DEVICE_ADDRESS;

beforeAll(async () => {
  network = await startNetwork();
  printer = await network.startPrinter();
  // For the last test. Its hub looks for the job for 30 s, in which the others run.
  unsent = await startPrinting();
  await unsent.confirm();
  await unsent.killAt(
    "unsent",
    unsent.atDocument(() => {}),
  );
});
afterAll(async () => {
  await unsent?.stop();
  await network?.stop();
});

const newHouse = () => mkdtempSync(join(network.folder, "hub-"));

function moveTo(address) {
  network.moveTo(address);
  printerAddress = address;
}

async function listening(server, address) {
  await once(server.listen(0, address), "listening");
  return `${address}:${server.address().port}`;
}

const toPrinter = ({ url: path, method, headers }) =>
  request({ host: printerAddress, port: PRINTER_PORT, path, method, headers, agent: false });

async function pass(incoming, body) {
  const [reply] = await once(toPrinter(incoming).end(body), "response");
  return { status: reply.statusCode, body: await buffer(reply) };
}

/** A hub of its own, which reaches the printer through a relay that can keep a document back. */
async function startPrinting() {
  const folder = newHouse();
  /** What to do with the next document, in place of passing it on. */
  let intercept;
  let running, device;

  async function answer(incoming, response) {
    const body = await buffer(incoming);
    const isDocument = body.readUInt16BE(2) === PRINT_JOB;
    if (isDocument && intercept) return intercept(incoming, body);
    if (isDocument) printing.relayed++;
    const reply = await pass(incoming, body);
    response.writeHead(reply.status, { "content-type": "application/ipp" }).end(reply.body);
  }
  const relay = createServer((incoming, response) =>
    answer(incoming, response).catch(() => response.destroy()),
  );

  async function start() {
    running = await serve(folder, {});
    printing.http = httpClient(running.httpUrl);
  }

  async function print(id) {
    const order = { id, command: "print", params: { text: `${id} `.repeat(800) } };
    return (await printing.http(`POST /api/devices/${device}/actuate`, order)).body;
  }

  const printing = {
    http: undefined,
    /** How many documents the relay has passed on by itself. */
    relayed: 0,
    confirm: () => printing.http(`PUT /api/devices/${device}/confirmation`, { confirmed: true }),
    atDocument: (act) => (begin) =>
      new Promise((resolve, reject) => {
        intercept = (incoming, body) => resolve(act(incoming, body));
        begin().catch(reject);
      }),
    /** `reach` starts the print, and ends when the hub is to be killed. After its restart, it is asked again. */
    async killAt(id, reach, afterwards = () => {}) {
      await reach(() => print(id));
      await running.stop("SIGKILL");
      intercept = undefined;
      await afterwards();
      await start();
      await print(id);
    },
    async stop() {
      relay.close().closeAllConnections();
      await running.stop();
    },
  };
  await start();
  const address = `ipp://${await listening(relay, "127.0.0.1")}/ipp/print`;
  [device] = (await printing.http("POST /api/network", { address })).body.devices;
  return printing;
}

const found = async (kind) => (await http.get("/api/network")).found.find((one) => one.kind === kind);

async function approve(receipt) {
  expect(receipt.state).toBe("held");
  const approval = (await http.get("/api/approvals")).find(({ receipt_id }) => receipt_id === receipt.id);
  await http(`POST /api/approvals/${approval.id}`, { decision: "approve" });
  return http.final(receipt.id);
}

describe("with discovery on", () => {
  const clip = wav(120);
  const media = createServer(({ url }, response) =>
    url === "/tone.wav"
      ? response.writeHead(200, { "content-type": "audio/wav", "content-length": clip.length }).end(clip)
      : response.writeHead(404).end(),
  );
  let mediaAt, renderer;
  const play = (path) =>
    http.actuate(SPEAKER, "play_media", {
      media_content_id: `http://${mediaAt}${path}`,
      media_content_type: "music",
    });

  beforeAll(async () => {
    mediaAt = await listening(media, HUB_ADDRESS);
    hub = await serve(newHouse(), { discovery: { enabled: true } });
    http = httpClient(hub.httpUrl);
  });
  afterAll(async () => {
    media.close().closeAllConnections();
    await Promise.all([hub.stop(), renderer?.stop("SIGKILL")]);
    moveTo(DEVICE_ADDRESS);
  });

  test("it finds a printer that was there before, once, and by its certificate", async () => {
    await expect
      .poll(async () => (await http.get("/api/network")).found)
      .toMatchObject([
        { kind: "printer", by: "mdns", standing: "new", pin: expect.stringMatching(/^certificate:/) },
      ]);
  });

  test("a renderer is listed within 2 s of announcing itself", async () => {
    renderer = await network.startRenderer();
    expect(await eventually("the renderer", () => found("media_player"), 2000)).toMatchObject({
      device: SPEAKER,
      name: "Kitchen speaker",
      by: "ssdp",
      pin: expect.stringMatching(/^mac:/),
    });
  });

  test("P9: the first print is held, and verified once it is approved", async () => {
    const held = await http.actuate((await found("printer")).device, "print", { text: "Milk" });
    expect(printer.spool()).toEqual([]);
    expect(await approve(held)).toMatchObject(BY_THE_DEVICE);
    expect(printer.spool()).toHaveLength(1);
  });

  test("P9: the first play is held, and verified once it is approved", async () => {
    expect(await approve(await play("/tone.wav"))).toMatchObject(BY_THE_DEVICE);
  });

  test.each([
    ["volume_set", { volume_level: 0.4 }],
    ["volume_mute", { is_volume_muted: true }],
    ["media_pause", {}],
    ["media_stop", {}],
  ])("%s is verified", async (command, params) => {
    expect(await http.actuate(SPEAKER, command, params)).toMatchObject(BY_THE_DEVICE);
  });

  test("P2: a dead URL fails, although the renderer says that it plays", async () => {
    expect(await play("/gone.wav")).toMatchObject({ state: "failed" });
  });

  test("both are followed to a new address, and stay confirmed", async () => {
    await renderer.stop("SIGKILL");
    moveTo("10.77.0.3");
    renderer = await network.startRenderer();
    const moved = { address: "10.77.0.3", standing: "confirmed" };
    await expect.poll(async () => (await http.get("/api/network")).found).toMatchObject([moved, moved]);
    expect(await http.actuate(SPEAKER, "volume_set", { volume_level: 0.2 })).toMatchObject(BY_THE_DEVICE);
    expect(await http.actuate((await found("printer")).device, "print", { text: "Eggs" })).toMatchObject(
      BY_THE_DEVICE,
    );
  });

  test("a renderer that says goodbye becomes unavailable", async () => {
    await renderer.stop("SIGINT");
    await expect.poll(() => found("media_player")).toMatchObject({ state: "unavailable" });
  });
});

describe("P4, case 27: killed during a print, and asked again after its restart", () => {
  let printing;
  beforeAll(async () => {
    printing = await startPrinting();
  });
  afterAll(() => printing?.stop());

  async function killedAt(id, ...how) {
    const before = printer.spool().length;
    await printing.killAt(id, ...how);
    printer.setBusy(false);
    const { state } = await printing.http.final(id);
    return { state, copies: printer.spool().length - before };
  }

  test("while it is held: nothing is printed", async () => {
    const outcome = await killedAt("held", async (start) => expect((await start()).state).toBe("held"));
    expect(outcome).toEqual({ state: "expired", copies: 0 });
    expect((await printing.confirm()).status).toBeLessThan(300);
  });

  test("in the middle of the upload: at most one copy", async () => {
    let upload;
    const halfway = printing.atDocument(async (incoming, body) => {
      const before = printer.spool().length;
      upload = toPrinter(incoming).on("error", () => {});
      upload.write(body.subarray(0, -100));
      await eventually("the printer to begin", () => printer.spool().length > before, 20_000);
    });
    const { state, copies } = await killedAt("halfway", halfway, () => upload.destroy());
    expect(copies).toBeLessThanOrEqual(1);
    expect(state === "verified" && copies === 0).toBe(false);
  });

  test("when the printer has it and its reply is withheld: one copy, verified", async () => {
    expect(await killedAt("unanswered", printing.atDocument(pass))).toEqual({ state: "verified", copies: 1 });
  });

  test("while it is being printed: one copy, verified", async () => {
    const processing = async (start) => {
      printer.setBusy(true);
      const { id } = await start();
      await expect.poll(() => printing.http.get(`/api/receipts/${id}`)).toMatchObject({ state: "completed" });
    };
    expect(await killedAt("processing", processing)).toEqual({ state: "verified", copies: 1 });
  });

  test("before the request reaches the printer: nothing is printed, and it is not verified", async () => {
    expect([(await unsent.http.final("unsent")).state, unsent.relayed]).toEqual(["uncertain", 0]);
  });
});
