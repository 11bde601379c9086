/** Weighs a case, asks the arbiter where its evidence disagrees, keeps the trace, and learns from the truth. */

import { randomBytes } from "node:crypto";
import { messageOf } from "../../lib/errors.ts";
import { Refusal } from "../../model/refusal.ts";
import type { Arbiter } from "./arbiter/arbiter.ts";
import type { Belief } from "./belief.ts";
import { type Calibration, counted } from "./calibration.ts";
import type { Case } from "./evidence.ts";
import type { BeliefsHandle } from "./handle.ts";
import type { BeliefStore, StoredVerdict } from "./ports.ts";
import { weigh } from "./score.ts";
import { contradicts } from "./votes.ts";

/** What a person saw of a state that changes holds no longer than this. */
const TRUTH_MS = 12 * 3600_000;

export interface Hearing extends Pick<StoredVerdict, "belief" | "holder" | "fingerprint" | "names"> {
  readonly matter: Case;
  /** The subject's own choice. */
  readonly framework?: string;
}

export interface VerdictOptions {
  /** The request's choice. With one, the arbiter is asked even if all agree. */
  readonly framework?: string;
  readonly always?: boolean;
}

export type BeliefFinding = Pick<Belief, "value" | "status" | "score" | "disputed" | "verdict" | "truth">;

interface Needs {
  readonly hub: BeliefsHandle;
  readonly store: BeliefStore;
  readonly calibration: Calibration;
  arbiter(): Promise<Arbiter>;
  onError(error: unknown): void;
}

export type Verdicts = ReturnType<typeof createVerdicts>;

export function createVerdicts({ hub: { knowledge }, store, calibration, arbiter, onError }: Needs) {
  function withRecords({ belief, matter }: Hearing): Case {
    const tallies = store.tallies(belief);
    return {
      ...matter,
      evidence: matter.evidence.map((piece) => ({ ...piece, record: tallies.get(piece.root) })),
    };
  }

  async function judge(hearing: Hearing, asked?: string): Promise<StoredVerdict> {
    const { belief, holder, fingerprint, names } = hearing;
    const { judge, frameworks } = await arbiter();
    const input = withRecords(hearing);
    // A machine that an owner chose may have been taken away since.
    const isThere = (name: string | null | undefined) => frameworks().some((one) => one.name === name);
    const framework = asked ?? [hearing.framework, knowledge.settings().framework].find(isThere) ?? undefined;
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
    const verdict = {
      id: randomBytes(8).toString("hex"),
      ...about,
      ...knowledge.stamp(),
      trace,
      truth: same?.truth,
    };
    try {
      store.putVerdict(verdict);
    } catch (error) {
      // The verdict is still returned if it cannot be stored.
      onError(error);
    }
    return verdict;
  }

  async function find(hearing: Hearing, { framework, always }: VerdictOptions = {}): Promise<BeliefFinding> {
    const weighing = weigh(withRecords(hearing));
    const disputed = weighing.votes.some((a) => weighing.votes.some((b) => contradicts(a, b)));
    const latest = store.latestVerdict(hearing.belief);
    const isCurrent =
      hearing.matter.scope === "lasting" || (!!latest?.truth && knowledge.ageOf(latest.truth) < TRUTH_MS);
    if (latest?.truth && isCurrent && latest.fingerprint === hearing.fingerprint && !framework) {
      const { id, truth } = latest;
      return { value: truth.value, status: "accepted", score: null, disputed, verdict: id, truth };
    }
    const verdict = disputed || framework || always ? await judge(hearing, framework) : undefined;
    const { verdict: value, status, candidates } = verdict?.trace ?? weighing;
    const score = candidates.find((one) => one.value === value)?.score ?? null;
    return { value, status, score, disputed, verdict: verdict?.id ?? null };
  }

  return {
    find,
    judge,

    /**
     * Sources earn their record here, and nowhere by agreeing. `told` is the root that the truth is from, which earns
     * nothing by it. The same evidence is counted once, however often the truth is told.
     */
    async resolve(hearing: Hearing, value: string, by: string, told: string): Promise<void> {
      const verdict = await judge(hearing);
      const { trace, truth: before } = verdict;
      const tallies = store.tallies(hearing.belief);
      const votes = trace.votes.filter(
        ({ root, discounted }) => root !== told && discounted !== "superseded",
      );
      for (const [truth, change] of [[before?.value, -1] as const, [value, 1] as const]) {
        for (const vote of truth === undefined ? [] : votes) {
          const isRight = (vote.value === truth) !== !!vote.denies;
          tallies.set(vote.root, counted(tallies.get(vote.root), isRight, change));
        }
      }
      store.atomically(() => {
        store.putTallies(hearing.belief, tallies);
        store.putVerdict({ ...verdict, truth: { value, by, ...knowledge.stamp() } });
      });
      if (!before && trace.score !== null) calibration.resolved(trace.score, trace.verdict === value);
    },
  };
}
