/** The local model writes a driver from an owner's description. All that it can bring about is a proposal. */

import { z } from "zod";
import { messageOf } from "../../lib/errors.ts";
import { isRecord, parseJson } from "../../lib/json.ts";
import { ModelFailure, type Models } from "../../links/ollama/host.ts";
import { orRefusal, Refusal } from "../../model/refusal.ts";
import type { Usage } from "../../model/usage.ts";
import { ANSWER_FORMAT, type FailedTry, promptFor } from "./prompt.ts";
import { type ProposalNeeds, readProposal, type Submit } from "./proposals.ts";
import { MAX_REPAIRS, type ToolRecord } from "./record.ts";

const MODEL = "model";

export const driverRequestSchema = z.strictObject({
  name: z.string().trim().min(1).max(80),
  description: z.string().trim().min(1).max(2000),
});

export const authoringSchema = z.object({
  state: z.enum(["idle", "writing", "proposed", "failed"]),
  tool: z.string().nullable(),
  attempts: z.int(),
  problem: z.string().nullable(),
});

export type DriverRequest = z.infer<typeof driverRequestSchema>;
export type Authoring = z.infer<typeof authoringSchema>;

/** A tool to repair, with what went wrong. */
type Failed = { readonly record: ToolRecord; readonly lastTry: FailedTry };

/** The id and the name are the owner's, so that the model can replace no other tool. */
function proposalIn(answer: string, id: string, name: string) {
  const data = parseJson(answer);
  if (data === undefined) throw new Refusal("bad_request", "the answer is not complete JSON: keep it short");
  const { kind, needs, source, reasoning } = isRecord(data) ? data : ({} as Record<string, unknown>);
  return readProposal({ manifest: { id, name, kind, needs }, source, reasoning });
}

export function createAuthor({ hub, registry }: ProposalNeeds, submit: Submit, models?: Models) {
  let progress: Authoring = { state: "idle", tool: null, attempts: 0, problem: null };
  let isStopped = false;

  async function write(host: Models, id: string, request: DriverRequest, failed?: Failed) {
    const usage: Usage[] = [];
    const most = failed ? MAX_REPAIRS - failed.record.repairs : MAX_REPAIRS + 1;
    let [lastTry, attempts, isProposed] = [failed?.lastTry, 0, false];
    let problem: string | null = null;
    progress = { state: "writing", tool: id, attempts, problem };
    try {
      const inventory = await host.survey();
      const by = { id: MODEL, name: inventory.chat?.name ?? MODEL, description: request.description };
      while (!isProposed && !isStopped && attempts < most) {
        progress = { ...progress, attempts: ++attempts, problem };
        const before = registry.get(id);
        const prompt = promptFor(request.description, lastTry);
        const answer = await host.chat(inventory, "author", prompt, usage, ANSWER_FORMAT);
        if (before && !registry.get(id)) throw new Refusal("conflict", "the tool was removed meanwhile");
        if (before?.description && !registry.get(id)?.description)
          throw new Refusal("conflict", "the tool has worked or been replaced meanwhile");
        try {
          if ((await submit(by, proposalIn(answer, id, request.name))) === before)
            throw new Refusal("bad_request", "this is the same driver again");
          [isProposed, problem] = [true, null];
        } catch (error) {
          if (!(error instanceof Refusal) || error.reason !== "bad_request") throw error;
          problem = error.message;
          lastTry = { answer, problem };
        }
      }
    } catch (error) {
      problem =
        error instanceof ModelFailure ? `the model gave no answer: ${error.message}` : messageOf(error);
    }
    progress = { state: isProposed ? "proposed" : "failed", tool: id, attempts, problem };
    if (isStopped) return;
    // An answer that was no proposal at all has used up a repair too.
    const [record, spent] = [registry.get(id), attempts + (failed?.record.repairs ?? -1)];
    if (record?.author.id === MODEL && record.repairs < spent) registry.put({ ...record, repairs: spent });
    const words = { device: `tool:${id}`, attempts, proposed: isProposed, usage };
    orRefusal(() => hub.tools.record({ id: MODEL, name: MODEL }, "authored", words));
  }

  function begin(...work: Parameters<typeof write>): void {
    write(...work).catch((error) => {
      progress = { ...progress, state: "failed", problem: messageOf(error) };
    });
  }

  return {
    progress: () => progress,

    start(request: DriverRequest): Authoring {
      if (!models) throw new Refusal("conflict", "set ollama.url to have a model write tools");
      if (progress.state === "writing") throw new Refusal("conflict", "the model is writing another tool");
      const plain = request.name.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "");
      const words = plain.match(/[a-z0-9]+/g);
      const id = words?.join("_").slice(0, 40) ?? `device_${Date.now().toString(36)}`;
      if (registry.get(id))
        throw new Refusal("id_in_use", `there is a tool "${id}": remove it, or pick another name`);
      begin(models, id, request);
      return progress;
    },

    /** For a driver of the model's whose first read failed. `problem` may quote the device. */
    repair(record: ToolRecord, problem: string): void {
      const { manifest, source, reasoning, description, repairs } = record;
      if (!models || !description || repairs >= MAX_REPAIRS || progress.state === "writing") return;
      const answer = JSON.stringify({ reasoning, kind: manifest.kind, needs: manifest.needs, source });
      const failed = { record, lastTry: { answer, problem } };
      begin(models, manifest.id, { name: manifest.name, description }, failed);
    },

    stop(): void {
      isStopped = true;
    },
  };
}
