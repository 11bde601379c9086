import { join } from "node:path";
import type { Logger } from "pino";
import { readPhrases } from "../../config/bundled.ts";
import type { Options } from "../../config/options.ts";
import type { MqttLink } from "../../links/mqtt.ts";
import { provide } from "../../operations/operation.ts";
import { createBeliefs } from "./beliefs.ts";
import { announceAnswers } from "./mqtt.ts";
import { beliefOperations } from "./operations.ts";
import type { BeliefStore } from "./ports.ts";
import type { BeliefServices } from "./statement-schema.ts";

interface Needs extends Omit<BeliefServices, "beliefs"> {
  readonly store: BeliefStore;
  readonly link: MqttLink;
  readonly options: Options;
  readonly data: string;
  readonly log: Logger;
}

export function startBeliefs({ store, link, options, data, log, ...services }: Needs) {
  const { hub } = services;
  const machines = options.arbiter.machines ?? join(data, "machines");
  const beliefs = createBeliefs({ hub, store, phrasesOf: readPhrases, machines, log });
  announceAnswers(hub, beliefs, link, options.mqtt.base_topic);
  return { beliefs, operations: provide({ ...services, beliefs }, beliefOperations), stop: beliefs.stop };
}
