import { join } from "node:path";
import type { Logger } from "pino";
import type { GrantedTool, RunnerNeeds } from "../../attestors/tool/runner.ts";
import type { Host } from "../../kernel/host.ts";
import type { Models } from "../../links/ollama/host.ts";
import { provide } from "../../operations/operation.ts";
import type { Run } from "../../sandbox/run.ts";
import type { Feature } from "../feature.ts";
import { createAuthor } from "./authoring.ts";
import { openCredentials } from "./credentials.ts";
import { createTools } from "./drivers.ts";
import { driverOperations } from "./operations.ts";
import { createSubmitter, type ProposalNeeds } from "./proposals.ts";
import { createRegistry, type RegistryNeeds } from "./registry.ts";

interface Needs extends Omit<RegistryNeeds, "credentials" | "onSaved">, Pick<ProposalNeeds, "sandbox"> {
  readonly status: Pick<Host, "on" | "addStatus" | "statusChanged">;
  onRun(listener: RunnerNeeds["ran"]): void;
  readonly data: string;
  readonly models?: Models;
  readonly log: Logger;
}

/** A device that could not be reached, or a busy sandbox, says nothing about a driver. */
const isOwnFault = ({ reached, calls, stopped, message }: Run & { ok: false }) =>
  stopped !== "busy" && (reached || (calls.length === 0 && !/was not found|the sandbox/.test(message)));

export function startDrivers(needs: Needs): Feature {
  const { hub, saved, status, devices, sandbox, onRun, data, models, log } = needs;
  const credentials = openCredentials(join(data, "tool-credentials.json"));
  const registry = createRegistry({ hub, credentials, devices, saved, onSaved: recount });
  const parts = { hub, registry, credentials, sandbox };
  const submit = createSubmitter(parts);
  const author = createAuthor(parts, submit, models);

  // Counting hashes every source, and the status is read far more often than this changes.
  let waiting = registry.waiting();
  function recount(): void {
    const before = waiting;
    waiting = registry.waiting();
    if (waiting !== before) status.statusChanged();
  }
  status.addStatus(() => ({ drivers_waiting: waiting }));
  status.on("policyChanged", recount);
  if (waiting > 0) status.statusChanged();

  /** The model may repair a driver of its own until that has read its device once. */
  function afterRead({ manifest }: GrantedTool, run: Run): void {
    const record = registry.get(manifest.id);
    if (!record?.description) return;
    if (run.ok) registry.put({ ...record, description: undefined });
    else if (isOwnFault(run)) author.repair(record, run.message);
  }

  onRun((tool, entry, run) => {
    try {
      registry.ran(tool, entry, run);
      if (entry === "read") afterRead(tool, run);
    } catch (error) {
      log.error(error, `A run of ${tool.id} could not be noted`);
    }
  });
  registry.all().forEach(registry.start);

  const tools = createTools(parts, submit);
  return { operations: provide({ tools, author }, driverOperations), stop: author.stop };
}
