/** Weighs a case, asks the arbiter where its evidence disagrees, keeps the trace, and learns from the truth. */

import { randomBytes } from "node:crypto";
import { messageOf } from "../../lib/errors.ts";
import { Refusal } from "../../model/refusal.ts";
import type { Arbiter } from "./arbiter/arbiter.ts";
import { type Calibration, counted } from "./calibration.ts";
import type { Case } from "./evidence.ts";
import type { BeliefsContext } from "./knowledge.ts";
import type { StoredVerdict } from "./ports.ts";
import { weigh } from "./score.ts";
import { contradicts } from "./votes.ts";

/** What a person saw of a state that changes holds no longer than this. */
const TRUTH_MS = 12 * 3600_000;

export interface BeliefCase extends Pick<StoredVerdict, "belief" | "holder" | "fingerprint" | "names"> {
  readonly matter: Case;
  /** The subject's own choice. */
  readonly framework?: string;
}

export type Verdicts = ReturnType<typeof createVerdicts>;

export function createVerdicts(
  { hub: { knowledge }, store, onError }: BeliefsContext,
  calibration: Calibration,
  arbiter: () => Promise<Arbiter>,
) {
  const { recordKeyOf } = knowledge;

  function withRecords({ belief, matter }: BeliefCase): Case {
    const tallies = store.tallies(recordKeyOf(belief));
    const evidence = matter.evidence.map((piece) => ({
      ...piece,
      record: tallies.get(recordKeyOf(piece.root)),
    }));
    return { ...matter, evidence };
  }

  async function judge(beliefCase: BeliefCase, asked?: string): Promise<StoredVerdict> {
    const { belief, holder, fingerprint, names } = beliefCase;
    const { judge, frameworks } = await arbiter();
    const input = withRecords(beliefCase);
    // A machine that an owner chose may have been taken away since.
    const isThere = (name: string | null | undefined) => frameworks().some((one) => one.name === name);
    const framework =
      asked ?? [beliefCase.framework, knowledge.settings().framework].find(isThere) ?? undefined;
    let trace: StoredVerdict["trace"];
    try {
      trace = await judge(input, { framework });
    } catch (error) {
      throw new Refusal("bad_request", messageOf(error));
    }

    const latest = store.latestVerdict(belief);
    const gist = ({ machine, verdict, status }: StoredVerdict["trace"]) =>
      [machine.digest, verdict, status].join();
    const same = latest?.fingerprint === fingerprint ? latest : undefined;
    if (same && gist(same.trace) === gist(trace)) return { ...same, trace, matter: input };
    const about = { belief, holder, subject: input.subject, fingerprint, names, matter: input };
    const id = randomBytes(8).toString("hex");
    const verdict = { id, ...about, ...knowledge.stamp(), trace, truth: same?.truth };
    try {
      store.putVerdict(verdict);
    } catch (error) {
      // The verdict is still returned if it cannot be stored.
      onError(error);
    }
    return verdict;
  }

  /** With a `framework`, the arbiter is asked even if all sources agree. */
  async function find(beliefCase: BeliefCase, framework?: string) {
    const weighing = weigh(withRecords(beliefCase));
    const disputed = weighing.votes.some((a) => weighing.votes.some((b) => contradicts(a, b)));
    const latest = store.latestVerdict(beliefCase.belief);
    const isCurrent =
      beliefCase.matter.scope === "lasting" || (!!latest?.truth && knowledge.ageOf(latest.truth) < TRUTH_MS);
    if (latest?.truth && isCurrent && latest.fingerprint === beliefCase.fingerprint && !framework) {
      const { id, truth } = latest;
      return { value: truth.value, status: "accepted" as const, score: null, disputed, verdict: id, truth };
    }
    const verdict = disputed || framework ? await judge(beliefCase, framework) : undefined;
    const { verdict: value, status, candidates } = verdict?.trace ?? weighing;
    const score = candidates.find((one) => one.value === value)?.score ?? null;
    return { value, status, score, disputed, verdict: verdict?.id ?? null };
  }

  return {
    find,
    judge,

    /**
     * Updates each source's record, which only the truth can do, and never agreement. `told` is the root that the truth
     * came from, which earns nothing by it. The same evidence is counted once, however often the truth is told.
     */
    async resolve(beliefCase: BeliefCase, value: string, by: string, told: string): Promise<void> {
      const verdict = await judge(beliefCase);
      const { trace, truth: before } = verdict;
      const tallies = store.tallies(recordKeyOf(beliefCase.belief));
      const votes = trace.votes.filter(
        ({ root, discounted }) => root !== told && discounted !== "superseded",
      );
      for (const [truth, change] of [[before?.value, -1] as const, [value, 1] as const]) {
        for (const vote of truth === undefined ? [] : votes) {
          const isRight = (vote.value === truth) !== !!vote.denies;
          const key = recordKeyOf(vote.root);
          tallies.set(key, counted(tallies.get(key), isRight, change));
        }
      }
      store.atomically(() => {
        store.putTallies(recordKeyOf(beliefCase.belief), tallies);
        store.putVerdict({ ...verdict, truth: { value, by, ...knowledge.stamp() } });
      });
      if (!before && trace.score !== null) calibration.resolved(trace.score, trace.verdict === value);
    },
  };
}
