/** A hub beside the lab, and what it says of a command that it sent or only watched. */
import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { httpClient } from "../support/clients.ts";
import { eventually, serve } from "../support/processes.ts";

export { MODES } from "./integrations/scenarios.ts";

/** On a busy machine a read is so late that a person could have undone the command. That doubt is told as well. */
const verdictOf = ({ state, reason, attention }) =>
  attention && (state === "failed" || reason === "reverted") ? "caught" : state;

export async function startOutcomes(
  lab,
  options = lab.options,
  data = mkdtempSync(join(lab.folder, "hub-")),
) {
  const hub = await serve(lab.folder, options, { data });
  const http = httpClient(hub.httpUrl);
  await eventually("watching", async () => (await http.get("/api/status")).watching);
  const latest = async (id) => (await http.get(`/api/receipts?device=${id}&limit=1`))[0];

  function give(mode, id, command, params = {}) {
    if (mode === "sent") return http(`POST /api/devices/${id}/actuate`, { command, params });
    // A call that fails is one of the things that the hub must judge.
    lab.call(`${id.split(".")[0]}.${command}`, id, params).catch(() => {});
  }

  const nextReceipt = (id, before) =>
    eventually(`a receipt for ${id}`, async () => {
      await sleep(200);
      const found = await latest(id);
      return found.id !== before?.id && found.final && found;
    });

  async function receipt(mode, id, ...order) {
    const before = await latest(id);
    await give(mode, id, ...order);
    return nextReceipt(id, before);
  }

  const outcome = async (...order) => (await receipt(...order)).state;
  const verdict = async (...order) => verdictOf(await receipt(...order));
  return { http, verdict, give, nextReceipt, receipt, outcome, stop: hub.stop };
}
