import { z } from "zod";
import type { Handle } from "../../kernel/handle.ts";
import { asSentences } from "../../lib/spoken.ts";
import { createAgo } from "../../model/ago.ts";
import {
  type Cause,
  type CauseWording,
  type Named,
  sayCause,
  sayWhyNot,
  type WhyNot,
} from "../../model/cause.ts";
import { cause, whyNot } from "../../model/cause-schemas.ts";
import { operationWith, provide, type ViewContext } from "../../operations/operation.ts";
import { include_untrusted, label } from "../../operations/requests.ts";
import * as schemas from "../../operations/schemas.ts";
import type { Feature } from "../feature.ts";
import type { Causes } from "./causes.ts";

interface Services {
  readonly hub: Handle;
  readonly causes: Pick<Causes, "why" | "whyNot">;
}

const operation = operationWith<Services>();

const device = label.describe("A device's id, from list_devices.");
const state = label.optional().describe("The state that it should have got to, such as on. Left out, any.");

function wordingOf({ translator, status }: Handle): CauseWording {
  const [ago, now] = [createAgo(translator), status().time];
  return { ...translator, ago: (at) => ago(at, now) };
}

const sentencesOf = ({ translator }: Handle, pieces: readonly (string | false | undefined)[]) =>
  asSentences(translator.say("words.language"), ...pieces);
const causeMessage = (hub: Handle, one: Cause) => sentencesOf(hub, sayCause(one, wordingOf(hub)));
const whyNotMessage = (hub: Handle, answer: WhyNot) => sentencesOf(hub, sayWhyNot(answer, wordingOf(hub)));

/** Only a household's members have names that no entity gave itself. */
const filtered = ({ filter }: ViewContext, { id, name }: Named): Named => ({
  id,
  name: /^\w+\.\w+$/.test(id) ? filter.name(id, name) : name,
});

function causeView(context: ViewContext, id: string, { by, through, trigger, state, ...rest }: Cause) {
  const { filter, hub, who } = context;
  const between = (through && hub.devices(who).find(({ name }) => name === through)?.id) || id;
  const view = {
    ...{ ...rest, state: filter.value(id, { state }).state },
    by: by && filtered(context, by),
    through: through && filter.text(hub.agents.trusts(between, through) ? [] : [between], "through", through),
    trigger: trigger && { ...trigger, entity: trigger.entity && filtered(context, trigger.entity) },
  };
  return { device: id, ...view, message: causeMessage(hub, view) };
}

function whyNotView(context: ViewContext, { automations, incomplete }: WhyNot) {
  const view = {
    incomplete,
    automations: automations.map(({ automation, script, condition, ...rest }) => ({
      ...rest,
      automation: filtered(context, automation),
      script: script && filtered(context, script),
      condition: condition && {
        ...condition,
        entities: condition.entities.map((one) => filtered(context, one)),
      },
    })),
  };
  return { ...view, message: whyNotMessage(context.hub, view) };
}

const operations = [
  operation({
    method: "get",
    path: "/api/devices/:id/why",
    summary: "A device as it is now, what brought that about, and the chain behind its last command",
    answer: z.object({
      device: schemas.device,
      because: cause,
      message: z.string(),
      cause: schemas.trace.nullable().describe("The last command that can have moved it."),
      origin: schemas.trace.nullable().describe("The command behind its state, if that is another."),
      elsewhere: z.object({ at: schemas.time.nullable() }).nullable(),
      by_others: z.boolean(),
    }),
    handle({ hub, causes, who, id }) {
      const why = causes.why(who, id);
      return { device: hub.device(who, id), message: causeMessage(hub, why.because), ...why };
    },
    tool: {
      name: "why",
      description: "Why a device is on, off, open or unlocked: what brought its state about.",
      onlyReads: true,
      input: z.strictObject({ device, include_untrusted }).transform(({ device }) => ({ id: device })),
      view: (context, { because }, { id }) => causeView(context, id, because),
    },
  }),
  operation({
    method: "get",
    path: "/api/devices/:id/why-not",
    summary: "What came of each automation that can bring a device to a state (adults)",
    query: z.object({ state }),
    answer: whyNot.extend({ message: z.string() }),
    async handle({ hub, causes, who, id, query }) {
      const answer = await causes.whyNot(who, id, query.state);
      return { ...answer, message: whyNotMessage(hub, answer) };
    },
    tool: {
      name: "why_not",
      description:
        "Why a device did not come on, close or lock: what came of each automation that would do that.",
      onlyReads: true,
      input: z
        .strictObject({ device, state, include_untrusted })
        .transform(({ device, state }) => ({ id: device, state })),
      view: whyNotView,
    },
  }),
];

export const startCauses = (services: Services): Feature => ({ operations: provide(services, operations) });
