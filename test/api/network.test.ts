/** The whole hub, with stand-ins that are added by address. The lab has the real ones, and multicast. */
import { PDFDocument } from "@cantoo/pdf-lib";
import { expect, onTestFinished, test } from "vitest";
import { MAX_DOCUMENT_BYTES } from "../../src/links/documents.ts";
import { startBareHub } from "../support/hub.ts";
import { startPrinter } from "../support/printer.ts";
import { OWNER_TOKEN } from "../support/processes.ts";
import { startRenderer } from "../support/renderer.ts";
import { ieeeOf, MODELS, startBridge } from "../support/zigbee2mqtt.ts";

async function added(hub, standIn, address) {
  onTestFinished(standIn.stop);
  const { body } = await hub.http("POST /api/network", { address: ` ${address}\n` });
  return body.devices[0];
}

async function withPrinter({ confirmed = true } = {}) {
  const [hub, printer] = await Promise.all([startBareHub(), startPrinter()]);
  const id = await added(hub, printer, printer.url.href.replace("http", "ipp"));
  if (confirmed) await hub.http(`PUT /api/devices/${id}/confirmation`, { confirmed });
  const upload = (body, type, query = "", token = OWNER_TOKEN) =>
    fetch(`${hub.httpUrl}/api/devices/${id}/print?wait=true&${query}`, {
      method: "POST",
      headers: { authorization: `Bearer ${token}`, "content-type": type },
      body,
    }).then(async (response) => ({ status: response.status, ...(await response.json()) }));
  return { hub, printer, id, upload };
}

async function pdfOf(pages) {
  const document = await PDFDocument.create();
  for (let page = 0; page < pages; page++) document.addPage();
  return document.save();
}

test("P9: a printer is listed as believed, holds a command from MQTT, and prints once that is approved", async () => {
  const { hub, printer, id } = await withPrinter({ confirmed: false });
  expect(await hub.http.get(`/api/devices/${id}`)).toMatchObject({
    ...{ name: "Study printer", kind: "printer", confirmed: false, commands: ["print", "cancel_job"] },
    announced: { capabilities: ["prints"], provenance: "believed", untrusted: true },
  });
  const broker = await hub.listen("attest/#");
  await broker.publish(`attest/devices/${id}/actuate`, { command: "print", params: { text: "Grüße" } });
  const held = await broker.first(`attest/devices/${id}/receipt`);
  expect([held.state, printer.spool]).toEqual(["held", []]);

  const approval = (await hub.http.get("/api/approvals")).find(({ receipt_id }) => receipt_id === held.id);
  await hub.http(`POST /api/approvals/${approval.id}`, { decision: "approve" });
  expect(await hub.http.final(held.id)).toMatchObject({
    message: "Study printer has printed it.",
    evidence: { grade: "device", value: { job: printer.spool[0].name } },
  });
  expect(await hub.http.get("/api/approvals")).toEqual([]);
});

test("an upload is printed once for its id, and a large one is held", async () => {
  const { hub, printer, upload } = await withPrinter();
  const { token } = (await hub.http("POST /api/tokens", { name: "Homework", role: "child" })).body;
  const pdf = await pdfOf(4);
  for (const _ of [1, 2])
    expect(await upload(pdf, "application/pdf", "id=a", token)).toMatchObject({ id: "a", state: "verified" });
  expect(await upload(pdf, "application/pdf", "copies=3", token)).toMatchObject({ state: "held" });
  expect(printer.spool.map(({ data }) => data)).toEqual([Buffer.from(pdf)]);
});

test("a text file as Windows saves it is the same text", async () => {
  const { upload } = await withPrinter();
  expect(await upload("\uFEFFÄpfel\r\nMilch", "text/plain; charset=utf-8")).toMatchObject({
    state: "verified",
    resolved: { params: { text: "Äpfel\r\nMilch", pages: 1 } },
  });
});

test("what cannot be printed is refused by name, and never reaches the printer", async () => {
  const { printer, upload } = await withPrinter();
  const refusals = [
    await upload(Buffer.from("89504e470d0a1a0a00", "hex"), "image/png"),
    await upload("not a PDF", "application/pdf"),
    await upload(Buffer.alloc(MAX_DOCUMENT_BYTES + 1), "application/pdf"),
  ];
  expect([refusals.map(({ status, message }) => [status, message]), printer.spool]).toEqual([
    [
      [400, expect.stringContaining("does not take image/png")],
      [400, "the document is not application/pdf"],
      [413, `the payload is over ${MAX_DOCUMENT_BYTES} bytes`],
    ],
    [],
  ]);
});

test("P4, case 27: the reply to a print is lost and the hub restarts, and there is one copy", async () => {
  const { hub, printer, id } = await withPrinter();
  const request = { id: "once", command: "print", params: { text: "Milk" } };
  Object.assign(printer.faults, { loseReply: true, slow: true });
  await hub.http(`POST /api/devices/${id}/actuate`, request);
  await expect.poll(() => printer.spool).toHaveLength(1);
  await hub.stop();

  const again = await startBareHub({}, hub.data);
  await again.http(`POST /api/devices/${id}/actuate`, request);
  printer.faults.slow = false;
  expect([(await again.http.final("once")).state, printer.spool.length]).toEqual(["verified", 1]);
});

test("a renderer plays and is turned down, verified, until it is ignored or forgotten", async () => {
  const [hub, renderer] = await Promise.all([startBareHub(), startRenderer()]);
  const id = await added(hub, renderer, renderer.url);
  await hub.http(`PUT /api/devices/${id}/confirmation`, { confirmed: true });
  const clip = { media_content_id: "http://127.0.0.1/a.mp3", media_content_type: "music" };
  expect((await hub.http.actuate(id, "play_media", clip)).state).toBe("verified");
  expect((await hub.http.actuate(id, "volume_set", { volume_level: 0.1 })).state).toBe("verified");

  await hub.http(`PUT /api/devices/${id}/confirmation`, { confirmed: false });
  expect([await hub.http.get("/api/devices"), await hub.http.get("/api/network")]).toMatchObject([
    [],
    { found: [{ device: id, standing: "ignored" }] },
  ]);
  await hub.http(`DELETE /api/network/${id}`);
  expect((await hub.http.get("/api/network")).found).toEqual([]);
});

test("a Zigbee device's echo can be turned off and on again, and its grade follows", async () => {
  const hub = await startBareHub();
  await startBridge(hub.mqttUrl, { devices: { Kettle: MODELS.plug } });
  const id = `z2m:${ieeeOf(1)}`;
  const echoes = async () => (await hub.http.get("/api/network")).echoes;
  await expect.poll(echoes).toEqual([{ device: id, name: "Kettle", echoes: true, readable: true }]);
  const gradeOf = async (command) => (await hub.http.actuate(id, command)).evidence.grade;

  await hub.http(`PUT /api/devices/${id}/echo`, { echoes: false });
  await expect.poll(echoes).toMatchObject([{ echoes: false }]);
  expect(await gradeOf("turn_on")).toBe("device");
  await hub.http(`PUT /api/devices/${id}/echo`, { echoes: true });
  await expect.poll(echoes).toMatchObject([{ echoes: true }]);
  expect(await gradeOf("turn_off")).toBe("controller");
});
