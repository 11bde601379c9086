/** Takes a proposal into the registry: within the bounds, checked, recorded, and with nothing granted. */

import { z } from "zod";
import { describeIssues } from "../../lib/errors.ts";
import { Refusal } from "../../model/refusal.ts";
import { MAX_SOURCE_BYTES, manifestSchema } from "../../sandbox/manifest.ts";
import type { Sandbox } from "../../sandbox/sandbox.ts";
import { type Author, deviceOf, driverDigestOf, identityOf, MAX_REPAIRS, type ToolRecord } from "./record.ts";
import type { DriverRegistry, RegistryNeeds } from "./registry.ts";

const MAX_TOOLS = 32;
const MAX_PENDING = 5;

export interface Proposer extends Author {
  readonly isOwner?: boolean;
  /** What the model wrote it from. */
  readonly description?: string;
}

const MAX_PROBLEM_CHARS = 1000;

export const proposalSchema = z.strictObject({
  manifest: manifestSchema,
  source: z.string().min(1).max(MAX_SOURCE_BYTES),
  reasoning: z.string().trim().min(1).max(2000),
});

export type Proposal = z.infer<typeof proposalSchema>;

const joined = (problems: readonly string[]) => problems.slice(0, 5).join("; ").slice(0, MAX_PROBLEM_CHARS);

export function readProposal(given: unknown): Proposal {
  const { data, error } = proposalSchema.safeParse(given);
  if (error) throw new Refusal("bad_request", joined(describeIssues(error)));
  return data;
}

/** Checks it without running it against anything. Each problem is worded so that its author can fix it. */
export async function checkProposal(sandbox: Sandbox, { manifest, source }: Proposal) {
  const [flaw, vetted] = await Promise.all([sandbox.check(source, manifest), sandbox.vet(manifest.needs)]);
  const problems = [
    ...(flaw ? [`source: ${flaw}`] : []),
    ...vetted.flatMap(({ refused }, index) => (refused ? `manifest.needs[${index}]: ${refused}` : [])),
  ];
  return { outside: vetted.map(({ outside }) => outside), problem: joined(problems) || undefined };
}

export interface ProposalNeeds extends Pick<RegistryNeeds, "hub" | "credentials"> {
  readonly registry: DriverRegistry;
  sandbox(): Promise<Sandbox>;
}

export type Submit = ReturnType<typeof createSubmitter>;

export function createSubmitter({ hub, registry, credentials, sandbox }: ProposalNeeds) {
  function assertRoom(by: Proposer, id: string): void {
    const old = registry.get(id);
    if (old && by.isOwner) return;
    if (old && old.author.id !== by.id)
      throw new Refusal("id_in_use", `"${id}" is someone else's tool: pick another id`);
    if (old && old.repairs >= MAX_REPAIRS)
      throw new Refusal(
        "conflict",
        `"${id}" has had its ${MAX_REPAIRS} repairs: an owner can allow more, or remove it`,
      );
    if (old) return;
    if (registry.all().length >= MAX_TOOLS)
      throw new Refusal("conflict", `the hub holds ${MAX_TOOLS} tools at most: an owner can remove one`);
    const pending = registry.all().filter((one) => one.author.id === by.id && !registry.isGranted(one));
    if (pending.length >= MAX_PENDING) {
      const why = `${MAX_PENDING} tools by ${by.name} are waiting for an owner already`;
      throw new Refusal("too_many_pending", why);
    }
  }

  return async function submit(by: Proposer, proposal: Proposal): Promise<ToolRecord> {
    const { id } = proposal.manifest;
    assertRoom(by, id);
    const { outside, problem } = await checkProposal(await sandbox(), proposal);
    // Checked again, since other proposals may have been accepted during the wait.
    assertRoom(by, id);
    const old = registry.get(id);
    const digest = driverDigestOf(proposal);
    if (old && !old.problem && !problem && driverDigestOf(old) === digest) return old;

    const repairs = old && !by.isOwner ? old.repairs + 1 : 0;
    hub.tools.record(by, "proposed", { device: deviceOf(proposal), digest, passed: !problem, repairs });
    const record: ToolRecord = {
      ...{ ...proposal, outside, problem, repairs },
      author: { id: by.id, name: by.name },
      description: by.description,
      checked_at: hub.status().time,
    };
    if (problem && old && !old.problem) {
      // A proposal that fails its check does not replace a version that passed.
      registry.put({ ...old, repairs: Math.max(old.repairs, repairs) });
    } else {
      // A new source could command the device in its `read`, around the gate. So it waits for an owner again.
      if (old) registry.halt(by, old);
      if (old && identityOf(old) !== identityOf(record)) credentials.set(identityOf(old), {});
      registry.put(record);
    }
    if (problem) throw new Refusal("bad_request", problem);
    return record;
  };
}
