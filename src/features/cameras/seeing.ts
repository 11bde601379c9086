/** Cameras and generated things, as the APIs get them. Whatever goes wrong is a `Refusal`. */

import type { Documents } from "../../links/documents.ts";
import { ModelFailure, type Models } from "../../links/ollama/host.ts";
import { Refusal, type RefusalReason } from "../../model/refusal.ts";
import { MAX_SENTENCE } from "../../model/request.ts";
import type { Requester } from "../../model/roles.ts";
import type { CamerasHandle } from "./handle.ts";
import type { Account, Look } from "./pictures.ts";
import { createSynthesizedStore } from "./synthesized.ts";
import { lookAndTell } from "./vision.ts";

const REFUSALS: Readonly<Record<ModelFailure["reason"], readonly [RefusalReason, string]>> = {
  missing: ["conflict", "a question needs a vision model"],
  asleep: ["away", "the model's host is asleep"],
  slow: ["away", "the model took too long"],
  busy: ["queue_full", "the model is busy"],
  garbled: ["away", "the model gave no usable answer"],
};

interface Needs {
  readonly hub: CamerasHandle;
  readonly models?: Models;
  readonly documents: Documents;
}

export type Seeing = ReturnType<typeof createSeeing>;

export function createSeeing({ hub, models, documents }: Needs) {
  return {
    ...createSynthesizedStore(hub, documents),

    /** Without a question, no model is asked. */
    async look(
      who: Requester,
      camera: string,
      { frames = 1, question }: { frames?: number; question?: string } = {},
    ): Promise<Look & { account?: Account }> {
      if (question === undefined) return hub.pictures.look(who, camera, frames);
      if (question.trim() === "" || question.length > MAX_SENTENCE)
        throw new Refusal("bad_params", `a question has from 1 to ${MAX_SENTENCE} characters`);
      return lookAndTell(hub, models, { who, camera, frames, question, usage: [] }).catch((error) => {
        if (!(error instanceof ModelFailure)) throw error;
        const [reason, message] = REFUSALS[error.reason];
        throw new Refusal(reason, `${message}: ${error.message}`);
      });
    },
  };
}
