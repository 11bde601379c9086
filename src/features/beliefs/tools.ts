import { z } from "zod";
import type { Requester } from "../../model/roles.ts";
import { label } from "../../operations/requests.ts";
import { type Context, includeUntrusted as include_untrusted, toolWith } from "../../operations/tool.ts";
import type { Belief } from "./belief.ts";
import type { BeliefServices } from "./statement-schema.ts";
import { search, searchSchema, statementSchema, tell } from "./statement-schema.ts";

const tool = toolWith<BeliefServices & { frameworkOf(who: Requester, task: string): string | undefined }>();

function beliefView({ sieve, hub }: Context, belief: Belief) {
  const { id, name, value, status, score, disputed, provenance, untrusted_sources, assertions, sources } =
    belief;
  const common = {
    id,
    status,
    score,
    disputed,
    provenance,
    untrusted_sources: sieve.sources(untrusted_sources),
  };
  const stateOf = (source: string, state: string | null) =>
    state === "yes" || state === "no" ? state : state && sieve.value(source, { state }).state;
  if (!assertions) {
    const said = sources.map(({ source, value, at }) => ({ source, value: stateOf(source, value), at }));
    return { ...common, value: stateOf(id, value), sources: said };
  }
  // An outsider's or a hearsay's root is named by whoever spoke.
  const byHub = (root: string) =>
    hub.agents.peers().find((peer) => peer.id === root)?.name ?? root.split(":")[0];
  return {
    ...common,
    text: sieve.text(untrusted_sources, "text", name),
    assertions: assertions.map(({ text, stance, speaker, root, passed_by, at, untrusted_sources: own }) => ({
      ...{ text: sieve.text(own, "text", text), stance, speaker: speaker.name, root: byHub(root), at },
      passed_by: passed_by?.name,
    })),
  };
}

export const beliefTools = [
  tool({
    name: "tell",
    description:
      "Put a statement into your own memory, such as 'The parcel is in the shed'. It is a belief, never a fact.",
    input: statementSchema,
    run: async (context, statement) => {
      const { beliefs, held } = await tell(context, statement);
      return { beliefs: beliefs.map((belief) => beliefView(context, belief)), held };
    },
  }),
  tool({
    name: "recall",
    description: "Search your memory. That the hub looked is attested; what it found is only believed.",
    input: searchSchema.extend({ include_untrusted }),
    onlyReads: true,
    run: async (context, query) => {
      const { lookup, beliefs } = await search(context, query);
      return { lookup, beliefs: beliefs.map((belief) => beliefView(context, belief)) };
    },
  }),
  tool({
    name: "get_belief",
    description: "One belief, judged by the arbiter if its sources disagree. Its score is not calibrated.",
    input: z.strictObject({
      id: label.describe("From tell or recall, or device:<id> for all that is known of a device's state."),
      framework: label.optional().describe("The arbiter's framework."),
      task: label.optional().describe("Use this task's framework."),
      include_untrusted,
    }),
    onlyReads: true,
    async run(context, { id, framework, task }) {
      const { hub, beliefs, who } = context;
      hub.knowledge.pay(who);
      const chosen = framework ?? (task ? context.frameworkOf(who, task) : undefined);
      return beliefView(context, await beliefs.get(who, id, { framework: chosen }));
    },
  }),
  tool({
    name: "pass_belief",
    description:
      "Put a belief of yours into another agent's memory. It keeps its first source, and gains no weight.",
    input: z.strictObject({ id: label, to: label.describe("An agent's id or name, from whoami.") }),
    run: ({ hub, beliefs, who }, { id, to }) => {
      hub.knowledge.pay(who);
      return { passed: beliefs.pass(who, id, hub.agents.find(to)) };
    },
  }),
];
