/** Checks a proposal without running it against anything. Each problem is worded so that its author can fix it. */
import { z } from "zod";
import { describeIssues } from "../../lib/errors.ts";
import { Refusal } from "../../model/refusal.ts";
import { MAX_SOURCE_BYTES, manifestSchema } from "../../sandbox/manifest.ts";
import type { Sandbox } from "../../sandbox/sandbox.ts";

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

export async function checkProposal(sandbox: Sandbox, { manifest, source }: Proposal) {
  const [flaw, vetted] = await Promise.all([sandbox.check(source, manifest), sandbox.vet(manifest.needs)]);
  const problems = [
    ...(flaw ? [`source: ${flaw}`] : []),
    ...vetted.flatMap(({ refused }, index) => (refused ? `manifest.needs[${index}]: ${refused}` : [])),
  ];
  return { outside: vetted.map(({ outside }) => outside), problem: joined(problems) || undefined };
}
