/** Printers that speak IPP, with or without TLS. */
import { messageOf } from "../../lib/errors.ts";
import type { Documents } from "../../links/documents.ts";
import { expiring, type LanClient, LanError } from "../../links/lan.ts";
import type { Value } from "../../model/device.ts";
import type { Handover, Order, Sending } from "../../model/ports.ts";
import type { DrivenDevice, Driver, DriverContext } from "../discovery/driver.ts";
import { clientOf, type IppEndpoint } from "./client.ts";
import { createJobPoller } from "./follow.ts";
import { findJobs, type PrintJob } from "./jobs.ts";
import { cancel, printDocument, printRequestOf, rejected } from "./orders.ts";
import { type Printer, printerTraits, readPrinter } from "./printer.ts";

function open(
  endpoint: IppEndpoint,
  described: Printer,
  documents: Documents,
  around: DriverContext,
): DrivenDevice {
  const follower = createJobPoller();
  let printer = described;
  let isClosed = false;
  let isReading = false;
  let isWantedAgain = false;
  let sends = 0;
  let timer: NodeJS.Timeout | undefined;

  const ask: LanClient = (request) =>
    isClosed ? Promise.reject(new LanError("the hub no longer follows it", true)) : around.ask(request);
  const client = clientOf(endpoint, ask);

  async function look(): Promise<{ value: Value; jobs: readonly PrintJob[] }> {
    try {
      printer = await readPrinter(client);
    } catch {
      return { value: { ...printerTraits(printer), state: "unavailable" }, jobs: [] };
    }
    const { jobs, unfinished } = await findJobs(client, follower.ids());
    return { value: { ...printerTraits(printer), ...printer.status, jobs, own_jobs: unfinished }, jobs };
  }

  /** One at a time, so that an older reading never follows a newer one. */
  async function read(): Promise<void> {
    isWantedAgain = isReading;
    if (isReading || isClosed) return;
    clearTimeout(timer);
    isReading = true;
    const sendsBefore = sends;
    const { value, jobs } = await look();
    isReading = false;
    if (isClosed) return;
    // A send began during this read. Read again, or the stale reading would count as evidence of that send.
    if (sends !== sendsBefore) return read();
    const ms = follower.next(jobs);
    if (isWantedAgain || ms !== undefined) timer = setTimeout(read, isWantedAgain ? 0 : ms).unref();
    around.report(value);
  }

  async function carryOut(order: Order, sending: Sending): Promise<Handover> {
    const inTime = clientOf(endpoint, expiring(ask, sending.expiresInMs));
    if (order.command === "cancel_job") return cancel(inTime);
    if (order.command !== "print" || !order.job) return rejected("a printer cannot do that");
    const request = await printRequestOf(order, printer, documents).catch(messageOf);
    if (typeof request === "string") return rejected(request);
    const { handover, id } = await printDocument(inTime, request);
    if (handover.result !== "rejected") follower.follow(order.job, id);
    // The job is found by its name, so nothing has to wait for the disk.
    if (id) sending.checkpoint({ job_id: id }, () => {});
    return handover;
  }

  async function send(order: Order, sending: Sending): Promise<void> {
    sends++;
    const handover = await carryOut(order, sending);
    sending.done(handover);
    if (handover.result === "rejected") return;
    follower.hurry();
    await read();
  }

  return {
    send: (order, sending) => void send(order, sending),
    read: () => void read(),
    close() {
      isClosed = true;
      clearTimeout(timer);
    },
  };
}

export const ippDriver =
  (documents: Documents): Driver =>
  async (url, ask) => {
    const endpoint: IppEndpoint = { url, version: "2.0" };
    const printer = await readPrinter(clientOf(endpoint, ask));
    const { claim, name, model } = printer;
    return [
      {
        claim,
        name,
        model,
        kind: "printer",
        capabilities: ["prints"],
        traits: printerTraits(printer),
        open: (surroundings) => open(endpoint, printer, documents, surroundings),
      },
    ];
  };
